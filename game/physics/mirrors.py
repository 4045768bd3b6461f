"""The bounce resolver's part for mirrors, which lie along a diagonal of their tile.

Positions here are measured from the middle of a tile. A mirror's *slope* is 1 if it falls to the
right and -1 if it rises, so the sign of `x - slope * y` says on which *side* of it a point is.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.physics.circles import MISS
from game.physics.tilemap import STRIDE, cell_at, left_of, top_of
from game.physics.tiles import FALLING, MIRROR, PIT, STRUCK, TURNING
from game.physics.units import HALF_TILE, TILE, TILE_SHIFT, WITHIN_TILE

if TYPE_CHECKING:
    from game.physics.flight import Flight

# A step reports what happened in it with these bits.
BOUNCED = 1
MET_MIRROR = 2
TURNED_MIRROR = 4

# This is the least move that keeps a position odd.
_NUDGE = 2


def step_among_mirrors(flight: Flight, tiles: bytearray, x: int, y: int) -> int:
    """Flies one step from x, y, a tile at a time. Each bounce reflects the step's end.

    The point leaves a tile only by an edge on its own side of the mirror, so it cannot leak.
    """
    cell = cell_at(x, y)
    x = _from_middle(x)
    y = _from_middle(y)
    side = x - _slope(tiles[cell]) * y
    vx = flight.vx
    vy = flight.vy
    x += vx
    y += vy
    # Exactly through a corner, the point is taken to be a hair ahead in x, until a mirror swaps
    # the axes.
    x_leads = 1
    report = 0
    while True:
        # These say by which edge the point leaves the tile. Both are 0 if it stays.
        sideways = (x + HALF_TILE) >> TILE_SHIFT
        upright = (y + HALF_TILE) >> TILE_SHIFT
        if sideways and upright:
            if (abs(x) - HALF_TILE) * abs(vy) + x_leads > (abs(y) - HALF_TILE) * abs(vx):
                upright = 0
            else:
                sideways = 0
        tile = tiles[cell]
        if tile & MIRROR:
            slope = _slope(tile)
            end_side = sideways - slope * upright or x - slope * y
            if end_side * side < 0:
                x, y = slope * y, slope * x
                vx, vy = slope * vy, slope * vx
                x_leads ^= 1
                report |= BOUNCED | MET_MIRROR
                if tile & TURNING:
                    tiles[cell] = tile | STRUCK
                continue
            if not end_side:
                # A point that rested on the mirror would have no side, so it stops just short.
                nudge = _NUDGE if side > 0 else -_NUDGE
                if x * nudge < 0:
                    x += nudge
                else:
                    y -= slope * nudge
        if not (sideways or upright):
            break
        if tile & MIRROR and turn_if_struck(tiles, cell):
            report |= TURNED_MIRROR
        beyond = cell + sideways + upright * STRIDE
        x -= sideways * TILE
        y -= upright * TILE
        if not PIT < tiles[beyond] < MIRROR:
            cell = beyond
            sideways = -sideways
            upright = -upright
        elif sideways:
            x = -x
            vx = -vx
            report |= BOUNCED
        else:
            y = -y
            vy = -vy
            report |= BOUNCED
        side = sideways - _slope(tiles[cell]) * upright
    flight.x = left_of(cell) + HALF_TILE + x
    flight.y = top_of(cell) + HALF_TILE + y
    flight.vx = vx
    flight.vy = vy
    return report


def steps_before_mirror(tiles: bytearray, cell: int, x: int, y: int, vx: int, vy: int) -> int:
    """How many steps a moving point takes short of the mirror in a cell, or MISS."""
    slope = _slope(tiles[cell])
    x -= left_of(cell) + HALF_TILE
    side = x - slope * (y - top_of(cell) - HALF_TILE)
    drift = vx - slope * vy
    # The point crosses the mirror's line after -side / drift steps, and perhaps within the tile.
    if side * drift < 0 and abs(x * drift - vx * side) <= HALF_TILE * abs(drift):
        return (abs(side) - 1) // abs(drift)
    return MISS


def turn_if_struck(tiles: bytearray, cell: int) -> bool:
    """A mirror turns once the shot is out of its way, or it would strike that shot again."""
    is_struck = tiles[cell] >= MIRROR | STRUCK
    if is_struck:
        tiles[cell] = MIRROR + TURNING + (0 if tiles[cell] & FALLING else FALLING)
    return is_struck


def _slope(tile: int) -> int:
    return 1 if tile & FALLING else -1


def _from_middle(position: int) -> int:
    return (position & WITHIN_TILE) - HALF_TILE
