"""A run's build, which is the upgrades that it has taken, as rows of icons.

A paused round has no heap for their sheet. So each icon passes through the atlas's last frame,
which no sheet uses, and is painted straight on the display.
"""

from __future__ import annotations

from struct import pack_into
from typing import TYPE_CHECKING

from game.assets.layouts import FRAME_BYTES, FRAME_SIDE, SHEET_HEAD
from game.rules.upgrades import SPARE_TANK
from game.view.colours import display_colour, set_colour
from game.view.font import NIGHT
from game.view.geometry import WIDTH
from game.view.stage import BANK_BYTES, PALETTE_BYTES, frame_layer, paint

if TYPE_CHECKING:
    from game.app import App

ICON_PITCH = FRAME_SIDE + 1
ICONS_PER_ROW = 9
_LAST_FRAME = BANK_BYTES // FRAME_BYTES - 1


def build_of(levels: bytearray) -> bytearray:
    """Returns each upgrade's number as often as it was taken. Spare tanks show as lives instead."""
    build = bytearray()
    for number in range(len(levels)):
        for _ in range(0 if number == SPARE_TANK else levels[number]):
            build.append(number)
    return build


def paint_icons(app: App, icons: bytearray, top: int, left: int = 0) -> None:
    """Paints a row, which stays until displayio next draws there. Too many icons overlap.

    The row is centred unless it is given a `left`.
    """
    # displayio goes first, or it would paint over the icons.
    app.handheld.display.refresh()
    pitch = min(ICON_PITCH, (WIDTH - FRAME_SIDE) // max(1, len(icons) - 1))
    left = left or (WIDTH - FRAME_SIDE - pitch * (len(icons) - 1)) // 2
    pack = app.pack
    pack.seek("frames/upgrades")
    pack.unpack(SHEET_HEAD)
    palette = bytearray(pack.file.read(PALETTE_BYTES))
    set_colour(palette, 0, display_colour(NIGHT))
    first_frame_at = pack.file.tell()
    frame = app.atlas.memory[-FRAME_BYTES:]
    layer = frame_layer(1, app.atlas.memory[-BANK_BYTES:], palette)
    layer.frame(_LAST_FRAME, 0)
    for icon in icons:
        pack.file.seek(first_frame_at + FRAME_BYTES * icon)
        pack.file.readinto(frame)
        layer.move(left, top)
        paint(app.handheld.display, left, top, left + FRAME_SIDE, top + FRAME_SIDE, (layer,))
        left += pitch
    # The frame is blanked for the reason given in `Atlas.clear`.
    pack_into(str(FRAME_BYTES) + "s", frame, 0, b"")
