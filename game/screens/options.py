"""What the options do."""

from __future__ import annotations

from game.save import progress
from game.screens.controls import Controls

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.app import App

_BRIGHTNESS = (0.06, 0.12, 0.25, 0.45, 0.7, 1)


def apply_options(app: App, dozing: bool = False) -> None:
    numbers = app.numbers
    handheld = app.handheld
    handheld.speaker.set_level(0 if dozing or numbers[progress.MUTE] else numbers[progress.VOLUME])
    handheld.display.brightness = _BRIGHTNESS[0 if dozing else numbers[progress.SCREEN]]
    handheld.lights.level = numbers[progress.LIGHTS]
    if dozing:
        handheld.lights.show()


def steering(app: App) -> Controls:
    if not app.numbers[progress.STEERING]:
        return Controls()
    from game.screens.pointing import Pointing

    return Pointing()


def aiming_line(app: App) -> bool:
    return app.numbers[progress.AIMING_LINE] > 0
