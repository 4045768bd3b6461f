"""The row of NeoPixels."""

import board
import digitalio
from micropython import const
from neopixel_write import neopixel_write

# Out of 256, for each setting. They dazzle at a fraction of full power.
_POWER = (0, 3, 6, 12, 24, 48)
_BYTE = const(255)


class Lights:
    def __init__(self, count: int) -> None:
        self.count = count if hasattr(board, "NEOPIXEL") else 0
        self.level = 0
        self._grb = bytearray(3 * self.count)
        if self.count:
            self._pin = digitalio.DigitalInOut(board.NEOPIXEL)
            self._pin.switch_to_output()

    def set(self, index: int, colour: int) -> None:
        power = _POWER[self.level]
        grb = self._grb
        grb[3 * index] = (colour >> 8 & _BYTE) * power >> 8
        grb[3 * index + 1] = (colour >> 16) * power >> 8
        grb[3 * index + 2] = (colour & _BYTE) * power >> 8

    def show(self) -> None:
        if self.count:
            neopixel_write(self._pin, self._grb)

    def clear(self) -> None:
        for index in range(self.count):
            self.set(index, 0)
        self.show()
