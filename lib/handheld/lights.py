"""A row of coloured lights."""

from __future__ import annotations

from typing import TYPE_CHECKING

import board

from handheld.pins import output_pin

if TYPE_CHECKING:
    from handheld.profiles import Profile

# The game colours this many places, however many lights the board has.
PLACES = 5
# Each brightness level has a power, out of 256. The lights dazzle at a fraction of full power.
_POWER = (0, 3, 6, 12, 24, 48)
# A light takes green, red and blue, in that order.
_CHANNEL_SHIFTS = (8, 16, 0)
_CHANNELS = 3
# The accelerometer has one of these two addresses.
_ACCELEROMETER = 0x18
_OTHER_ACCELEROMETER = 0x19


class Lights:
    """Fill in `colours`, then `show` them. With fewer lights than places, each shows a blend."""

    def __init__(self, profile: Profile) -> None:
        count = profile.lights
        if profile.lights_without_accelerometer is not None and not _has_accelerometer():
            count = profile.lights_without_accelerometer
        self.colours = [0] * PLACES
        # The brightness level runs from 0, which is off, to 5.
        self.level = 0
        self._pin = output_pin("NEOPIXEL") if count else None
        if self._pin:
            # The import is here because firmware for a board with no lights may lack the module.
            from neopixel_write import neopixel_write

            self._send = neopixel_write
        self._blends = [0] * count
        self._bytes = bytearray(_CHANNELS * count)

    def fill(self, colour: int) -> None:
        for place in range(PLACES):
            self.colours[place] = colour
        self.show()

    def show(self) -> None:
        if self._pin is None:
            return
        power = _POWER[self.level]
        data = self._bytes
        at = 0
        for colour in self.colours if len(self._blends) == PLACES else self._blend():
            for shift in _CHANNEL_SHIFTS:
                # The value is rounded up, so that one lit place in five still shows.
                data[at] = (colour >> shift & 0xFF) * power + 0xFF >> 8
                at += 1
        self._send(self._pin, data)

    def _blend(self) -> list[int]:
        lights = len(self._blends)
        for light in range(lights):
            first = light * PLACES // lights
            places = (light + 1) * PLACES // lights - first or 1
            self._blends[light] = 0
            for shift in _CHANNEL_SHIFTS:
                total = 0
                for place in range(first, first + places):
                    total += self.colours[place] >> shift & 0xFF
                self._blends[light] |= total // places << shift
        return self._blends


def _has_accelerometer() -> bool:
    try:
        bus = board.I2C()
    except RuntimeError:
        # Nothing is wired to the bus at all.
        return False
    bus.try_lock()
    addresses = bus.scan()
    bus.deinit()
    return _ACCELEROMETER in addresses or _OTHER_ACCELEROMETER in addresses
