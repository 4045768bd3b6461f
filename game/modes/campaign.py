"""One mission of the campaign: thirty from files, then generated ones without end."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.assets import cues
from game.modes.catalogue import ALL_BANKED, NO_LIFE_LOST, UNDER_PAR
from game.modes.match import Verdict
from game.modes.mission import MissionWithLives
from game.physics.units import SECOND
from game.rules import events

if TYPE_CHECKING:
    from game.rules.level import Level

FIRST_LIVES = 3
_MISSIONS_PER_LIFE = 5
_EXTRA_LIFE = Verdict("Cleared! Extra life", cues.STAR)


class CampaignMission(MissionWithLives):
    def __init__(self, seed: int, number: int, level: Level, lives: int = FIRST_LIVES) -> None:
        super().__init__(seed, level, lives)
        self.number = number
        # An enemy counts as a kill however it was destroyed.
        self.kills = 0
        # The time played adds up over all the lives spent on the mission.
        self.ticks = 0
        self.medals = 0

    def prepare(self) -> None:
        super().prepare()
        self.banner = f"Mission {self.number}\n{self.level.name}"

    def note(self, event: events.Event) -> None:
        super().note(event)
        if event.kind == events.KILL and event.tank and event.tank.team:
            self.kills += 1

    def judge(self) -> None:
        self.ticks += 1
        super().judge()

    def win(self) -> None:
        highlights = self.highlights
        if not (self.lives_lost or self.humans_are_out()):
            self.medals |= NO_LIFE_LOST
        if self.ticks <= self.level.par_seconds * SECOND:
            self.medals |= UNDER_PAR
        if 0 < highlights.kills == highlights.bank_kills:
            self.medals |= ALL_BANKED
        if self.number % _MISSIONS_PER_LIFE:
            super().win()
        else:
            self.add_life()
            self.finished = True
            self.decide(_EXTRA_LIFE)

    def lose(self) -> None:
        # Enemies hold their fire as a life begins, so a clock that ran on would reward dying.
        self._ticks_survived = 0
        super().lose()
