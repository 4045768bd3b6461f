"""What every screen is."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import TypeVarTuple

    from game.app import App
    from game.modes.arcade.run import Run

    Data = TypeVarTuple("Data")
    # A route makes a screen from some data, once the last screen has been let go of. One that only
    # has work to do returns nothing, and goes on through `app.go`.
    Route = Callable[[App, *Data], "Screen | None"]


class Screen:
    """It puts its layers in `app.layers`, and leaves through `app.go`."""

    # The arcade run that it is part of.
    run: Run | None = None

    def __init__(self, app: App, name: str = "") -> None:
        self.app = app
        # What a trace calls it.
        self.name = name

    def tick(self) -> None:
        """Answers the buttons, sixty times a second."""

    def draw(self) -> None:
        """Brings the picture up to date, once a frame."""

    def fall_asleep(self) -> None:
        """Nobody has touched a button for a minute."""

    def may_save(self) -> bool:
        """Whether it can bear the stall of a save that has been waiting."""
        return True

    def opening_steps(self) -> tuple[Callable[[], None], ...]:
        """What is still to be done once its route has returned, and at each `app.reopen`."""
        return ()

    def close(self) -> None:
        """Lets go of what those steps made."""

    def save_before_stopping(self) -> None:
        """The game is about to stop, so whatever only this screen knows must be saved."""
