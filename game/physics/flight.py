"""The bounce resolver: a point that flies straight and is mirrored by walls, exactly.

Positions are odd and velocities even, so a point never rests on a tile's edge. A step is shorter
than a tile, so it crosses at most one edge on each axis.
"""

from game.physics.circles import MISS
from game.physics.headings import across, down
from game.physics.mirrors import BOUNCED, step_among_mirrors, steps_before_mirror
from game.physics.tilemap import STRIDE, cell_at
from game.physics.tiles import MIRROR, PIT
from game.physics.units import PIXEL, TILE, TILE_SHIFT, WITHIN_TILE

# With a longer step than this, a shot could skip through a tank.
MAX_STEP = 5 * PIXEL // 2
# A tank is always further than this from a wall, so a shot never starts in or beyond the wall.
_MUZZLE = 5 * PIXEL // 2
# A line of sight is walked in this many steps.
_SIGHT_STEPS = 32
_GAIN_UNIT = 16


class Flight:
    """A shell, or a `Path` that foretells one."""

    def __init__(self) -> None:
        self.x = self.y = 1
        self.vx = self.vy = 0
        self.bounces = 0


def launch(flight: Flight, x: int, y: int, heading: int, speed: int) -> None:
    """Starts a flight from a tank whose centre is at x, y."""
    flight.x = (x + across(heading, _MUZZLE)) | 1
    flight.y = (y + down(heading, _MUZZLE)) | 1
    flight.vx = across(heading, speed)
    flight.vy = down(heading, speed)
    flight.bounces = 0


def step(flight: Flight, tiles: bytearray, gain: int = 0) -> int:
    """Flies one step, and reports it with bits such as BOUNCED, or 0 if it met nothing.

    A bounce adds `gain` sixteenths to its speed. Several in one step count as one.
    """
    report = _move(flight, tiles)
    if report & BOUNCED:
        flight.bounces += 1
        if gain:
            _speed_up(flight, gain)
    return report


def _move(flight: Flight, tiles: bytearray) -> int:
    x = flight.x
    y = flight.y
    cell = cell_at(x, y)
    if tiles[cell] >= MIRROR:
        return step_among_mirrors(flight, tiles, x, y)
    vx = flight.vx
    vy = flight.vy
    new_x = flight.x = x + vx
    new_y = flight.y = y + vy
    # These are the changes of cell on each axis.
    sideways = (new_x >> TILE_SHIFT) - (x >> TILE_SHIFT)
    upright = ((new_y >> TILE_SHIFT) - (y >> TILE_SHIFT)) * STRIDE
    if sideways and upright:
        # Both edges are crossed. Whichever comes first decides which tile lies past the second.
        # `lead` is below 0 if that is the edge in x, and 0 exactly through the corner.
        lead = ((_edge(x, new_x) - x) * vy - (_edge(y, new_y) - y) * vx) * sideways * upright
        flip_x = tiles[cell + sideways] > PIT
        flip_y = tiles[cell + upright] > PIT
        wall_beyond = tiles[cell + sideways + upright] > PIT
        if lead < 0:
            flip_y = flip_y if flip_x else wall_beyond
        elif lead > 0:
            flip_x = flip_x if flip_y else wall_beyond
        elif not (flip_x or flip_y):
            flip_x = flip_y = wall_beyond
        if not (flip_x or flip_y):
            return 0
        met = tiles[cell + sideways] | tiles[cell + upright] | tiles[cell + sideways + upright]
    elif (sideways or upright) and (met := tiles[cell + sideways + upright]) > PIT:
        flip_x = sideways != 0
        flip_y = not flip_x
    else:
        return 0
    if met & MIRROR:
        return step_among_mirrors(flight, tiles, x, y)
    if flip_x:
        flight.x = 2 * _edge(x, new_x) - new_x
        flight.vx = -vx
    if flip_y:
        flight.y = 2 * _edge(y, new_y) - new_y
        flight.vy = -vy
    return BOUNCED


def _edge(start: int, end: int) -> int:
    """Returns the edge of a tile that lies between two positions on one axis."""
    return (end if end > start else start) & ~WITHIN_TILE


def _speed_up(flight: Flight, gain: int) -> None:
    scale = _GAIN_UNIT + gain
    # Each part is rounded to the nearest even number.
    vx = (flight.vx * scale + _GAIN_UNIT) // (2 * _GAIN_UNIT) * 2
    vy = (flight.vy * scale + _GAIN_UNIT) // (2 * _GAIN_UNIT) * 2
    if vx * vx + vy * vy <= MAX_STEP * MAX_STEP:
        flight.vx = vx
        flight.vy = vy


def clear_steps(tiles: bytearray, x: int, y: int, vx: int, vy: int) -> int:
    """Returns how many steps a moving point can surely take without a bounce."""
    cell = cell_at(x, y)
    if tiles[cell] >= MIRROR and (steps := steps_before_mirror(tiles, cell, x, y, vx, vy)) != MISS:
        return steps
    gap_x = x & WITHIN_TILE
    if vx > 0:
        gap_x = TILE - gap_x
        speed_x = vx
        sideways = 1
    else:
        speed_x = -vx
        sideways = -1
    gap_y = y & WITHIN_TILE
    if vy > 0:
        gap_y = TILE - gap_y
        speed_y = vy
        upright = STRIDE
    else:
        speed_y = -vy
        upright = -STRIDE
    # `lead` compares the times to the next edge on each axis, without dividing.
    lead = gap_x * speed_y - gap_y * speed_x
    lead_per_column = TILE * speed_y
    lead_per_row = TILE * speed_x
    while True:
        if lead < 0:
            cell += sideways
            if tiles[cell] > PIT:
                if tiles[cell] < MIRROR:
                    return gap_x // speed_x
                if (steps := steps_before_mirror(tiles, cell, x, y, vx, vy)) != MISS:
                    return steps
            gap_x += TILE
            lead += lead_per_column
        else:
            cell += upright
            # A flight exactly through a corner is left to `step`.
            if tiles[cell] > PIT or not lead:
                if tiles[cell] < MIRROR or not lead:
                    return gap_y // speed_y
                if (steps := steps_before_mirror(tiles, cell, x, y, vx, vy)) != MISS:
                    return steps
            gap_y += TILE
            lead -= lead_per_row


def in_sight(tiles: bytearray, x: int, y: int, dx: int, dy: int) -> bool:
    """Says whether no wall stands between a point and another at this offset."""
    vx = dx // (2 * _SIGHT_STEPS) * 2
    vy = dy // (2 * _SIGHT_STEPS) * 2
    return not (vx or vy) or clear_steps(tiles, x | 1, y | 1, vx, vy) >= _SIGHT_STEPS
