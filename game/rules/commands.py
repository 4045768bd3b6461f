"""The bits of a command: all that a player or a driver can tell a tank in one tick."""

from game.physics.headings import WHOLE_TURN, turn_between

FORWARD = 1
BACK = 2
LEFT = 4
RIGHT = 8
# QUICK makes LEFT or RIGHT turn a step and a half each tick instead of one step.
QUICK = 16
FIRE = 32
MINE = 64
# SPIN makes LEFT or RIGHT turn three steps each tick.
SPIN = 128

THROTTLE = FORWARD | BACK
TURNS = LEFT | RIGHT
TRIGGERS = FIRE | MINE

_SPIN_STEPS = 3


def turned(heading: int, command: int, tick: int) -> int:
    """Returns the heading after one tick of a command."""
    steps = _SPIN_STEPS if command & SPIN else 2 if command & QUICK and tick & 1 else 1
    if command & LEFT:
        heading -= steps
    if command & RIGHT:
        heading += steps
    return heading & WHOLE_TURN


def turn_to(heading: int, goal: int) -> int:
    """Returns the command that turns towards a heading without overshooting it."""
    turn = turn_between(heading, goal)
    if turn > 0:
        return RIGHT | QUICK if turn > 1 else RIGHT
    if turn < 0:
        return LEFT | QUICK if turn < -1 else LEFT
    return 0
