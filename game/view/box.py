"""A framed box that lies over the arena."""

from __future__ import annotations

from displayio import Bitmap, Group, TileGrid

from game.view.art import palette_of
from game.view.text import GOLD, GREY, NIGHT, WHITE, WIDE, Font


def box(width: int, height: int) -> Group:
    """Centred on the arena. Its contents are placed as if on the screen."""
    group = Group()
    for border, colour in ((1, GREY), (0, NIGHT)):
        bitmap = Bitmap(width + 2 * border, height + 2 * border, 1)
        left = 80 - width // 2 - border
        top = 72 - height // 2 - border
        group.append(TileGrid(bitmap, pixel_shader=palette_of((colour,)), x=left, y=top))
    return group


def banner(font: Font, text: str) -> Group:
    lines = [line[:24] for line in text.split("\n")]
    group = box(max(map(len, lines)) * WIDE + 7, 10 * len(lines) + 3)
    for number, line in enumerate(lines):
        group.append(font.label(line, 73 - 5 * len(lines) + 10 * number, WHITE if number else GOLD))
    return group
