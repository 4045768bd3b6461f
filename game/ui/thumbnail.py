"""A small picture of a level."""

from __future__ import annotations

from typing import TYPE_CHECKING

from bitmaptools import arrayblit
from displayio import Bitmap, Group

from game.physics.units import COLUMNS, ROWS
from game.rules.marks import MARK_CRATE_SPOT, MARK_ENEMY, MARK_SENTRY
from game.view.pictures import Picture, open_picture, palette_of

if TYPE_CHECKING:
    from game.assets.pack import Pack

# A theme's colours for floor, pit, brick and wall.
_TERRAIN_COLOURS = (0, 7, 8, 3)
_PLAYER = 0x22D8F8
_ENEMY = 0xFF9420
_SENTRY = 0xF0F0F8
_CRATE_SPOT = 0xFFD028
_TARGET = 0xFF4038


def thumbnail(
    pack: Pack, marks: bytes | bytearray, theme: str, x: int, y: int, scale: int
) -> Group:
    """Each of its places is `scale` pixels square."""
    theme_colours = open_picture(pack, "themes/" + theme)[-1]
    colours = [theme_colours[index] or 0 for index in _TERRAIN_COLOURS] + [_PLAYER]
    colours += [_ENEMY] * (MARK_SENTRY - MARK_ENEMY) + [_SENTRY] * (MARK_CRATE_SPOT - MARK_SENTRY)
    colours += [_CRATE_SPOT, _TARGET]
    bitmap = Bitmap(COLUMNS, ROWS, len(colours))
    arrayblit(bitmap, marks, 0, 0, COLUMNS, ROWS)
    group = Group(scale=scale, x=x, y=y)
    group.append(Picture(bitmap, palette_of(colours), COLUMNS, ROWS).grid(0, 0))
    return group
