"""Draws smooth shapes and text, measured in pixels of the handheld's screen."""

from functools import lru_cache

import pygame
from pygame.typing import ColorLike

Point = tuple[float, float]
# A frame is left, top, width and height.
Frame = tuple[float, float, float, float]

# Shapes are drawn at least this fine, then shrunk, which smooths their edges.
_FINEST_SCALE = 8


@lru_cache(maxsize=16)
def font(pixels: int) -> pygame.Font:
    return pygame.Font(None, pixels)


def scaled(frame: Frame, scale: int) -> pygame.Rect:
    return pygame.Rect([round(length * scale) for length in frame])


def blend(first: ColorLike, second: ColorLike, share: float) -> pygame.Color:
    return pygame.Color(first).lerp(second, share)


class Pen:
    """Draws the part of the window that lies within `frame`."""

    def __init__(self, frame: Frame, scale: int, background: ColorLike) -> None:
        self._size = scaled(frame, scale).size
        self._origin = pygame.Vector2(frame[:2])
        self._fine = scale * -(-_FINEST_SCALE // scale)
        self._surface = pygame.Surface(scaled(frame, self._fine).size, depth=32)
        self._surface.fill(background)

    def box(self, colour: ColorLike, frame: Frame, radius: float = 0) -> None:
        rect = pygame.Rect(self._at(frame[:2]), scaled(frame, self._fine).size)
        pygame.draw.rect(self._surface, colour, rect, border_radius=round(radius * self._fine))

    def disc(self, colour: ColorLike, centre: Point, radius: float) -> None:
        pygame.draw.circle(self._surface, colour, self._at(centre), radius * self._fine)

    def polygon(self, colour: ColorLike, corners: list[Point]) -> None:
        pygame.draw.polygon(self._surface, colour, [self._at(corner) for corner in corners])

    def line(self, colour: ColorLike, start: Point, end: Point, width: float) -> None:
        thickness = round(width * self._fine)
        pygame.draw.line(self._surface, colour, self._at(start), self._at(end), thickness)

    def text(self, colour: ColorLike, centre: Point, size: float, words: str) -> None:
        picture = font(round(size * self._fine)).render(words, True, colour)
        self._surface.blit(picture, picture.get_rect(center=self._at(centre)))

    def width_of(self, size: float, words: str) -> float:
        return font(round(size * self._fine)).size(words)[0] / self._fine

    def picture(self) -> pygame.Surface:
        return pygame.transform.smoothscale(self._surface, self._size)

    def _at(self, point: Point) -> pygame.Vector2:
        return (point - self._origin) * self._fine
