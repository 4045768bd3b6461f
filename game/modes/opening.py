"""Which way tanks face when a round starts."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.physics.circles import MISS
from game.physics.headings import HEADINGS, WHOLE_TURN, heading_of
from game.physics.path import Path
from game.physics.tilemap import ARENA_HEIGHT, ARENA_WIDTH
from game.physics.units import PIXEL
from game.rules.shell import SHELL_RADIUS
from game.rules.triggers import foretell, next_bounce_limit, next_shot

if TYPE_CHECKING:
    from game.rules.tank import Tank

_MARGIN = PIXEL
# A shot that is square to a wall, or nearly, comes straight back. So it looks in strides, which
# reach every heading in the end.
_STRIDE = 3


def facing_inwards(x: int, y: int) -> int:
    return heading_of(ARENA_WIDTH // 2 - x, ARENA_HEIGHT // 2 - y)


# compiler: set-up rules
def safe_heading(tank: Tank, tiles: bytearray) -> int:
    """One near the tank's own along which a shot never comes back, or else comes back last."""
    path = Path()
    best = tank.heading
    longest = 0
    life = next_shot(tank).ticks
    for attempt in range(HEADINGS):
        turn = (attempt + 1) // 2 * (_STRIDE if attempt % 2 else -_STRIDE)
        heading = (tank.heading + turn) & WHOLE_TURN
        foretell(path, tank, heading, tiles)
        steps = _steps_until_back(path, tank, tiles, life)
        if steps >= life:
            return heading
        if steps > longest:
            best, longest = heading, steps
    return best


def _steps_until_back(path: Path, tank: Tank, tiles: bytearray, life: int) -> int:
    reach = tank.radius + SHELL_RADIUS + _MARGIN
    while path.start < life and path.bounces <= next_bounce_limit(tank):
        when = path.meets(tank, reach) if path.bounces else MISS
        if when != MISS:
            return path.start + when
        path.next_leg(tiles)
    return life
