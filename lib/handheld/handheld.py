"""The whole handheld."""

from __future__ import annotations

from typing import TYPE_CHECKING

import board

from handheld.buttons import Buttons
from handheld.clock import Clock
from handheld.lights import Lights
from handheld.profiles import PROFILES, Profile
from handheld.speaker import Speaker

if TYPE_CHECKING:
    from busdisplay import BusDisplay

_WIDTH = 160
_HEIGHT = 128


class Handheld:
    def __init__(self, profile: Profile) -> None:
        self.display = _open_display()
        self.display.auto_refresh = False
        self.buttons = Buttons(profile)
        self.lights = Lights(profile)
        self.speaker = Speaker(profile)
        self.clock = Clock()

    def refresh_large_area(self) -> None:
        """CircuitPython 9.2 mixes no sound while it draws, so the sound waits and cannot buzz."""
        self.speaker.pause()
        self.display.refresh()
        self.speaker.resume()


# compiler: set-up start
def open_handheld() -> Handheld | None:
    """Returns None if this board has no profile, and says so on the console."""
    if board.board_id in PROFILES:
        return Handheld(PROFILES[board.board_id])
    print(f"Ricochet does not know the board '{board.board_id}'.")
    print("It runs on the PyBadge, PyBadge LC, EdgeBadge and PyGamer.")
    print("To add a board, see docs/extending.md.")
    return None


def _open_display() -> BusDisplay:
    """Resets the display, which an earlier program may have rotated, replaced or released."""
    display: BusDisplay = board.DISPLAY
    try:
        if display.rotation:
            display.rotation = 0
        # This fails if the display was made anew without its backlight, as `ugame` does.
        display.brightness = 1
        if display.width == _WIDTH and display.height == _HEIGHT:
            return display
    except (AttributeError, RuntimeError):
        pass
    # The import is here because the module is seldom needed.
    from handheld.panel import rebuild_display

    return rebuild_display(_WIDTH, _HEIGHT)
