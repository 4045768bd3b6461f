"""What every screen is."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Callable

    from game.app import App
    from game.modes.arcade.run import Run

    # Makes a screen, once the last one has been let go of. `App.go` takes one.
    Route = Callable[[App], "Screen"]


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

    def doze(self) -> None:
        """Nobody has touched a button for a minute."""

    def open(self) -> None:
        """Called once its route has returned, when whatever made it can leave the heap."""

    def close(self) -> None:
        """Lets go of what `open` made."""

    def keep_work(self) -> None:
        """The game is about to stop, so whatever only this screen knows must be saved."""
