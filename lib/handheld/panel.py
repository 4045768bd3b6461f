"""Sets up the ST7735 panel of the PyBadge and the PyGamer, as their firmware does at power-on."""

import board
from busdisplay import BusDisplay
from busio import SPI
from displayio import release_displays
from fourwire import FourWire

# Each entry is a command, the number of its data bytes, and those bytes. If 0x80 is added to the
# number, a delay in milliseconds follows.
_SET_UP = (
    b"\x01\x80\x96"  # Reset.
    b"\x11\x80\xff"  # Wake.
    b"\xb1\x03\x01\x2c\x2d"  # The frame rate in the normal, idle and partial modes.
    b"\xb2\x03\x01\x2c\x2d"
    b"\xb3\x06\x01\x2c\x2d\x01\x2c\x2d"
    b"\xb4\x01\x07"  # How the voltage on the pixels alternates.
    b"\xc0\x03\xa2\x02\x84"  # The reference voltages.
    b"\xc1\x01\xc5"  # The gates' voltages.
    b"\xc2\x02\x0a\x00"  # The amplifier and the booster in those three modes.
    b"\xc3\x02\x8a\x2a"
    b"\xc4\x02\x8a\xee"
    b"\xc5\x01\x0e"  # The common voltage, which sets the contrast.
    b"\xe0\x10\x02\x1c\x07\x12\x37\x32\x29\x2d\x29\x25\x2b\x39\x00\x01\x03\x10"  # Gamma.
    b"\xe1\x10\x03\x1d\x07\x06\x2e\x2c\x29\x2d\x2e\x2e\x37\x3f\x00\x00\x02\x10"
    b"\x36\x01\xa0"  # Rows run along the long side.
    b"\x3a\x01\x05"  # A pixel is 16 bits.
    b"\x13\x80\x0a"  # The normal mode.
    b"\x29\x80\x64"  # On.
)
_BITS_PER_SECOND = 24_000_000


def rebuild_display(width: int, height: int) -> BusDisplay:
    release_displays()
    bus = FourWire(
        SPI(board.TFT_SCK, board.TFT_MOSI),
        command=board.TFT_DC,
        chip_select=board.TFT_CS,
        reset=board.TFT_RST,
        baudrate=_BITS_PER_SECOND,
    )
    return BusDisplay(bus, _SET_UP, width=width, height=height, backlight_pin=board.TFT_LITE)
