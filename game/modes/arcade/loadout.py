"""Fits the player's tank with a run's upgrades."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.rules import upgrades
from game.rules.tank_specs import PLAYER, TankSpec
from game.rules.upgrade_effects import UpgradeEffects
from game.rules.weapons import SHELL, Shot

if TYPE_CHECKING:
    from game.rules.tank import Tank

_SIGHTS_SHELLS = 2
_MAGNUM_SHELLS = -2
# Speeds are in 256ths of a pixel a tick. A Magnum shell flies as far as a plain one, but sooner.
_MAGNUM_SPEED = 512
_ARMOUR_SPEED = -50
_TURBO_SPEED = 60
_TURBO_RELOAD_TICKS = 30


def fit_upgrades(tank: Tank, levels: bytearray, own_hits_stun: bool = False) -> None:
    """Call it before the tank's first tick."""
    spec = tank.spec = TankSpec(tank.spec.name, tank.spec.driver, mines=PLAYER.mines)
    if levels[upgrades.SIGHTS]:
        spec.shells += _SIGHTS_SHELLS
    if levels[upgrades.MAGNUM]:
        spec.shot = Shot(SHELL.name, _MAGNUM_SPEED, SHELL.ticks * SHELL.speed // _MAGNUM_SPEED)
        spec.shells += _MAGNUM_SHELLS
    if levels[upgrades.ARMOUR]:
        spec.armour = 1
        spec.speed += _ARMOUR_SPEED
    if levels[upgrades.TURBO]:
        spec.speed += _TURBO_SPEED
        spec.reload = _TURBO_RELOAD_TICKS
    tank.shells = spec.shells
    tank.armour = spec.armour
    tank.shield = levels[upgrades.PLATING] > 0
    tank.upgrades = UpgradeEffects(tank, levels, own_hits_stun)
