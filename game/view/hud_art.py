"""The HUD's pictures. They are loaded at power-on, as a round's heap may have no gap for them."""

# compiler: set-up start

from __future__ import annotations

from typing import TYPE_CHECKING

from bitmaptools import blit
from displayio import Bitmap

from game.rules.weapons import ITEMS
from game.view.font import NIGHT
from game.view.pictures import Picture, load_picture, palette_of

if TYPE_CHECKING:
    from game.assets.pack import Pack
    from game.view.font import Font

ICON_WIDTH = 8
_ICON_HEIGHT = 7
# The icons start at the very top, which leaves a clear row between them and the caption.
ICON_TOP = 0
# The four players' badges start at this image of hud.txt.
BADGE_ICON = 14
PIP_WIDTH = 3
# These are images of pips.txt.
LOADED_PIP = 1
SPENT_PIP = 2


class HudArt:
    def __init__(self, pack: Pack, font: Font) -> None:
        self.icons = load_picture(pack, "hud", opaque=True)
        self.pips = load_picture(pack, "pips", opaque=True)
        self.items = _crop_icons(load_picture(pack, "items", opaque=True))
        self.backing = Picture(Bitmap(1, 1, 1), palette_of((NIGHT,)), 1, 1)
        self.font = font


def _crop_icons(crates: Picture) -> Picture:
    """Returns a blank image, and then the picture on the side of each crate."""
    bitmap = Bitmap(ICON_WIDTH * (1 + len(ITEMS)), _ICON_HEIGHT, len(crates.palette))
    for item in range(len(ITEMS)):
        left = item * crates.image_width + 1
        right, bottom = left + ICON_WIDTH, 1 + _ICON_HEIGHT
        blit(bitmap, crates.bitmap, ICON_WIDTH * (1 + item), 0, x1=left, y1=1, x2=right, y2=bottom)
    crates.palette[0] = NIGHT
    return Picture(bitmap, crates.palette, ICON_WIDTH, _ICON_HEIGHT)
