"""The picture of the handheld's body, and the key legend under it."""

from collections.abc import Sequence

import pygame

from sim.firmware.boards import HEIGHT, WIDTH, Board
from sim.frontend.legends import Entry
from sim.window.pen import Pen, blend

# All lengths are in pixels of the handheld's screen.
SIZE = (304, 226)
MIDDLE = SIZE[0] // 2
SCREEN = (MIDDLE - WIDTH // 2, 24, WIDTH, HEIGHT)
STATUS = (0, 214, SIZE[0], 12)

DESK = "#171a23"
BODY = "#2f8f9d"
SHADE = blend(BODY, "black", 0.38)
INK = "#fdf3dc"
BEZEL = "#1d212c"
GOLD = "#ffc94d"
MUTED = "#98a0b8"

_BODY_FRAME = (5, 5, 294, 176)
_CAP = "#394055"
_CORNER = 24
_LEGEND_TOPS = (191, 203)
_LEGEND_TEXT = 6.2

Legend = Sequence[Entry]


def draw_casing(board: Board, legends: Sequence[Legend], scale: int) -> pygame.Surface:
    pen = Pen((0, 0, *SIZE), scale, DESK)
    _draw_body(pen)
    _draw_bezel(pen)
    _draw_badge(pen, board)
    _draw_grille(pen)
    for legend, top in zip(legends, _LEGEND_TOPS, strict=True):
        _draw_legend(pen, legend, top)
    return pen.picture()


def _draw_body(pen: Pen) -> None:
    left, top, width, height = _BODY_FRAME
    pen.box(blend(DESK, "black", 0.45), (left + 1, top + 6, width - 2, height), _CORNER)
    pen.box(SHADE, (left, top + 3.5, width, height), _CORNER)
    pen.box(blend(BODY, "white", 0.3), _BODY_FRAME, _CORNER)
    pen.box(BODY, (left, top + 1.2, width, height - 1.2), _CORNER)
    # This is the slot for a lanyard.
    pen.box(blend(BODY, "white", 0.3), (MIDDLE - 16, 9.8, 32, 4.5), 2.25)
    pen.box(DESK, (MIDDLE - 16, 9, 32, 4.5), 2.25)
    for x in (left + 13, left + width - 13):
        for y in (top + 13, top + height - 12):
            pen.disc(SHADE, (x, y), 3)
            pen.disc("#d9b45b", (x, y), 2.3)
            pen.line("#7d6428", (x - 1.2, y + 1.2), (x + 1.2, y - 1.2), 0.8)


def _draw_bezel(pen: Pen) -> None:
    left, top, width, height = SCREEN
    # The bezel is deeper at the bottom, where the lights sit.
    pen.box(blend(BODY, "white", 0.3), (left - 6, top - 5, width + 12, height + 28), 7)
    pen.box(BEZEL, (left - 6, top - 6, width + 12, height + 28), 7)
    pen.box("black", (left - 1, top - 1, width + 2, height + 2), 1)


def _draw_badge(pen: Pen, board: Board) -> None:
    """Draws the game's name, under a shell that bounces twice."""
    path = [(16.0, 139.0), (27.0, 128.0), (40.0, 141.0), (53.0, 128.0)]
    for start, end in zip(path, path[1:], strict=False):
        for step in range(5):
            x, y = pygame.Vector2(start).lerp(end, step / 5)
            pen.disc(INK, (x, y), 0.7)
    pen.disc(GOLD, path[-1], 2.4)
    pen.text(SHADE, (36, 150.7), 12.5, "RICOCHET")
    pen.text(INK, (36, 150), 12.5, "RICOCHET")
    pen.text(blend(BODY, "white", 0.65), (36, 158), 7, board.title)


def _draw_grille(pen: Pen) -> None:
    for row in range(-2, 3):
        holes = 5 - abs(row)
        for hole in range(holes):
            x, y = 267 + (hole - (holes - 1) / 2) * 5.5, 143 + row * 4.8
            pen.disc(blend(BODY, "white", 0.3), (x, y + 0.5), 1.5)
            pen.disc(blend(BODY, "black", 0.7), (x, y), 1.5)


def _draw_legend(pen: Pen, legend: Legend, top: float) -> None:
    """Draws one centred row of key caps, each group followed by what it does."""
    # A piece has its words, the colour of its cap if it has one, and the colour of its letters.
    pieces: list[tuple[str, str, str]] = []
    for caps, words, colour in legend:
        pieces += [(cap, _CAP, INK) for cap in caps]
        pieces.append((words, colour, DESK if colour else MUTED))
    widths = [pen.width_of(_LEGEND_TEXT, words) + 4 for words, _, _ in pieces]
    gaps = [1 if cap == _CAP else 2.5 for _, cap, _ in pieces]
    whole = sum(widths) + sum(gaps[:-1])
    # Keys with long names may need smaller letters.
    share = min(1, _BODY_FRAME[2] / whole)
    left = MIDDLE - share * whole / 2
    for (words, cap, ink), width, gap in zip(pieces, widths, gaps, strict=True):
        width *= share
        if cap:
            pen.box("#0c0e14", (left, top + 1, width, 8), 2)
            pen.box(cap, (left, top, width, 8), 2)
        pen.text(ink, (left + width / 2 - (not cap), top + 4.2), share * _LEGEND_TEXT, words)
        left += width + share * gap
