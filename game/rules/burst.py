"""Fragments that leave one a tick, as all at once would drop a frame."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.physics.headings import EIGHTH_TURN
from game.rules import events
from game.rules.weapons import FRAGMENT

if TYPE_CHECKING:
    from game.rules.tank import Tank
    from game.rules.world import World

_FRAGMENTS = 8
# So that eight fragments cover the circle in no visible order.
_TURN_BETWEEN = 3 * EIGHTH_TURN


class Burst:
    """Each tank has one."""

    def __init__(self, owner: Tank) -> None:
        self._owner = owner
        self._x = self._y = 0
        self.fragments = 0

    def start(self, world: World, x: int, y: int) -> None:
        world.events.add(events.BURST, x, y)
        self.fragments = _FRAGMENTS
        self._x = x
        self._y = y

    def step(self, world: World) -> None:
        self.fragments -= 1
        heading = self.fragments * _TURN_BETWEEN + (self._x >> 1)
        world.shells.release(world, self._owner, FRAGMENT, self._x, self._y, heading, 0)
