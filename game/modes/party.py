"""A duel between people, each for themselves or in two teams."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.assets import cues
from game.modes.counters import POINTS
from game.modes.duel import Duel
from game.modes.match import Verdict
from game.modes.seats import SEATS, colour_of
from game.rules import events
from game.rules.ally import Ally
from game.rules.tank_specs import DUELLISTS, HUMAN

if TYPE_CHECKING:
    from game.modes.seats import Seat
    from game.rules.level import Level
    from game.rules.tank import Tank


class PartyPlan:
    """All that decides a party, besides the buttons. The seats are in the order of the tanks."""

    def __init__(
        self,
        seed: int,
        seats: list[Seat],
        goal: int,
        crates: bool = True,
        sentries: bool = True,
        own_shells_kill: bool = True,
    ) -> None:
        self.seed = seed
        self.seats = seats
        self.goal = goal
        self.crates = crates
        self.sentries = sentries
        self.own_shells_kill = own_shells_kill

    def people(self) -> list[Seat]:
        return [seat for seat in self.seats if seat.driver == HUMAN]


class Party(Duel):
    def __init__(self, plan: PartyPlan) -> None:
        seats = plan.seats
        drivers = [seat.driver for seat in seats]
        super().__init__(plan.seed, drivers, plan.goal, plan.crates, plan.sentries)
        self.plan = plan
        for counter, seat in zip(self.counters, seats):
            counter.kind = POINTS + seat.number
        teams = [self.members(team) for team in range(SEATS)]
        self.verdicts = tuple([_verdict_for(team) for team in teams])
        # The first banner names the sides, if anyone has a team-mate.
        self._sides = ""
        if max(map(len, teams)) > 1:
            self._sides = f"\n{_names(teams[0])}\nagainst\n{_names(teams[1])}"
        # These three lists are indexed by tank number.
        self.kills = [0] * len(seats)
        self.bank_kills = [0] * len(seats)
        self.own_goals = [0] * len(seats)
        # These are the numbers of the tanks at the two ends of the best shot.
        self.best_shooter = self.best_victim = 0

    def members(self, team: int) -> list[Seat]:
        return [seat for seat in self.plan.seats if seat.team == team]

    def prepare(self) -> None:
        super().prepare()
        if self.round == 1:
            self.banner += self._sides

    def make_tanks(self, level: Level) -> list[Tank]:
        level.is_crowded = self.drivers.count(HUMAN) < len(self.drivers)
        allies: list[Ally] = []
        for seat, start in zip(self.plan.seats, level.starts):
            allies.append(Ally(len(allies), DUELLISTS[seat.number], seat.team, start.x, start.y, 0))
            allies[-1].own_shells_kill = self.plan.own_shells_kill
        self.allies = allies
        return list(allies)

    def step(self) -> None:
        super().step()
        for ally in self.allies:
            ally.spin(self.world)

    def note(self, event: events.Event) -> None:
        victim = event.tank
        killer = victim.death.by if victim and event.kind == events.KILL else None
        if victim is None or killer is None:
            return
        if killer is victim:
            self.own_goals[killer.number] += 1
            return
        self.kills[killer.number] += 1
        self.bank_kills[killer.number] += victim.death.bounces > 0
        if self.drivers[killer.number] == HUMAN:
            self.highlights.note_kill(self.world, victim, self.theme)
            if self.highlights.best_trail == victim.death.trail:
                self.best_shooter = killer.number
                self.best_victim = victim.number


def _names(seats: list[Seat]) -> str:
    return " & ".join([colour_of(seat) for seat in seats])


def _verdict_for(team: list[Seat]) -> Verdict:
    return Verdict(_names(team) + (" score" if len(team) > 1 else " scores"), cues.POINT)
