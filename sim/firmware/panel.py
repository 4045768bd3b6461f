"""What a program uses to take the display apart and make it anew: `busdisplay` and `fourwire`."""

from sim.firmware.display import Display
from sim.firmware.pins import Pin


class SPI:
    def __init__(self, clock: Pin, MOSI: Pin) -> None:  # noqa: N803
        _check_wiring(TFT_SCK=clock, TFT_MOSI=MOSI)


class FourWire:
    def __init__(
        self, spi_bus: SPI, *, command: Pin, chip_select: Pin, reset: Pin, baudrate: int = 0
    ) -> None:
        _check_wiring(TFT_DC=command, TFT_CS=chip_select, TFT_RST=reset)


def bus_display(
    display: Display,
    display_bus: FourWire,
    init_sequence: bytes,
    *,
    width: int,
    height: int,
    rotation: int = 0,
    backlight_pin: Pin | None = None,
) -> Display:
    """As on the board, the new display takes the place of the old one in `board.DISPLAY`."""
    if not display.is_released:
        raise RuntimeError("Too many displays")
    if backlight_pin:
        _check_wiring(TFT_LITE=backlight_pin)
    display.set_up(width, height, rotation, has_backlight=bool(backlight_pin))
    return display


def _check_wiring(**pins: Pin) -> None:
    for name, pin in pins.items():
        if pin.name != name:
            raise ValueError(f"the panel needs {name} where it was given {pin.name}")
