"""The handheld's lights in play: they count each human's shells, and celebrate a kill."""

# compiler: set-up hud

from __future__ import annotations

from typing import TYPE_CHECKING

from handheld.lights import PLACES

if TYPE_CHECKING:
    from game.rules.tank import Tank
    from handheld.lights import Lights

# In this show, one light bounces from end to end.
BANK_SHOW = 1
# In this show, the odd and the even lights take turns.
DOUBLE_SHOW = 2
# In this show, all the lights blink red.
ALARM_SHOW = 3
_SHOW_COLOURS = {BANK_SHOW: 0x40FFFF, DOUBLE_SHOW: 0xFFC000, ALARM_SHOW: 0xFF0000}
_SHOW_STEPS = 12
_FRAMES_PER_STEP = 4
_STALE = -1


class Leds:
    def __init__(self, lights: Lights, humans: list[Tank], colours: list[int]) -> None:
        self._lights = lights
        self._humans = humans
        self._colours = colours
        self._counted = self._shown = _STALE
        self._show = self._frames_left = 0

    def celebrate(self, show: int) -> None:
        self._show = show
        self._frames_left = _SHOW_STEPS * _FRAMES_PER_STEP

    def forget(self) -> None:
        """Call this when something else has used the lights."""
        self._shown = _STALE

    def draw(self) -> None:
        if self._frames_left:
            if self._frames_left % _FRAMES_PER_STEP == 0:
                self._draw_show(self._frames_left // _FRAMES_PER_STEP)
            self._frames_left -= 1
            return
        shells = 0
        for tank in self._humans:
            shells = shells << 4 | (tank.shells if tank.alive else 0)
        if shells != self._counted:
            # The lights follow a frame later, since the frame of a shot is busy enough.
            self._counted = shells
        elif shells != self._shown:
            self._shown = shells
            self._draw_shells()

    def _draw_shells(self) -> None:
        """The lights are shared out, with a dark one in the middle of an even number of shares."""
        colours = self._lights.colours
        for place in range(PLACES):
            colours[place] = 0
        count = len(self._humans)
        share = PLACES // (count or 1)
        place = 0
        for tank in self._humans:
            # The count is rounded up, so that a light is on while there is a shell to fire.
            for lit in range(-(-tank.shells * share // tank.spec.shells) if tank.alive else 0):
                colours[place + lit] = self._colours[tank.number]
            place += share
            place += place == PLACES // 2 and count % 2 == 0
        self._lights.show()

    def _draw_show(self, step: int) -> None:
        self._shown = _STALE
        bounce = abs(step % (2 * PLACES - 2) - (PLACES - 1))
        for place in range(PLACES):
            if self._show == BANK_SHOW:
                lit = place == bounce
            else:
                lit = (step + place if self._show == DOUBLE_SHOW else step // 2) % 2 == 0
            self._lights.colours[place] = _SHOW_COLOURS[self._show] if lit else 0
        self._lights.show()
