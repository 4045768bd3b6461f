"""The dangers near one tank, each as a circle moving in a straight line for a while."""

from __future__ import annotations

from micropython import const

from game.physics.circle import meeting

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.rules.tank import Tank

SAFE = const(999)
_MOST = const(5)
# About as far as a tank gets in one dodge.
_NEAR = const(16 * 256)
_FIELDS = const(7)


class Hazards:
    """Times count from `tick`."""

    def __init__(self, tank: Tank) -> None:
        self._tank = tank
        self._numbers = [0] * (_MOST * _FIELDS)
        self.count = self.tick = 0

    def add(self, start: int, end: int, x: int, y: int, vx: int, vy: int, reach: int) -> None:
        """Notes a danger that is at x, y at its start, if it comes near."""
        tank = self._tank
        if meeting(x - tank.x, y - tank.y, vx, vy, end - start, reach + _NEAR) < 0:
            return
        numbers = self._numbers
        at = self.count * _FIELDS
        if self.count < _MOST:
            self.count += 1
        else:
            at = self._latest()
            if numbers[at] <= start:
                return
        numbers[at] = start
        numbers[at + 1] = end
        numbers[at + 2] = x - vx * start
        numbers[at + 3] = y - vy * start
        numbers[at + 4] = vx
        numbers[at + 5] = vy
        numbers[at + 6] = reach

    def first_hit(self, start: int, end: int, x: int, y: int, vx: int, vy: int) -> int:
        """When a tank that is at x, y at `start`, and moves until `end`, is hit; or SAFE."""
        numbers = self._numbers
        x -= vx * start
        y -= vy * start
        first = SAFE
        at = self.count * _FIELDS
        while at:
            at -= _FIELDS
            since = numbers[at] if numbers[at] > start else start
            until = numbers[at + 1] if numbers[at + 1] < end else end
            if since <= until and since < first:
                closing_x = numbers[at + 4] - vx
                closing_y = numbers[at + 5] - vy
                dx = numbers[at + 2] - x + closing_x * since
                dy = numbers[at + 3] - y + closing_y * since
                when = meeting(dx, dy, closing_x, closing_y, until - since, numbers[at + 6])
                if when >= 0 and since + when < first:
                    first = since + when
        return first

    def _latest(self) -> int:
        latest = 0
        at = _FIELDS
        while at < _MOST * _FIELDS:
            if self._numbers[at] > self._numbers[latest]:
                latest = at
            at += _FIELDS
        return latest
