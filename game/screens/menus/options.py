"""Sound, light and steering."""

from __future__ import annotations

from game.save import progress
from game.screens.menus.settings import BARS, ON_OFF, Settings
from game.view.text import GOLD

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.app import App

_ROWS = (
    (progress.VOLUME, "Volume", BARS, ""),
    (progress.MUTE, "Mute", ON_OFF, "Also in the pause menu"),
    (progress.SCREEN, "Screen", BARS, "Dimmer lasts longer"),
    (progress.LIGHTS, "Lights", BARS, "They count your shells"),
    (progress.STEERING, "Steering", ("Turn", "Point"), ""),
    (progress.AIMING_LINE, "Aiming line", ON_OFF, "Shows where shots go"),
)
_STEERING_HINTS = ("Turn, then drive", "Go where the pad points")


class Options(Settings):
    def __init__(self, app: App) -> None:
        super().__init__(app, "Options", _ROWS)

    def hint(self, index: int) -> str:
        if _ROWS[index][0] == progress.STEERING:
            return _STEERING_HINTS[self.app.numbers[progress.STEERING]]
        return super().hint(index)

    def move_to(self, index: int) -> None:
        super().move_to(index)
        self.app.handheld.lights.show(5 if _ROWS[index][0] == progress.LIGHTS else 0, GOLD)
