"""Puts a boss into a level."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.physics.tilemap import ARENA_HEIGHT, ARENA_WIDTH
from game.rules.boss import Boss
from game.rules.bosses import BASTION, OVERLORD, PRISM, RAM

if TYPE_CHECKING:
    from game.modes.siege import BossMaker
    from game.rules.bosses import BossPlan

# The level must have three tiles by three of room here.
_START_X = ARENA_WIDTH * 3 // 4
_START_Y = ARENA_HEIGHT // 2
_ARCADE_BOSSES = (BASTION, RAM, PRISM)


def arcade_boss(number: int) -> BossMaker:
    """The first is number 0."""
    return boss_maker(_ARCADE_BOSSES[number % len(_ARCADE_BOSSES)])


def finale() -> BossMaker:
    return boss_maker(OVERLORD)


def boss_maker(plan: BossPlan) -> BossMaker:
    return lambda number, health: Boss(number, plan, _START_X, _START_Y, health or plan.health)
