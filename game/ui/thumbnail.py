"""A small picture of a level."""

from __future__ import annotations

from typing import TYPE_CHECKING

from bitmaptools import arrayblit
from displayio import Bitmap, Group

from game.physics.units import COLUMNS, ROWS
from game.view.pictures import Picture, open_picture, palette_of

if TYPE_CHECKING:
    from collections.abc import Sequence

    from game.assets.pack import Pack


def thumbnail(
    pack: Pack,
    places: bytes | bytearray,
    colours: Sequence[int],
    theme: str,
    x: int,
    y: int,
    scale: int,
) -> Group:
    """Draws each place `scale` pixels square. `places` holds indexes into `colours`.

    A colour is RRGGBB, except that a number below 16 is an index into the theme's palette.
    """
    themes = open_picture(pack, "themes/" + theme)[-1]
    colours = [colour if colour >= len(themes) else themes[colour] or 0 for colour in colours]
    bitmap = Bitmap(COLUMNS, ROWS, len(colours))
    arrayblit(bitmap, places, 0, 0, COLUMNS, ROWS)
    group = Group(scale=scale, x=x, y=y)
    group.append(Picture(bitmap, palette_of(colours), COLUMNS, ROWS).grid(0, 0))
    return group
