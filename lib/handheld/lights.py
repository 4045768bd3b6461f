"""The row of NeoPixels."""

from __future__ import annotations

from micropython import const
from neopixel_write import neopixel_write

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from digitalio import DigitalInOut

# Out of 256, for each setting. They dazzle at a fraction of full power.
_BRIGHTNESS = (0, 3, 6, 12, 24, 48)


class Lights:
    def __init__(self, pin: DigitalInOut | None, count: int) -> None:
        self.pin = pin
        self.buffer = bytearray(3 * count)
        self.level = 0

    def show(self, count: int = 0, colour: int = 0, others: int = 0, other: int = 0) -> None:
        """Lights `count` from the left in one colour, and `others` from the right in another."""
        buffer = self.buffer
        brightness = _BRIGHTNESS[self.level]
        for index in range(0, len(buffer), 3):
            value = (
                colour if index < 3 * count else other if len(buffer) - index <= 3 * others else 0
            )
            buffer[index] = (value >> 8 & 255) * brightness >> 8
            buffer[index + 1] = (value >> 16) * brightness >> 8
            buffer[index + 2] = (value & 255) * brightness >> 8
        if self.pin:
            neopixel_write(self.pin, buffer)
