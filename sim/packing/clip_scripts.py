"""For each upgrade, a few seconds of play that show it on its card. `clips` records them."""

from collections.abc import Sequence
from typing import NamedTuple

from game.physics.headings import EAST, QUARTER_TURN, WEST
from game.physics.units import NEVER
from game.rules import upgrades
from game.rules.commands import FIRE, FORWARD, LEFT, MINE

_PLAYER, _FOE, _OTHER_FOE = range(3)
_EAST, _WEST = EAST * QUARTER_TURN, WEST * QUARTER_TURN


class Move(NamedTuple):
    """From `tick` on, a tank is given a command for `ticks` ticks."""

    tick: int
    command: int
    ticks: int = 1
    tank: int = _PLAYER


class Script(NamedTuple):
    ticks: int
    # A start is x and y in pixels, and a heading. The player's is followed by one or two foes'.
    starts: Sequence[tuple[int, int, int]]
    moves: Sequence[Move] = (Move(10, FIRE),)
    # At this tick the player's next tank lands.
    lands_at: int = NEVER


_FACE_OFF = [(44, 20, _EAST), (110, 20, _WEST)]
_FOE_FIRES = Move(5, FIRE, tank=_FOE)
_BANK_SHOT = Script(150, [(30, 28, 20), (117, 30, _WEST)])
_SCRIPTS = {
    upgrades.FORK: Script(140, [*_BANK_SHOT.starts, (104, 6, _WEST)]),
    upgrades.SLINGSHOT: Script(140, [(14, 30, 14), (126, 29, _WEST)]),
    upgrades.SKEWER: Script(105, [(30, 20, _EAST), (80, 20, _WEST), (112, 20, _WEST)]),
    upgrades.DASH: Script(
        135,
        [(60, 20, _EAST), (134, 20, _WEST)],
        [_FOE_FIRES, Move(42, FORWARD | MINE, 2), Move(70, FIRE)],
    ),
    upgrades.TAIL_GUN: Script(
        100, [(80, 20, _EAST), (140, 20, _WEST), (20, 7, _EAST)], [Move(20, FIRE)]
    ),
    upgrades.TRIDENT: Script(
        100, [(50, 20, _EAST), (92, 6, _WEST), (92, 34, _WEST)], [Move(20, FIRE)]
    ),
    upgrades.SHRAPNEL: Script(120, [(30, 20, _EAST), (84, 20, _WEST), (120, 30, _WEST)]),
    upgrades.SHOCKWAVE: Script(
        160,
        [(20, 30, 25), (150, 8, _WEST), (146, 20, _WEST)],
        [Move(10, FIRE), Move(25, FORWARD, 135, _FOE), Move(25, FORWARD, 135, _OTHER_FOE)],
    ),
    upgrades.TURNCOAT: Script(110, _FACE_OFF, [_FOE_FIRES, Move(25, FIRE)]),
    upgrades.SIGHTS: Script(
        185,
        [(30, 28, _EAST), (117, 30, _WEST)],
        [Move(15, LEFT, 4), Move(30, LEFT, 4), Move(45, LEFT, 4), Move(70, FIRE)],
    ),
    upgrades.PLATING: Script(170, _FACE_OFF, [_FOE_FIRES, Move(80, FIRE)]),
    upgrades.BOUNTY: Script(
        150, [(30, 20, _EAST), (130, 20, _WEST)], [Move(25, FORWARD, 45), Move(80, FIRE, 30)]
    ),
    upgrades.SPARE_TANK: Script(195, _FACE_OFF, [_FOE_FIRES, Move(110, FIRE)], lands_at=95),
    upgrades.MAGNUM: Script(
        115,
        [(16, 10, _EAST), (144, 10, _WEST), (16, 30, _EAST)],
        [Move(10, FIRE), Move(10, FIRE, tank=_OTHER_FOE)],
    ),
    upgrades.ARMOUR: Script(170, _FACE_OFF, [_FOE_FIRES, Move(80, FIRE)]),
    upgrades.TURBO: Script(
        160,
        [(10, 11, _EAST), (10, 29, _EAST)],
        [Move(10, FORWARD, 130), Move(10, FORWARD, 130, _FOE)],
    ),
    upgrades.PURIST: Script(
        190,
        [(30, 28, _EAST), (115, 28, _WEST)],
        [Move(10, FIRE), Move(50, LEFT, 12), Move(75, FIRE)],
    ),
}


def script_of(upgrade: int) -> Script:
    """An upgrade that has no script of its own is shown with a plain bank shot."""
    return _SCRIPTS.get(upgrade, _BANK_SHOT)
