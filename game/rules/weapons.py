"""What a tank's two triggers do, and what it gains from a crate."""

from __future__ import annotations

from micropython import const

from game.rules import events
from game.rules.kinds import BULLET, FRAG, FRAGMENT, MINES, RAY, SHELL, SHIELD, STEERED
from game.rules.tank import FIRE, MINE

TYPE_CHECKING = const(0.0)
if TYPE_CHECKING:
    from game.rules.tank import Tank
    from game.rules.world import World

_BULLETS = const(12)
# From one bullet to the next.
_REPEAT_TICKS = const(5)
_BULLET_SPREAD = const(2)
# In a crate.
_MINES = const(3)
# Three eighths of a turn, so that eight fragments cover the circle in no visible order.
_TURN = const(48)
CHARGE_TICKS = const(44)


def equip(tank: Tank, item: int) -> None:
    if item == SHIELD:
        tank.shield = True
    elif item == MINES:
        tank.mines = _MINES
    else:
        tank.weapon = item
        tank.rounds = _BULLETS if item == BULLET else 1


def use_triggers(world: World, tank: Tank, command: int, pressed: int) -> None:
    if pressed & MINE and tank.mines:
        world.lay_mine(tank)
    if tank.charged_at:
        if world.tick >= tank.charged_at:
            tank.charged_at = 0
            shoot(world, tank, RAY, tank.heading)
    elif tank.guiding:
        if pressed & FIRE:
            # A second press bursts a frag, and leaves a steered missile to fly on.
            if tank.guiding.kind == FRAG:
                world.shells.spend(world, tank.guiding)
            tank.guiding = None
    elif pressed & FIRE or tank.wants_shot or (command & FIRE and tank.weapon == BULLET):
        # A press during the reload is kept, so that no tap is lost.
        tank.wants_shot = world.tick < tank.ready_at and (tank.wants_shot or pressed & FIRE > 0)
        if world.tick >= tank.ready_at:
            fire(world, tank)


def scatter(world: World, tank: Tank) -> None:
    """One fragment of a burst. They leave one a tick, as all at once would drop a frame."""
    tank.fragments -= 1
    heading = tank.fragments * _TURN + (tank.burst_x >> 1)
    shell = world.shells.fire(world, tank, FRAGMENT, tank.burst_x, tank.burst_y, heading & 127)
    # From the very spot: a muzzle's length ahead might be inside a wall.
    shell.x = tank.burst_x
    shell.y = tank.burst_y


def fire(world: World, tank: Tank) -> None:
    weapon = tank.weapon
    if weapon == SHELL:
        if tank.shells:
            shoot(world, tank, tank.kind.shot, tank.heading)
        else:
            world.events.add(events.EMPTY, tank.x, tank.y, tank.number)
        return
    if weapon == RAY:
        tank.charged_at = world.tick + CHARGE_TICKS
        world.events.add(events.CHARGE, tank.x, tank.y)
    elif weapon == BULLET:
        shoot(world, tank, weapon, tank.heading + world.dice.spread(_BULLET_SPREAD))
        tank.ready_at = world.tick + _REPEAT_TICKS
    else:
        shoot(world, tank, weapon, tank.heading)
    tank.rounds -= 1
    if not tank.rounds:
        tank.weapon = SHELL


def shoot(world: World, tank: Tank, kind: int, heading: int) -> None:
    shell = world.shells.fire(world, tank, kind, tank.x, tank.y, heading)
    if kind == tank.kind.shot:
        shell.counted = True
        tank.shells -= 1
    elif kind == FRAG or kind == STEERED:
        tank.guiding = shell
    tank.shots_fired += 1
    tank.ready_at = world.tick + tank.kind.reload
    world.events.add(events.SHOT, tank.x, tank.y, kind, tank.number)
