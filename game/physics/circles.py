"""The circle test, which decides every hit."""

MISS = -1


def overlaps(dx: int, dy: int, reach: int) -> bool:
    """Says whether two circles overlap, given their offset and the sum of their radii."""
    # The box comes first: it keeps the squares below 2**30, past which the board allocates.
    return -reach < dx < reach and -reach < dy < reach and dx * dx + dy * dy < reach * reach


def meeting(dx: int, dy: int, vx: int, vy: int, ticks: int, reach: int) -> int:
    """Returns the tick at which a moving circle overlaps a still one most, or else MISS."""
    closing = -(dx * vx + dy * vy)
    when = 0
    if closing > 0:
        speed_squared = vx * vx + vy * vy
        when = (closing + (speed_squared >> 1)) // speed_squared
        if when > ticks:
            when = ticks
    return when if overlaps(dx + vx * when, dy + vy * when, reach) else MISS
