"""The bits of a command: all that a player or a driver can tell a tank in one tick."""

from micropython import const

from game.physics.headings import turn_between

FORWARD = const(1)
BACK = const(2)
LEFT = const(4)
RIGHT = const(8)
# With LEFT or RIGHT: a step and a half a tick instead of one.
QUICK = const(16)
FIRE = const(32)
MINE = const(64)
GEARS = const(FORWARD | BACK)
TURNS = const(LEFT | RIGHT)


def turn_to(heading: int, goal: int) -> int:
    """The command that turns towards a heading without overshooting it."""
    turn = turn_between(heading, goal)
    if turn > 0:
        return RIGHT | QUICK if turn > 1 else RIGHT
    if turn < 0:
        return LEFT | QUICK if turn < -1 else LEFT
    return 0
