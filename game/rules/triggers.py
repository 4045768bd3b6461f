"""What a tank's two triggers do, and what it gains from a crate."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.physics.flight import launch
from game.rules import events
from game.rules.commands import FIRE, MINE
from game.rules.shell import gain_of
from game.rules.weapons import BURSTS, MINES, SHIELD, STEERS

if TYPE_CHECKING:
    from game.physics.path import Path
    from game.rules.shell import Shell
    from game.rules.tank import Tank
    from game.rules.weapons import Item, Shot
    from game.rules.world import World


def equip(tank: Tank, item: Item) -> None:
    tank.last_item = item
    if item is SHIELD:
        tank.shield = True
    elif item is MINES:
        tank.mines = item.rounds
    else:
        tank.weapon = item
        tank.rounds = item.rounds


def next_shot(tank: Tank) -> Shot:
    """Returns the shot that a press of the trigger would fire."""
    return tank.weapon and tank.weapon.shot or tank.spec.shot


def next_bounce_limit(tank: Tank) -> int:
    return tank.spec.bounces if tank.weapon is None else next_shot(tank).bounces


def predict_shot(path: Path, tank: Tank, heading: int) -> None:
    """Begins the path that the tank's next shot would take along a heading."""
    launch(path, tank.x, tank.y, heading, next_shot(tank).speed)
    path.begin(gain_of(tank))


def use_triggers(world: World, tank: Tank, command: int, pressed: int) -> None:
    if pressed & MINE:
        dashed = tank.upgrades is not None and tank.upgrades.dash(world, command)
        if tank.mines and not dashed:
            world.lay_mine(tank)
    if tank.charged_at:
        if world.tick >= tank.charged_at:
            tank.charged_at = 0
            shoot(world, tank, tank.last_shot, tank.heading)
    elif tank.guiding:
        if pressed & FIRE:
            # A second press bursts a frag, and leaves a steered missile to fly on.
            if tank.guiding.shot.behaviour == BURSTS:
                world.shells.spend(world, tank.guiding)
            tank.guiding = None
    elif (
        pressed & FIRE
        or tank.wants_shot
        or (command & FIRE and tank.weapon and tank.weapon.repeat_ticks)
    ):
        # A press during the reload is kept, so that no tap is lost.
        tank.wants_shot = world.tick < tank.ready_at and (tank.wants_shot or pressed & FIRE > 0)
        if world.tick >= tank.ready_at:
            if tank.weapon:
                _fire_weapon(world, tank, tank.weapon)
            else:
                _fire_own_shell(world, tank)


def _fire_own_shell(world: World, tank: Tank) -> None:
    if tank.shells <= 0:
        world.events.add(events.EMPTY, tank.x, tank.y, tank)
        return
    shell = shoot(world, tank, tank.spec.shot, tank.heading)
    if tank.upgrades is not None:
        tank.upgrades.after_shot(world, shell)


def _fire_weapon(world: World, tank: Tank, weapon: Item) -> None:
    shot = next_shot(tank)
    if weapon.charge_ticks:
        tank.last_shot = shot
        tank.charged_at = world.tick + weapon.charge_ticks
        world.events.add(events.CHARGE, tank.x, tank.y)
    else:
        stray = world.rng.spread(weapon.scatter) if weapon.scatter else 0
        shell = shoot(world, tank, shot, tank.heading + stray)
        if shot.behaviour == BURSTS or shot.behaviour == STEERS:
            tank.guiding = shell
        if weapon.repeat_ticks:
            tank.ready_at = world.tick + weapon.repeat_ticks
    tank.rounds -= 1
    if not tank.rounds:
        tank.weapon = None


def shoot(world: World, tank: Tank, shot: Shot, heading: int) -> Shell:
    tank.shots_fired += 1
    tank.last_shot = shot
    tank.ready_at = world.tick + tank.spec.reload
    world.events.add(events.SHOT, tank.x, tank.y, tank)
    return world.shells.fire(world, tank, shot, tank.x, tank.y, heading)
