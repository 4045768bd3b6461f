"""The dangers near one tank, and how a move would fare against them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.physics.circles import MISS, meeting
from game.physics.units import NEVER, PIXEL, PIXEL_SHIFT

if TYPE_CHECKING:
    from game.physics.bodies import Body

SAFE = NEVER
_MAX_HAZARDS = 4
# A tank gets about this far in one dodge.
_DODGE_RANGE = 16 * PIXEL
# Missing a danger's centre by a pixel more is worth this many ticks of delay.
_TICKS_PER_PIXEL = 8


class Hazard:
    """A circle that moves straight from x, y between two ticks."""

    def __init__(self) -> None:
        self.start = self.end = 0
        self.x = self.y = self.vx = self.vy = 0
        # A tank is hit if its centre comes this near to the hazard's.
        self.reach = 0


class Hazards:
    """The first `count` of the `pool` are the soonest hazards that have been noted."""

    def __init__(self) -> None:
        self.pool = [Hazard() for _ in range(_MAX_HAZARDS)]
        self.count = 0

    def note(
        self, tank: Body, start: int, end: int, x: int, y: int, vx: int, vy: int, reach: int
    ) -> None:
        """Keeps a danger that comes near. If the pool is full, it replaces a later danger."""
        if meeting(x - tank.x, y - tank.y, vx, vy, end - start, reach + _DODGE_RANGE) == MISS:
            return
        if self.count < _MAX_HAZARDS:
            hazard = self.pool[self.count]
            self.count += 1
        else:
            hazard = self.pool[0]
            for other in self.pool:
                if other.start > hazard.start or (
                    other.start == hazard.start and other.end > hazard.end
                ):
                    hazard = other
            if start > hazard.start:
                return
        hazard.start = start
        hazard.end = end
        hazard.x = x
        hazard.y = y
        hazard.vx = vx
        hazard.vy = vy
        hazard.reach = reach

    def safety(self, start: int, end: int, x: int, y: int, vx: int, vy: int) -> int:
        """Rates a move from x, y: SAFE, or else higher the later and the wider its worst hit."""
        worst = SAFE
        for number in range(self.count):
            hazard = self.pool[number]
            since = hazard.start
            if since <= end and start <= hazard.end:
                tick = since if since > start else start
                dx = hazard.x + hazard.vx * (tick - since) - x - vx * (tick - start)
                dy = hazard.y + hazard.vy * (tick - since) - y - vy * (tick - start)
                closing_x = hazard.vx - vx
                closing_y = hazard.vy - vy
                ticks = min(hazard.end, end) - tick
                when = meeting(dx, dy, closing_x, closing_y, ticks, hazard.reach)
                # A hazard that is already drawing away has had its chance.
                if when > 0 or (not when and (since > start or not (closing_x or closing_y))):
                    miss = abs(dx + closing_x * when) + abs(dy + closing_y * when)
                    worst = min(worst, tick + when + (miss * _TICKS_PER_PIXEL >> PIXEL_SHIFT))
        return worst
