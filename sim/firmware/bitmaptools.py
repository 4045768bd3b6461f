"""`bitmaptools`. Coordinates outside the bitmap raise, where Blinka would clip them."""

from typing import IO

from sim.firmware.bitmaps import Bitmap, pixel_value
from sim.firmware.blinka import bitmaptools, unwrap
from sim.firmware.checks import coordinate, integer, within

_BITS_BY_ELEMENT_SIZE = {
    1: (1, 2, 4, 8, 16, 24, 32),
    2: (1, 2, 4, 8, 16, 32),
    4: (1, 2, 4, 8, 16, 32),
}


def _box(
    bitmap: Bitmap, x1: int, y1: int, x2: int | None, y2: int | None
) -> tuple[int, int, int, int]:
    width, height = bitmap.width, bitmap.height
    return (
        within(x1, 0, width, "x1"),
        within(y1, 0, height, "y1"),
        within(width if x2 is None else x2, x1, width, "x2"),
        within(height if y2 is None else y2, y1, height, "y2"),
    )


def fill_region(dest_bitmap: Bitmap, x1: int, y1: int, x2: int, y2: int, value: int) -> None:
    target = unwrap(dest_bitmap, Bitmap, "dest_bitmap")
    box = _box(dest_bitmap, x1, y1, x2, y2)
    bitmaptools.fill_region(target, *box, pixel_value(dest_bitmap, value))


def draw_line(dest_bitmap: Bitmap, x1: int, y1: int, x2: int, y2: int, value: int) -> None:
    """Clips as the firmware does. Blinka's version is not used, as it steps at other pixels."""
    target = unwrap(dest_bitmap, Bitmap, "dest_bitmap")
    pixel_value(dest_bitmap, value)
    for end in (x1, y1, x2, y2):
        coordinate(end, "each coordinate")
    steep = abs(y2 - y1) > abs(x2 - x1)
    (first, side), (last, last_side) = sorted(
        [(y1, x1), (y2, x2)] if steep else [(x1, y1), (x2, y2)]
    )
    length, drift = last - first, abs(last_side - side)
    error, step = length // 2, 1 if side < last_side else -1
    width, height = dest_bitmap.width, dest_bitmap.height
    for along in range(first, last + 1):
        x, y = (side, along) if steep else (along, side)
        if 0 <= x < width and 0 <= y < height:
            target[x, y] = value
        error -= drift
        if error < 0:
            side, error = side + step, error + length


def blit(
    dest_bitmap: Bitmap,
    source_bitmap: Bitmap,
    x: int,
    y: int,
    *,
    x1: int = 0,
    y1: int = 0,
    x2: int | None = None,
    y2: int | None = None,
    skip_source_index: int | None = None,
    skip_dest_index: int | None = None,
) -> None:
    target = unwrap(dest_bitmap, Bitmap, "dest_bitmap")
    source = unwrap(source_bitmap, Bitmap, "source_bitmap")
    if dest_bitmap.bits_per_value < source_bitmap.bits_per_value:
        raise ValueError("source palette too large")
    x1, y1, x2, y2 = _box(source_bitmap, x1, y1, x2, y2)
    bitmaptools.blit(
        target,
        source,
        within(x, 0, dest_bitmap.width, "x"),
        within(y, 0, dest_bitmap.height, "y"),
        x1=x1,
        y1=y1,
        x2=x2,
        y2=y2,
        skip_source_index=skip_source_index,
        skip_dest_index=skip_dest_index,
    )


def arrayblit(
    bitmap: Bitmap,
    data: bytes,
    x1: int,
    y1: int,
    x2: int | None,
    y2: int | None,
    skip_index: int | None = None,
) -> None:
    """Requires the corners, as 9.2 does. Only CircuitPython 10 has defaults for them."""
    # Blinka's version is not used, as it reads the wrong elements unless x1 and y1 are 0.
    target = unwrap(bitmap, Bitmap, "bitmap")
    x1, y1, x2, y2 = _box(bitmap, x1, y1, x2, y2)
    values = memoryview(data.encode() if isinstance(data, str) else data)
    if len(values) < (x2 - x1) * (y2 - y1):
        raise IndexError("data is shorter than the rectangle")
    remaining = iter(values)
    for y in range(y1, y2):
        for x, value in zip(range(x1, x2), remaining, strict=False):
            if value != skip_index:
                target._write_pixel(x, y, value)
    target.dirty(x1, y1, x2, y2)


def readinto(
    bitmap: Bitmap,
    file: IO[bytes],
    bits_per_pixel: int,
    element_size: int = 1,
    reverse_pixels_in_element: bool = False,
    swap_bytes_in_element: bool = False,
    reverse_rows: bool = False,
) -> None:
    target = unwrap(bitmap, Bitmap, "bitmap")
    if integer(element_size, "element_size") not in _BITS_BY_ELEMENT_SIZE:
        raise ValueError(f"invalid element_size {element_size}, must be, 1, 2, or 4")
    if integer(bits_per_pixel, "bits_per_pixel") not in _BITS_BY_ELEMENT_SIZE[element_size]:
        raise ValueError(f"invalid bits_per_pixel {bits_per_pixel}")
    flags = (reverse_pixels_in_element, swap_bytes_in_element, reverse_rows)
    bitmaptools.readinto(target, file, bits_per_pixel, element_size, *flags)
