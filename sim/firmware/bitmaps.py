"""`displayio.Bitmap` and `displayio.Palette`."""

from sim.firmware.blinka import Wrapper, displayio, forwarded
from sim.firmware.checks import cell, no_slice, within

_MAX_SIZE = 32767


def pixel_value(bitmap: "Bitmap", value: object) -> int:
    return within(value, 0, (1 << bitmap.bits_per_value) - 1, "value")


class Bitmap(Wrapper):
    __slots__ = ()
    width = forwarded("width")
    height = forwarded("height")
    bits_per_value = forwarded("_bits_per_value")

    def __init__(self, width: int, height: int, value_count: int, /) -> None:
        self._blinka = displayio.Bitmap(
            within(width, 0, _MAX_SIZE, "width"),
            within(height, 0, _MAX_SIZE, "height"),
            within(value_count, 1, 65536, "value_count"),
        )

    def __getitem__(self, index: int | tuple[int, int]) -> int:
        return int(self._blinka[cell(index, self.width, self.height)])

    def __setitem__(self, index: int | tuple[int, int], value: int) -> None:
        self._blinka[cell(index, self.width, self.height)] = pixel_value(self, value)

    def fill(self, value: int, /) -> None:
        self._blinka.fill(pixel_value(self, value))

    def deinit(self) -> None:
        del self._blinka

    def dirty(self, x1: int = 0, y1: int = 0, x2: int = -1, y2: int = -1) -> None:
        self._blinka.dirty(x1, y1, x2, y2)


class Palette(Wrapper):
    __slots__ = ()

    def __init__(self, color_count: int) -> None:
        self._blinka = displayio.Palette(within(color_count, 1, _MAX_SIZE, "color_count"))

    def __len__(self) -> int:
        return len(self._blinka)

    def __getitem__(self, index: int) -> int:
        return int(self._blinka[self._subscript(index)])

    def __setitem__(self, index: int, colour: int | bytes | tuple[int, int, int]) -> None:
        if isinstance(colour, tuple | list):
            if len(colour) != 3:
                raise TypeError("color buffer must be a buffer, tuple, list, or int")
            colour = bytes(colour)
        if isinstance(colour, bytes | bytearray) and len(colour) not in (3, 4):
            raise ValueError("color buffer must be 3 bytes (RGB) or 4 bytes (RGB + pad byte)")
        if isinstance(colour, int):
            within(colour, 0, 0xFFFFFF, "color", TypeError)
        self._blinka[self._subscript(index)] = colour

    def make_transparent(self, palette_index: int, /) -> None:
        self._blinka.make_transparent(self._entry(palette_index))

    def make_opaque(self, palette_index: int, /) -> None:
        self._blinka.make_opaque(self._entry(palette_index))

    def is_transparent(self, palette_index: int, /) -> bool:
        return bool(self._blinka.is_transparent(self._entry(palette_index)))

    def _subscript(self, index: int) -> int:
        no_slice(index)
        return within(index, -len(self), len(self) - 1, "index", IndexError) % len(self)

    def _entry(self, index: int) -> int:
        return within(index, 0, len(self) - 1, "palette_index")
