"""The start of an arena of the arcade."""

from collections import Counter
from dataclasses import dataclass
from typing import Annotated, Any

from game.modes.arcade.garage import TANKS
from game.modes.arcade.objectives import ARENAS_PER_BOSS
from game.modes.arcade.offers import UPGRADES
from game.modes.arcade.ranks import TOP_RANK
from game.modes.arcade.scoring import MAX_SCORE
from game.rules.rng import MAX_SEED
from sim.machine import Machine
from sim.machine.trace import upgrades_of
from sim.replay.starts.start import Flag, Lives, Place, Start, number

_UPGRADE_BY_NAME = {upgrade.name: upgrade for upgrade in UPGRADES}
_MAX_LEVEL = 255
# A banner has room for this many more lines.
_MAX_NEWS = 3


def _parse_upgrades(text: str) -> tuple[str, ...]:
    """An upgrade that this version lacks is left out, so that an older replay still opens."""
    names = [name.strip() for name in text.split(",")]
    levels = {one.name: min(names.count(one.name), one.maximum, _MAX_LEVEL) for one in UPGRADES}
    return tuple(name for name, level in levels.items() for _ in range(level))


@dataclass(frozen=True, kw_only=True)
class ArcadeStart(Start):
    mode = "arcade"
    matches = ("Arena",)
    has_separate_rounds = False

    seed: Annotated[int, number(0, MAX_SEED)]
    tank: Annotated[int, number(0, len(TANKS) - 1)] = 0
    rank: Annotated[int, number(0, TOP_RANK)] = 0
    arena: Place
    hard: Flag = 0
    lives: Lives
    score: Annotated[int, number(0, MAX_SCORE)] = 0
    upgrades: Annotated[tuple[str, ...], _parse_upgrades] = ()

    @classmethod
    def describe(cls, machine: Machine, play: Any) -> dict[str, Any]:
        run = play.run
        names = ("seed", "tank", "rank", "arena", "lives", "score")
        fields = {name: getattr(run, name) for name in names}
        return fields | {"hard": int(run.is_hard), "upgrades": tuple(upgrades_of(run))}

    def make_match(self, machine: Machine) -> Any:
        run = machine.load("game.modes.arcade.run").Run(self.seed)
        run.arena, run.lives, run.score = self.arena, self.lives, self.score
        run.tank, run.rank, run.is_hard = self.tank, self.rank, bool(self.hard)
        for name in self.upgrades:
            run.levels[_UPGRADE_BY_NAME[name].number] += 1
        # Whether the player had the line depends on their save, so it is shown as on a new one.
        run.has_aiming_line = self.arena <= ARENAS_PER_BOSS
        made = machine.load("game.modes.arcade.generator").make_arena(machine.app.pack, run)
        return machine.load("game.modes.arcade.arena").Arena(run, *made)

    def follows(self, earlier: Start) -> bool:
        if not isinstance(earlier, ArcadeStart):
            return False
        return (earlier.seed, earlier.arena + 1) == (self.seed, self.arena)

    def news_since(self, earlier: Start) -> list[str]:
        had = earlier.upgrades if isinstance(earlier, ArcadeStart) else self.upgrades
        return [f"New: {name}" for name in Counter(self.upgrades) - Counter(had)][:_MAX_NEWS]

    @property
    def title(self) -> str:
        return f"arena {self.arena}"
