"""Takes a turn between every two frames. It is built in with the game, whose names it shares."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.app import App
from game.screens.play import Play
from handheld.buttons import Buttons
from handheld.clock import Clock
from sim.bench.guest.reports import TURN

if TYPE_CHECKING:
    from collections.abc import Callable

_SHOWN_MS_MASK = 15


class Director:
    """It works the buttons, so that a tick has the same ones on every interpreter and board."""

    app: App
    # The buttons for the next tick.
    held = 0
    turns = 0

    def turn(self) -> int:
        """Returns one of `reports`. SystemExit ends the run."""
        raise NotImplementedError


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
        buttons = director.app.buttons
        # Only for its cost, which belongs to a frame.
        poll(buttons)
        mark(TURN)
        report = director.turn()
        buttons.pressed = buttons.typed = director.held & ~buttons.held
        buttons.held = director.held
        director.turns += 1
        shown_ms = director.turns & _SHOWN_MS_MASK
        mark(report)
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
    screen = director.app.screen
    return screen.match if isinstance(screen, Play) else None


def _leave_buttons(buttons: Buttons) -> None:
    pass
