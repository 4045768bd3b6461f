"""Plays a scene in the simulator, and writes down the turns for the director to replay."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from functools import cached_property
from typing import Any, NamedTuple

from game.screens.pacing import BANNER, PAUSED
from sim.bench import drives
from sim.bench.guest import orders, reports
from sim.firmware.boards import ALL_BUTTONS, PLUG
from sim.machine import Machine
from sim.machine.scenario import Scenario
from sim.machine.trace import match_of
from sim.packing.layout import Files

_BUTTONS_BYTES = 5


class Step(NamedTuple):
    """What a player does before one tick. The buttons are a script's, with those of the pads."""

    buttons: int = 0
    order: int = orders.NO_ORDER
    number: int = 0

    def as_turn(self, report: int, collects: bool) -> bytes:
        buttons = self.buttons.to_bytes(_BUTTONS_BYTES, "little")
        return bytes((report, collects, self.order, self.number)) + buttons


class Visit(NamedTuple):
    screen: str
    is_play: bool
    # Several people have come in through the lobby.
    is_shared: bool = False


class Seat:
    """What a player sees of the game, which runs one tick after each step."""

    def __init__(self, machine: Machine, frames: int) -> None:
        self._machine = machine
        self._frames = frames
        self.frames_played = 0
        self.visits: list[Visit] = []
        self.screen: Any = None
        # These two are None in a menu.
        self.match: Any = None
        self.world: Any = None
        self.state: int | None = None

    @property
    def has_played_enough(self) -> bool:
        return self.frames_played >= self._frames

    @property
    def menu(self) -> Any:
        """The menu that is open, or None."""
        parts = vars(self.screen).values()
        return next((one for one in parts if hasattr(one, "rows") and hasattr(one, "index")), None)

    def look(self) -> int:
        """Catches up with the last frame, and says which of `reports` it was."""
        screen, world, state = self.screen, self.world, self.state
        self.screen = self._machine.app.screen
        self.match = match_of(self._machine.app)
        self.world = self.match and self.match.world
        self.state = self.match and self.screen.state
        if self.screen is not screen:
            is_shared = self.screen.app.players is not None
            self.visits.append(Visit(self.screen.name, self.match is not None, is_shared))
            return reports.NEW_SCREEN
        if self.world is not world:
            return reports.NEW_ROUND
        if state in (None, PAUSED):
            return reports.IDLE
        if self.state == PAUSED:
            return reports.HEAP_PAUSED
        if state == BANNER:
            return reports.IDLE
        self.frames_played += 1
        return reports.PLAYED


Steps = Iterator[Step]
Player = Callable[[Seat], Steps]


class Kind(Enum):
    """It decides which budgets a scene has."""

    # Its frames are measured, and must keep up as real play must.
    PLAY = auto()
    # Its frames are measured, and it is busier than real play gets.
    STAGED = auto()
    # It goes from screen to screen, or from round to round.
    TOUR = auto()
    # So does this, with a full save and the worst files on the drive.
    WORST_INPUTS = auto()


class Recording(NamedTuple):
    turns: bytes
    visits: list[Visit]
    # What is done to the pads in each turn.
    pads: list[int]

    def visit_of_each(self, frame_reports: Iterable[int]) -> Iterator[Visit]:
        """Takes what a replay reported for each frame, and yields the visit that it was part of."""
        visits = iter(self.visits)
        visit = Visit("", False)
        for report in frame_reports:
            if report == reports.NEW_SCREEN:
                visit = next(visits)
            yield visit


@dataclass(frozen=True)
class Scene:
    """A run of the game from power-on, which ends when its player has no more steps."""

    name: str
    scenario: Scenario
    player: Player
    kind: Kind = Kind.PLAY
    # How many frames of play the player is asked for.
    frames: int = 1200
    # Other versions of the source's files.
    changes: dict[str, bytes] = field(default_factory=dict)

    @cached_property
    def recording(self) -> Recording:
        """Raises `Crash` if the game does."""
        turns = bytearray(Step(sum(PLUG[: self.scenario.pads])).as_turn(reports.IDLE, False))
        pads: list[int] = []
        with self._machine(drives.directed(self._source, "id", None), drawing=False) as machine:
            seat = Seat(machine, self.frames)
            steps = self.player(seat)
            while True:
                machine.run(1, pads[-1] if pads else 0)
                report = seat.look()
                step = next(steps, Step(order=orders.END_RUN))
                turns += step.as_turn(report, self._collects(report))
                pads.append(step.buttons & ~ALL_BUTTONS)
                if report == reports.NEW_SCREEN:
                    turns += f"{seat.screen.name}\n".encode()
                if step.order == orders.END_RUN:
                    return Recording(bytes(turns), seat.visits, pads)
                director = machine.load("sim.bench.guest.director")
                director.act(machine.app, step.buttons & ALL_BUTTONS, step.order, step.number)

    def built_drive(self, mark: str, corrected: bool = False, has_all_lines: bool = False) -> Files:
        """The built game, with the director. `mark` is an expression, and see `drives.built`."""
        drive = drives.built(self.changes, corrected, has_all_lines)
        return drives.directed(drive, mark, self.recording.turns)

    def simulated(self, mark: str, files: Files | None = None, drawing: bool = True) -> Machine:
        """A handheld that replays the scene from the source."""
        drive = drives.directed(self._source, mark, self.recording.turns)
        machine = self._machine(drive | (files or {}), drawing)
        pads = iter(self.recording.pads)
        # Only the recording works the pads, however the machine is run.
        machine.hold = lambda buttons: None  # type: ignore[method-assign]
        machine.after_tick = lambda: machine.hardware.wiring.hold(next(pads, 0))
        return machine

    @property
    def _source(self) -> Files:
        return drives.director_source() | self.changes

    def _machine(self, drive: Files, drawing: bool) -> Machine:
        scenario = replace(self.scenario, files={**drive, **self.scenario.files})
        machine = Machine.of(scenario, drawing, on_battery=True)
        # The source is far larger than the built game, and must not crowd out the save's file.
        machine.drive.clusters *= 2
        return machine

    def _collects(self, report: int) -> bool:
        """On a tour, the director collects after each load so that the free heap can be read."""
        is_load = report in (reports.NEW_SCREEN, reports.NEW_ROUND)
        return report == reports.HEAP_PAUSED or (is_load and self.kind is Kind.TOUR)
