"""The pictures of what moves or glows on the handheld: its buttons, stick and lights."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache, partial

import pygame

from sim.firmware.boards import BITS, Board
from sim.firmware.pins import Colour
from sim.window.casing import BEZEL, BODY, GOLD, INK, MIDDLE, SHADE
from sim.window.pen import Frame, Pen, Point, blend

_DIRECTIONS = {"UP": (0, -1), "DOWN": (0, 1), "LEFT": (-1, 0), "RIGHT": (1, 0)}
_PAD = (36, 84)
_ARM = 14
_RUBBER = "#272c3b"
_TRAVEL = 1.6
_LIGHT_PITCH = 18


@dataclass(frozen=True)
class Part:
    frame: Frame
    # A click on each of these spots presses one of the part's buttons.
    spots: tuple[tuple[int, Point], ...]
    draw: Callable[[Pen, int], None]

    @property
    def buttons(self) -> int:
        return sum(bit for bit, _ in self.spots)


def parts_of(board: Board) -> list[Part]:
    x, y = _PAD
    arms = [(BITS[name], (x + dx * _ARM, y + dy * _ARM)) for name, (dx, dy) in _DIRECTIONS.items()]
    parts = [Part((x - 27, y - 27, 54, 54), tuple(arms), _stick if board.has_stick else _cross)]
    for name, draw, (x, y), (width, height) in (
        ("A", partial(_round_button, "#ef5d60"), (281, 72), (26, 26)),
        ("B", partial(_round_button, GOLD), (255, 96), (26, 26)),
        ("SELECT", _small_button, (36, 35), (30, 24)),
        ("START", _small_button, (268, 35), (30, 24)),
    ):
        frame = (x - width // 2, y - height // 2, width, height)
        parts.append(Part(frame, ((BITS[name], (x, y)),), partial(draw, name, (x, y))))
    return parts


@lru_cache(maxsize=64)
def part_picture(part: Part, held: int, scale: int) -> pygame.Surface:
    pen = Pen(part.frame, scale, BODY)
    part.draw(pen, held)
    return pen.picture()


def light_frame(index: int, count: int) -> Frame:
    return MIDDLE + (2 * index - count) * _LIGHT_PITCH // 2, 155, _LIGHT_PITCH, _LIGHT_PITCH


@lru_cache(maxsize=256)
def light_picture(colour: Colour, scale: int) -> pygame.Surface:
    pen = Pen((0, 0, _LIGHT_PITCH, _LIGHT_PITCH), scale, BEZEL)
    middle = _LIGHT_PITCH / 2
    centre = middle, middle
    # A NeoPixel at a tenth of its power already dazzles.
    glow = min(1.0, (max(colour) / 40) ** 0.4)
    hue = [channel * 255 // (max(colour) or 1) for channel in colour]
    for ring in range(12):
        pen.disc(blend(BEZEL, hue, glow * (ring / 14) ** 2.5), centre, middle - ring * 0.45)
    pen.box(blend("#0d0f15", hue, glow * 0.7), (middle - 3.6, middle - 3.6, 7.2, 7.2), 1.4)
    pen.disc(blend("#2c3242", hue, glow), centre, 2.8)
    pen.disc(blend("#394055", blend(hue, "white", 0.8), glow), centre, 1.5)
    return pen.picture()


def _cross(pen: Pen, held: int) -> None:
    x, y = _PAD
    pen.disc(blend(BODY, "black", 0.16), _PAD, 26)
    for colour, drop in (("#11141c", _TRAVEL), (_RUBBER, 0)):
        pen.box(colour, (x - 21, y - 7.5 + drop, 42, 14), 3)
        pen.box(colour, (x - 7, y - 21.5 + drop, 14, 42), 3)
    pen.disc("#1d212d", (x, y - 0.5), 3.5)
    for name, (dx, dy) in _DIRECTIONS.items():
        middle = x + dx * _ARM, y - 0.5 + dy * _ARM
        if held & BITS[name]:
            pen.box("#11141c", (middle[0] - 7, middle[1] - 7, 14, 14), 3)
        _arrow(pen, name, middle, held)


def _stick(pen: Pen, held: int) -> None:
    pen.disc(blend(BODY, "black", 0.16), _PAD, 26)
    pen.disc("#11141c", _PAD, 16)
    x, y = _PAD
    for name, (dx, dy) in _DIRECTIONS.items():
        _arrow(pen, name, (_PAD[0] + dx * 21, _PAD[1] + dy * 21), held)
        if held & BITS[name]:
            x, y = x + 5 * dx, y + 5 * dy
    pen.disc("#4a536c", (x, y), 12)
    pen.disc(_RUBBER, (x, y + 0.6), 11.4)
    pen.disc("#343b4f", (x, y + 0.6), 7.5)


def _arrow(pen: Pen, name: str, middle: Point, held: int) -> None:
    (x, y), (dx, dy) = middle, _DIRECTIONS[name]
    corners = [(x + 2.6 * dx, y + 2.6 * dy)]
    corners += [(x - 2 * dx + side * dy, y - 2 * dy + side * dx) for side in (-3, 3)]
    pen.polygon(GOLD if held & BITS[name] else "#8891ab", corners)


def _round_button(colour: str, name: str, centre: Point, pen: Pen, held: int) -> None:
    x, y = centre
    top = y + 0.6 - (0 if held else _TRAVEL)
    face = blend(colour, "white", 0.55) if held else pygame.Color(colour)
    pen.disc(SHADE, (x, y + 0.3), 12)
    pen.disc(blend(colour, "black", 0.45), (x, y + 0.6), 10.4)
    pen.disc(blend(face, "white", 0.4), (x, top), 10.4)
    pen.disc(face, (x, top + 0.4), 10)
    pen.text(blend(colour, "black", 0.6), (x, top + 0.8), 15, name)


def _small_button(name: str, centre: Point, pen: Pen, held: int) -> None:
    x, y = centre
    pen.box(SHADE, (x - 12, y - 5, 24, 9.6), 4.8)
    pen.box("#11141c", (x - 10.6, y - 3.2, 21.2, 6.6), 3.3)
    top = y - 3.2 - (0 if held else _TRAVEL)
    pen.box(GOLD if held else "#3a4257", (x - 10.6, top, 21.2, 6.6), 3.3)
    pen.text(INK, (x, y + 8.8), 6.5, name)
