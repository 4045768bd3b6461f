"""`_stage.render`. Where the firmware would silently draw rubbish, this raises."""

from array import array
from collections.abc import Sequence
from functools import cache

from sim.firmware.boards import HEIGHT, WIDTH
from sim.firmware.checks import coordinate, within
from sim.firmware.display import Display, Refresh
from sim.firmware.stage_layers import (
    BLOCK_PIXELS,
    PIXEL_BITS,
    ROW_BITS,
    WHOLE_PIXEL,
    Grid,
    Layer,
    Text,
)

__all__ = ["Layer", "Text", "render"]

_ROW_PIXELS = ROW_BITS // PIXEL_BITS


def render(
    x0: int,
    y0: int,
    x1: int,
    y1: int,
    layers: Sequence[Grid],
    buffer: bytearray,
    display: Display,
    scale: int,
    vx: int,
    vy: int,
    /,
) -> None:
    """Paints each pixel of an area from the first layer that is opaque there, or black."""
    _check(x0, y0, x1, y1, scale, vx, vy)
    if not isinstance(layers, list | tuple):
        raise TypeError(f"object '{type(layers).__name__}' isn't a tuple or list")
    scratch = memoryview(buffer)
    if scratch.readonly:
        raise TypeError("object with buffer protocol required")
    if scratch.nbytes < 2:
        raise ValueError("buffer must hold at least one pixel")
    if not isinstance(display, Display):
        raise TypeError("argument num/types mismatch")
    if not display.drawing:
        return
    report = display.next_report if display.on_refresh else None
    if report:
        report.areas.append((x0 * scale, y0 * scale, x1 * scale, y1 * scale))
        report.stage_calls += 1
        report.stage_pixels += (x1 - x0) * (y1 - y0) * scale * scale
    for y in range(y0, y1, BLOCK_PIXELS):
        height = min(BLOCK_PIXELS, y1 - y)
        for x in range(x0, x1, BLOCK_PIXELS):
            width = min(BLOCK_PIXELS, x1 - x)
            picture = _compose(x + vx, y + vy, width, height, layers, report, scale)
            _paint(display.pixels, picture, x, y, width, height, scale)


def _check(x0: int, y0: int, x1: int, y1: int, scale: int, vx: int, vy: int) -> None:
    # A sum is an int only if each part is one, which spares seven calls on a hot path.
    if not isinstance(x0 + y0 + x1 + y1 + scale + vx + vy, int):
        raise TypeError("can't convert float to int")
    if scale != 1 or vx or vy:
        within(scale, 1, HEIGHT, "scale")
        for edge in (x0 + vx, x1 + vx, y0 + vy, y1 + vy):
            coordinate(edge, "the area moved by vx and vy")
    if not (0 <= x0 < x1 <= WIDTH // scale and 0 <= y0 < y1 <= HEIGHT // scale):
        raise ValueError(f"the area {(x0, y0, x1, y1)} is empty or leaves the screen")


@cache
def _box_mask(width: int, height: int) -> int:
    row = (1 << width * PIXEL_BITS) - 1
    return sum(row << number * ROW_BITS for number in range(height))


def _compose(
    left: int,
    top: int,
    width: int,
    height: int,
    layers: Sequence[Grid],
    report: Refresh | None,
    scale: int,
) -> int:
    """Returns one block as a picture. It is one loop, since calls would take most of its time."""
    right, bottom = left + width, top + height
    picture, unsettled = 0, _box_mask(width, height)
    for layer in layers:
        if type(layer) is not Layer and type(layer) is not Text:
            raise TypeError(f"a {type(layer).__name__} is among the layers, and is reached")
        x, y = layer._left, layer._top
        if x >= right or y >= bottom or layer._right <= left or layer._bottom <= top:
            if report:
                report.stage_misses += _count(unsettled) * scale
            continue
        # This is the part of the block that the layer covers, measured from the layer's corner.
        x1, y1 = left - x if left > x else 0, top - y if top > y else 0
        x2 = (right if right < layer._right else layer._right) - x
        y2 = (bottom if bottom < layer._bottom else layer._bottom) - y
        corner = (y - top) * ROW_BITS + (x - left) * PIXEL_BITS
        if report:
            covered = _box_mask(x2 - x1, y2 - y1) << corner + y1 * ROW_BITS + x1 * PIXEL_BITS
            _note_lookups(report, layer, _count(unsettled), _count(unsettled & covered), scale)
        side, tiles = layer._side, layer._current_tiles()
        columns = range(x1 // side, (x2 - 1) // side + 1)
        for row in range(y1 // side, (y2 - 1) // side + 1):
            for column in columns:
                code = layer._code(column, row)
                mask, colours = tiles.get(code) or tiles.setdefault(code, layer._decode(code))
                if mask:
                    shift = corner + side * (row * ROW_BITS + column * PIXEL_BITS)
                    taken = unsettled & (mask << shift if shift > 0 else mask >> -shift)
                    if taken:
                        picture |= taken & (colours << shift if shift > 0 else colours >> -shift)
                        unsettled ^= taken
        if not unsettled:
            break
    return picture


def _count(mask: int) -> int:
    return mask.bit_count() // WHOLE_PIXEL.bit_count()


def _note_lookups(report: Refresh, layer: Grid, asked: int, inside: int, scale: int) -> None:
    # The firmware looks a pixel up again for each row that it is scaled to.
    report.stage_misses += (asked - inside) * scale
    if isinstance(layer, Text):
        report.stage_text_lookups += inside * scale
    else:
        report.stage_layer_lookups += inside * scale


def _paint(
    screen: memoryview, picture: int, x: int, y: int, width: int, height: int, scale: int
) -> None:
    pixels = memoryview(picture.to_bytes(height * ROW_BITS // 8, "little")).cast("H")
    start = (y * WIDTH + x) * scale
    for first in range(0, len(pixels), _ROW_PIXELS):
        row = pixels[first : first + width]
        if scale == 1:
            screen[start : start + width] = row
            start += WIDTH
            continue
        wide = array("H", [pixel for pixel in row for _ in range(scale)])
        for _ in range(scale):
            screen[start : start + len(wide)] = wide
            start += WIDTH
