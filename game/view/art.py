"""Loads the pictures: see docs/art.md."""

from __future__ import annotations

from binascii import unhexlify
from io import BytesIO

from bitmaptools import readinto
from displayio import Bitmap, Palette, TileGrid

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

    Picture = tuple[Bitmap, Palette]


def asset_lines(name: str) -> Iterator[bytes]:
    """The lines of an art or sound file, without comments and blank ones."""
    with open(f"/game/assets/{name}.txt", "rb") as file:
        for line in file:
            line = line.strip(b" \t\r\n\xef\xbb\xbf")
            if line and not line.startswith(b"#"):
                yield line


def damaged(name: str) -> OSError:
    return OSError(f"{name}.txt is missing or damaged. Flash the game again.")


def bands(name: str, opaque: bool = False, rows: int = 0) -> Iterator[Picture]:
    """A picture, so many rows at a time, since a big one would not fit a fragmented heap."""
    try:
        lines = asset_lines("art/" + name)
        width, height = map(int, next(lines).split()[1:])
        palette = palette_of([int(word, 16) for word in next(lines).split()[1:]], opaque)
        for _ in range(height // (rows or height)):
            data = BytesIO()
            for _ in range(rows or height):
                # A row is hexadecimal once its dots are zeros, so no loop over pixels is needed.
                line = next(lines).replace(b" ", b"").replace(b".", b"0")
                if len(line) != width:
                    raise ValueError
                data.write(unhexlify(line))
            data.seek(0)
            bitmap = Bitmap(width, rows or height, len(palette))
            readinto(bitmap, data, 4, reverse_pixels_in_element=True)
            yield bitmap, palette
        # To the end, which also closes the file.
        if list(lines):
            raise ValueError
    except (OSError, ValueError, StopIteration):
        raise damaged("art/" + name)


def load(name: str, opaque: bool = False) -> Picture:
    [picture] = bands(name, opaque)
    return picture


def sprite(picture: Picture, width: int, height: int, columns: int = 1, rows: int = 1) -> TileGrid:
    """One cell of a sheet, or a grid of them, each `width` by `height` pixels."""
    return TileGrid(
        picture[0],
        pixel_shader=picture[1],
        width=columns,
        height=rows,
        tile_width=width,
        tile_height=height,
    )


def block(width: int, height: int, colour: int) -> Picture:
    return Bitmap(width, height, 1), palette_of((colour,))


def palette_of(colours: Sequence[int] | Palette, opaque: bool = True) -> Palette:
    palette = Palette(len(colours))
    for index in range(len(colours)):
        palette[index] = colours[index] or 0
    if not opaque:
        palette.make_transparent(0)
    return palette
