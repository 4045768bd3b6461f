"""The base class of all screens."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import TypeVarTuple

    from game.app import App
    from game.modes.arcade.run import Run

    Data = TypeVarTuple("Data")
    # A route makes a screen from some data, once the last screen has been let go of. A route that
    # only has work to do returns None, and goes on through `app.go`.
    Route = Callable[[App, *Data], "Screen | None"]
    # A door imports a mode's `routes` and returns one of them. It does nothing else, since its own
    # module has been forgotten by the time that it runs.
    Door = Callable[[], Route[*Data]]


class Screen:
    """A screen puts its layers in `app.layers`, and leaves through `app.go`."""

    # This is the arcade run that the screen is part of, if any.
    run: Run | None = None

    def __init__(self, app: App, name: str = "") -> None:
        self.app = app
        # The trace calls the screen by this name.
        self.name = name

    def tick(self) -> None:
        """Answers the buttons, sixty times a second."""

    def draw(self) -> None:
        """Brings the picture up to date, once a frame."""

    def pause(self) -> None:
        """Stops whatever should not go on while the player is away."""

    def tune(self) -> str:
        """Returns the name of the tune to play now, or an empty name for silence."""
        return "menu"

    def may_save(self) -> bool:
        """Says whether the screen can bear the stall of a save that has been waiting."""
        return True

    def opening_steps(self) -> tuple[Callable[[], None], ...]:
        """Returns the steps to run once the route has returned, and again at each `app.reopen`."""
        return ()

    def close(self) -> None:
        """Lets go of what the opening steps made."""

    def save_before_stopping(self) -> None:
        """Saves whatever only this screen knows, as the game is about to stop."""
