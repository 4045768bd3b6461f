"""Puts a boss into a level."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.physics.tilemap import ARENA_HEIGHT, ARENA_WIDTH
from game.rules.boss import Boss

if TYPE_CHECKING:
    from game.modes.siege import BossMaker
    from game.rules.bosses import BossPlan

# The level must have three tiles by three of room here.
_START_X = ARENA_WIDTH * 3 // 4
_START_Y = ARENA_HEIGHT // 2


def boss_maker(plan: BossPlan) -> BossMaker:
    return lambda number, health: Boss(number, plan, _START_X, _START_Y, health or plan.health)
