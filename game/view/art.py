"""Loads the pictures: see docs/art.md. Play imports this only when it needs a new one."""

from __future__ import annotations

from binascii import unhexlify
from io import BytesIO

from bitmaptools import blit, readinto
from displayio import Bitmap, Palette
from micropython import const

from game.view import palette_of

TYPE_CHECKING = const(0.0)
if TYPE_CHECKING:
    from collections.abc import Iterator

    from game.view import Picture


def asset_lines(name: str) -> Iterator[bytes]:
    """The lines of an art or sound file, without comments and blank ones."""
    with open(f"/game/assets/{name}.txt", "rb") as file:
        # Many lines at a time, since the board reads a line a byte at a time.
        while data := file.read(512) + file.readline():
            for line in data.split(b"\n"):
                line = line.strip(b" \t\r\xef\xbb\xbf")
                if line and not line.startswith(b"#"):
                    yield line


def damaged(name: str) -> OSError:
    return OSError(f"{name}.txt is missing or damaged. Flash the game again.")


def bands(name: str, rows: int) -> Iterator[tuple[Bitmap, Palette, int]]:
    """So many rows at a time, with the palette and the whole picture's height."""
    try:
        lines = asset_lines("art/" + name)
        width, height = map(int, next(lines).split()[1:])
        palette = palette_of([int(text, 16) for text in next(lines).split()[1:]])
        for _ in range(height // rows):
            data = b""
            for _ in range(rows):
                # A row is hexadecimal once its dots are zeros, so no loop over pixels is needed.
                line = next(lines).replace(b" ", b"").replace(b".", b"0")
                if len(line) != width:
                    raise ValueError
                data += unhexlify(line)
            bitmap = Bitmap(width, rows, len(palette))
            readinto(bitmap, BytesIO(data), 4, reverse_pixels_in_element=True)
            yield bitmap, palette, height
        # To the end, which also closes the file.
        if list(lines):
            raise ValueError
    except (OSError, ValueError, StopIteration):
        raise damaged("art/" + name)


def load(name: str, target: Bitmap | None = None) -> Picture:
    """Colour 0 is transparent, unless the picture goes into a `target` that is there already."""
    bitmap = target
    y = 0
    for strip, palette, height in bands(name, 4 if target else 2):
        if bitmap is None:
            bitmap = Bitmap(strip.width, height, len(palette))
            palette.make_transparent(0)
        blit(bitmap, strip, 0, y)
        y += strip.height
    if bitmap is None:
        raise damaged("art/" + name)
    return bitmap, palette
