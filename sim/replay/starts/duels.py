"""The start of a round of a duel or a party."""

from dataclasses import dataclass, replace
from typing import Annotated, Any, Self

from game.modes.seats import SEATS
from game.rules.level import THEMES
from game.rules.tank_specs import HUMAN, NORMAL
from sim.machine import Machine
from sim.machine.scenario import DRIVERS
from sim.replay.starts.start import (
    COLOURS,
    Colours,
    Flag,
    Start,
    make_seats,
    number,
    one_of,
    per_player,
)

_MAX_GOAL = 9
_MAX_POINTS = 99
_STAND_IN = NORMAL


@dataclass(frozen=True, kw_only=True)
class DuelStart(Start):
    mode = "duel"
    matches = ("Duel",)

    drivers: Annotated[tuple[str, ...], per_player(one_of(DRIVERS))]
    points: Annotated[tuple[int, ...], per_player(number(0, _MAX_POINTS))]
    goal: Annotated[int, number(0, _MAX_GOAL)]
    theme: Annotated[str, one_of(THEMES)]
    crates: Flag = 1
    sentries: Flag = 1

    def __post_init__(self) -> None:
        if len(self.drivers) < 2 or len(self.points) != len(self.drivers):
            raise ValueError("a duel has 2 to 4 drivers, and points for each")

    @classmethod
    def describe(cls, machine: Machine, play: Any) -> dict[str, Any]:
        duel = play.match
        return {
            "drivers": tuple(duel.drivers),
            "points": tuple(min(counter.value, _MAX_POINTS) for counter in duel.counters),
            "goal": duel.goal,
            "theme": duel.theme,
            "crates": int(bool(duel.crates_at)),
            "sentries": int(bool(duel.sentries)),
        }

    def make_match(self, machine: Machine) -> Any:
        duel = self._make_duel(machine)
        duel.theme = self.theme
        # Whether the player had the line depends on their save, so it is shown as on a new one.
        duel.aiming_line = self.drivers.count(HUMAN) == 1
        for counter, points in zip(duel.counters, self.points, strict=True):
            counter.value = points
        return duel

    def _make_duel(self, machine: Machine) -> Any:
        rules = (self.goal, self.crates, self.sentries)
        return machine.load("game.modes.duel").Duel(0, list(self.drivers), *rules)

    def screen_name(self, machine: Machine, match: Any) -> str:
        return DuelStart.mode

    def alone(self) -> Self:
        """The first tank is the player's, and the computer takes any other human's."""
        rivals = [_STAND_IN if driver == HUMAN else driver for driver in self.drivers[1:]]
        return replace(self, drivers=(HUMAN, *rivals))


@dataclass(frozen=True, kw_only=True)
class PartyStart(DuelStart):
    mode = "party"
    matches = ("Party",)

    colours: Colours
    teams: Annotated[tuple[int, ...], per_player(number(0, SEATS - 1))]
    own_shells_kill: Flag = 1

    def __post_init__(self) -> None:
        super().__post_init__()
        if not len(self.drivers) == len(self.colours) == len(self.teams):
            raise ValueError("a party has a colour and a team for each driver")

    @classmethod
    def describe(cls, machine: Machine, play: Any) -> dict[str, Any]:
        plan = play.match.plan
        return super().describe(machine, play) | {
            "colours": tuple(COLOURS[seat.number] for seat in plan.seats),
            "teams": tuple(seat.team for seat in plan.seats),
            "own_shells_kill": int(plan.own_shells_kill),
        }

    def _make_duel(self, machine: Machine) -> Any:
        seats = make_seats(machine, self.colours)
        for seat, driver, team in zip(seats, self.drivers, self.teams, strict=True):
            seat.driver, seat.team = driver, team
        party = machine.load("game.modes.party")
        rules = (self.goal, self.crates, self.sentries, self.own_shells_kill)
        return party.Party(party.PartyPlan(0, seats, *rules))
