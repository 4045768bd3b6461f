"""While play is frozen, the fatal shot's path is drawn back through its bounces, then wiped."""

# compiler: set-up dots

from __future__ import annotations

from typing import TYPE_CHECKING

from game.rules.trail import new_trail, point_x, point_y, points_in
from game.view.dots import Shape
from game.view.geometry import HUD_HEIGHT

if TYPE_CHECKING:
    from game.view.dots import Dots

_ALONG = Shape(image=12, side=3)
_AT_BOUNCE = Shape(image=13, side=4)
_MAX_STAMPS = 48
_MIN_GAP_PIXELS = 5
_STAMPS_PER_FRAME = 7
# Wiping the trail takes this many frames.
WIPING_FRAMES = 3
_WIPES_PER_FRAME = _MAX_STAMPS // WIPING_FRAMES
# A stamp is x, y and whether it marks a bounce.
_STAMP_FIELDS = 3


class KillTrail:
    """One dot is stamped along the path. Nothing moves meanwhile, so the stamps stay."""

    def __init__(self, dots: Dots, dot: int) -> None:
        self._dots = dots
        self._dot = dot
        self._stamps = bytearray(_STAMP_FIELDS * _MAX_STAMPS)
        self._trail = new_trail()
        self._frames = self._planned = self._shown = 0

    def begin(self, trail: bytearray) -> None:
        self._trail = trail
        self._frames = self._planned = self._shown = 0

    def _plan(self) -> None:
        trail = self._trail
        legs = points_in(trail) - 1
        length = 0
        for leg in range(legs):
            length += _leg_length(trail, leg)
        gap = max(_MIN_GAP_PIXELS, 1 + length // (_MAX_STAMPS - legs))
        for leg in range(legs):
            x = point_x(trail, leg)
            y = point_y(trail, leg)
            dx = point_x(trail, leg + 1) - x
            dy = point_y(trail, leg + 1) - y
            stamps = _leg_length(trail, leg) // gap or 1
            for number in range(1, stamps + 1):
                at = _STAMP_FIELDS * self._planned
                self._planned += 1
                self._stamps[at] = x + dx * number // stamps
                self._stamps[at + 1] = y + dy * number // stamps + HUD_HEIGHT
                self._stamps[at + 2] = number == stamps and leg < legs - 1

    def draw(self) -> None:
        self._frames += 1
        # The frame of the kill is busy enough.
        if self._frames == 2:
            self._plan()
        end = min(self._shown + _STAMPS_PER_FRAME, self._planned)
        for number in range(self._shown, end):
            self._paint(number, True)
        self._shown = end

    def wipe(self) -> bool:
        """Wipes a frame's share, and returns whether any stamps are left."""
        self._planned = max(0, self._shown - _WIPES_PER_FRAME)
        for number in range(self._planned, self._shown):
            self._paint(number, False)
        self._shown = self._planned
        return self._shown > 0

    def _paint(self, number: int, stamped: bool) -> None:
        at = _STAMP_FIELDS * number
        shape = _AT_BOUNCE if self._stamps[at + 2] else _ALONG
        left = self._stamps[at] - shape.side // 2
        top = self._stamps[at + 1] - shape.side // 2
        self._dots.set_shape(self._dot, shape)
        self._dots.stamp(self._dot, left, top, stamped)


def _leg_length(trail: bytearray, leg: int) -> int:
    return max(
        abs(point_x(trail, leg + 1) - point_x(trail, leg)),
        abs(point_y(trail, leg + 1) - point_y(trail, leg)),
    )
