"""What the loop asks of every screen."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.app import App


class Screen:
    """It puts its layers on `app.stage`, and leaves through `app.go`."""

    def __init__(self, app: App) -> None:
        self.app = app

    def tick(self) -> None:
        """Answers the buttons, sixty times a second."""

    def draw(self) -> None:
        """Brings the layers up to date, once a frame."""

    def doze(self) -> None:
        """Nobody has touched a button for a minute."""
