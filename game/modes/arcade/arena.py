"""One arena of a run, played until it is won or the lives are gone."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.assets import cues
from game.modes.arcade import objectives, ranks
from game.modes.arcade.loadout import fit_upgrades
from game.modes.arcade.objectives import ARENAS_PER_BOSS
from game.modes.arcade.run import rng_for
from game.modes.arcade.scoring import Scoring
from game.modes.match import Verdict
from game.modes.mission import MissionWithLives, make_crate
from game.physics.units import SECOND
from game.rules import events, upgrades
from game.rules.fire import Fire

if TYPE_CHECKING:
    from game.modes.arcade.run import Run
    from game.modes.mission import BossMaker
    from game.rules.crate import Crate
    from game.rules.level import Level

_PLAY_STREAM = 3
# Fire ends every arena, so that none goes on for ever.
_FIRE_AT = 60 * SECOND
_BOSS_FIRE_AT = 90 * SECOND
# Where all enemies must be destroyed, reserves land as others fall.
_ARENAS_PER_RESERVE = 2
_MAX_RESERVES = 5
_SURVIVED_HITS = (events.OWN_HIT, events.HIT, events.SHIELD)
_BOSS_DOWN = Verdict("Boss down! Extra life", cues.STAR, 2 * SECOND)


class Arena(MissionWithLives):
    """An arena brings its run up to date when a life is lost, and `pay_rewards` after a win."""

    punishes_camping = True

    def __init__(self, run: Run, level: Level, objective: int) -> None:
        boss = _boss_of(run) if objective == objectives.BOSS else None
        super().__init__(rng_for(run, _PLAY_STREAM).new_seed(), level, run.lives, boss)
        self.run = run
        self.highlights = run.highlights
        self.number = run.arena
        self.objective = objective
        self.scoring = Scoring(run.score, 1 + run.levels[upgrades.PURIST])
        self.first_score = run.score
        self.fire_at = _BOSS_FIRE_AT if boss else _FIRE_AT
        if run.rank >= ranks.EARLY_FIRE:
            self.fire_at //= 2
        # The player's own shots and mines kill from this arena on. Before it they only stun.
        self.first_deadly = 1 if run.rank >= ranks.OWN_SHOTS_KILL else ARENAS_PER_BOSS + 1
        # This counts the ticks of every life.
        self.ticks_played = 0
        # After a win, `pay_rewards` fills in each bonus's name and points, and any prize.
        self.bonuses: list[tuple[str, int]] = []
        self.prize = ""
        self.popups = self.scoring.popups
        self.aiming_line = run.has_aiming_line or run.levels[upgrades.SIGHTS] > 0
        if objective == objectives.DESTROY_ALL:
            self.reserves = min(run.arena // _ARENAS_PER_RESERVE, _MAX_RESERVES)

    def prepare(self) -> None:
        super().prepare()
        _add_arcade_rules(self)

    def make_crates(self) -> list[Crate]:
        if not self.run.levels[upgrades.BOUNTY]:
            return []
        crate = make_crate()
        crate.reserved = True
        return [crate]

    def note(self, event: events.Event) -> None:
        super().note(event)
        if event.kind == events.OWN_HIT:
            self.scoring.total.value = self.first_score
            self.scoring.was_stunned = True
        # In a lair, only the player can survive a hit in any of these ways.
        if self.boss and event.kind in _SURVIVED_HITS and not self.world.tanks[0].immortal:
            self.boss.heal()
        self.scoring.note(self.world, event, event.tank is self.boss)

    def judge(self) -> None:
        self.ticks_played += 1
        super().judge()

    def is_cleared(self) -> bool:
        return (
            not self.targets.value if self.objective == objectives.TARGETS else super().is_cleared()
        )

    def win(self) -> None:
        if self.boss:
            self.add_life()
            self.finished = True
            self.decide(_BOSS_DOWN)
        else:
            super().win()

    def lose(self) -> None:
        """The run keeps no points from an arena that is left unfinished, as it starts afresh."""
        super().lose()
        self.run.lives = self.lives.value
        self.run.streak = 0
        if self.finished:
            self.run.score = self.scoring.total.value


# compiler: set-up rules
def _add_arcade_rules(arena: Arena) -> None:
    world = arena.world
    world.fire = Fire(world, arena.fire_at)
    player = world.tanks[0]
    fit_upgrades(player, arena.run.levels, arena.number < arena.first_deadly)
    player.shield = player.shield and arena.round == 1
    # The score has no icon, so after another number it would read as part of that.
    arena.counters = [arena.scoring.total, arena.lives, arena.counters[-1]]
    arena.scoring.begin_round()
    arena.banner = _banner_of(arena)


def _banner_of(arena: Arena) -> str:
    name = arena.boss.spec.name.upper() if arena.boss else arena.level.name
    warning = "\nYour own shots now kill!" if arena.number == arena.first_deadly else ""
    return f"{arena.number}: {name}\n{arena.caption}{warning}"


def _boss_of(run: Run) -> BossMaker:
    # The bosses are imported here, since four arenas in five have no use for them.
    from game.rules.boss import boss_maker
    from game.rules.bosses import ARCADE_BOSSES, arcade_boss

    number = run.arena // ARENAS_PER_BOSS - 1
    if run.rank >= ranks.TOUGHER_BOSSES:
        # Each boss is as it would be on its next time round.
        number += len(ARCADE_BOSSES)
    return boss_maker(arcade_boss(number))
