"""Takes a turn between every two frames. It is built in with the game, whose names it shares."""

from __future__ import annotations

import gc
from typing import TYPE_CHECKING

from game.app import App
from handheld.buttons import Buttons
from handheld.clock import Clock
from sim.bench.guest import reports
from sim.bench.guest.orders import END_RUN, carry_out

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

_SHOWN_MS_MASK = 15
# A turn is a report, whether to collect, an order, its number, the handheld's buttons, and four
# bytes for the pads. The file begins with a turn that only plugs the pads in.
_TURN_BYTES = 9


class Director:
    """Replays a file of turns, so that a run is the same on every interpreter and board.

    `sim.bench.recorder` writes that file. While it does, there is no `path`, and it calls `act`.
    """

    app: App

    def __init__(self, path: str) -> None:
        self._file = open(path, "rb") if path else None  # noqa: SIM115
        self._turn = bytearray(_TURN_BYTES)
        self.turns = 0
        self.has_ended = False
        if self._file:
            self._read_turn(self._file)

    def take_turn(self) -> int:
        """Returns one of `reports`."""
        file, turn = self._file, self._turn
        if file is None:
            return reports.IDLE
        self._read_turn(file)
        self.has_ended = turn[2] == END_RUN
        if turn[0] == reports.NEW_SCREEN:
            expected = str(file.readline()[:-1], "ascii")
            if self.app.screen.name != expected:
                raise RuntimeError(
                    f"the simulator came to {expected}, and this run to {self.app.screen.name}"
                )
        if turn[1]:
            gc.collect()
        act(self.app, turn[4], turn[2], turn[3])
        return turn[0]

    def _read_turn(self, file: Any) -> None:
        turn = self._turn
        file.readinto(turn)
        # The pads are outside the board. The emulator and the stand-ins, which model them, watch
        # for `id` of a negative number.
        id(~(turn[5] | turn[6] << 8 | turn[7] << 16 | turn[8] << 24))


def act(app: App, held: int, order: int, number: int) -> None:
    """Holds these buttons for the next tick, and carries out one of `orders`."""
    buttons = app.buttons
    buttons.pressed = buttons.typed = held & ~buttons.held
    buttons.held = held
    carry_out(app, order, number)


def attach(director: Director, mark: Callable[[int], object]) -> None:
    """Call it before the game starts. `mark` is told of the start and the result of each turn."""
    tick = App.tick
    poll = Buttons.poll
    wait = Clock.wait

    def first_tick(app: App) -> None:
        # It gets out of the way, since the board's stack has no room for another call.
        App.tick = tick  # type: ignore[method-assign]
        director.app = app
        tick(app)

    def between_frames(clock: Clock) -> int:
        # This is called only for its cost, which belongs to a frame.
        poll(director.app.buttons)
        mark(reports.TURN)
        report = director.take_turn()
        director.turns += 1
        shown_ms = director.turns & _SHOWN_MS_MASK
        mark(report)
        if director.has_ended:
            raise SystemExit
        wait(clock)
        # The stress scene shows this, and its picture must not depend on the clock.
        clock.busy_ms = shown_ms
        # A late frame is not made up for, so each is one tick.
        return 1

    App.tick = first_tick  # type: ignore[method-assign, assignment]
    Buttons.poll = _leave_buttons  # type: ignore[method-assign, assignment]
    Clock.wait = between_frames  # type: ignore[method-assign, assignment]


def run_frame(director: Director) -> None:
    """The next frame, outside the game's loop and so outside its handling of faults."""
    director.app.tick()
    director.app.draw()


def match_of(director: Director) -> object:
    """For code outside the build, which does not know the attributes' names."""
    screen: Any = director.app.screen
    try:
        return screen.match
    except AttributeError:
        return None


def _leave_buttons(buttons: Buttons) -> None:
    pass
