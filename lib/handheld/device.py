"""The whole handheld."""

import board

from handheld.buttons import Buttons
from handheld.clock import Clock
from handheld.lights import Lights
from handheld.profiles import Profile
from handheld.speaker import Speaker


class Handheld:
    def __init__(self, profile: Profile) -> None:
        self.display = board.DISPLAY
        self.display.auto_refresh = False
        self.buttons = Buttons(profile)
        self.lights = Lights(profile.lights)
        self.speaker = Speaker()
        self.clock = Clock()
