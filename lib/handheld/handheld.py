"""The whole handheld."""

from __future__ import annotations

import board

from handheld.buttons import Buttons
from handheld.clock import Clock
from handheld.lights import Lights
from handheld.profiles import PROFILES, Profile
from handheld.speaker import Speaker


class Handheld:
    def __init__(self, profile: Profile) -> None:
        self.display = board.DISPLAY
        self.display.auto_refresh = False
        self.buttons = Buttons(profile)
        self.lights = Lights(profile)
        self.speaker = Speaker(profile)
        self.clock = Clock()


def open_handheld() -> Handheld | None:
    """If this board has no profile, says so on the console."""
    if board.board_id in PROFILES:
        return Handheld(PROFILES[board.board_id])
    print(f"Ricochet does not know the board '{board.board_id}'.")
    print("It runs on the PyBadge, PyBadge LC, EdgeBadge and PyGamer.")
    print("To add a board, see docs/extending.md.")
    return None
