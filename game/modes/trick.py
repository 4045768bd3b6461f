"""A puzzle: hit every target from a parked tank, with as few shells as the level's par."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.assets import cues
from game.modes.catalogue import MAX_STARS
from game.modes.counters import SHELLS, Counter
from game.modes.match import Verdict
from game.modes.mission import Mission
from game.rules.commands import MINE
from game.rules.tank_specs import PLAYER, TankSpec
from game.rules.weapons import ANY_BOUNCES

if TYPE_CHECKING:
    from game.rules.crate import Crate
    from game.rules.level import Level
    from game.rules.tank import Tank

# The verdicts are indexed by the number of shells over par.
_SOLVED = (
    Verdict("Perfect!", cues.STAR),
    Verdict("One over par", cues.WIN),
    Verdict("Solved", cues.WIN),
)
_RETRY_TICKS = 30
_GIVEN_UP = Verdict("Again", cues.BACK, _RETRY_TICKS)
_OUT_OF_SHELLS = Verdict("Out of shells", cues.BACK, _RETRY_TICKS)
_DESTROYED = Verdict("Try again", cues.BACK, _RETRY_TICKS)


class Trick(Mission):
    """Each shell over par costs a star. The mine button starts again."""

    screen_name = "trick"
    parked = True

    def __init__(self, seed: int, level: Level) -> None:
        super().__init__(seed, level)
        self.par = level.par or 1
        # Two may take turns at a puzzle, and it must be the same puzzle as for one.
        level.is_crowded = len(level.starts) > 1
        self.stars = self.shells_fired = 0
        # The tank's picture has a quarter of its headings, which is too few to aim by.
        self.aiming_line = True
        self._allowance = self.par + MAX_STARS - 1
        self._shells_left = Counter(SHELLS, self._allowance, digits=2)
        self.last_aim: int | None = None
        bounces = ANY_BOUNCES if level.bounces is None else level.bounces
        level.starts[0].spec = TankSpec(PLAYER.name, speed=0, bounces=bounces)

    def prepare(self) -> None:
        super().prepare()
        self.banner = f"{self.level.name or 'Puzzle'}\nPar {self.par}" if self.round == 1 else ""
        self.counters.insert(0, self._shells_left)
        self._limit_shells()

    def make_crates(self) -> list[Crate]:
        """A puzzle has no crates, since par counts plain shells."""
        return []

    def first_heading(self, tank: Tank) -> int:
        """A retry starts from the last aim, since the next aim is usually a step or two away."""
        return super().first_heading(tank) if self.last_aim is None else self.last_aim

    def step(self) -> None:
        super().step()
        self._limit_shells()
        self.last_aim = self.world.tanks[0].heading

    def judge(self) -> None:
        super().judge()
        player = self.world.tanks[0]
        if self.won or not player.alive:
            return
        if player.held & MINE and player.shots_fired:
            self.decide(_GIVEN_UP)
        elif player.shots_fired == self._allowance:
            for shell in self.world.shells.pool:
                if shell.flying and shell.owner is player:
                    return
            self.decide(_OUT_OF_SHELLS)

    def win(self) -> None:
        self.shells_fired = self.world.tanks[0].shots_fired
        over_par = max(self.shells_fired - self.par, 0)
        self.stars = MAX_STARS - over_par
        self.finished = True
        self.decide(_SOLVED[over_par])

    def lose(self) -> None:
        self.decide(_DESTROYED)

    def _limit_shells(self) -> None:
        """In a puzzle, a spent shell does not come back to the tank."""
        player = self.world.tanks[0]
        self._shells_left.value = self._allowance - player.shots_fired
        player.shells = min(self._shells_left.value, player.spec.shells)
