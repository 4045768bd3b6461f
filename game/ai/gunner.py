"""Searches for direct and bank shots, and traces one again before firing it."""

from __future__ import annotations

from micropython import const

from game.ai import turning_ticks
from game.ai.dodge import AIMING_TICKS
from game.physics import heading_of
from game.physics.bodies import overlaps
from game.physics.flight import launch
from game.rules.kinds import BULLET, HOMING, RAY, SHOTS, STEERED
from game.rules.tank import FIRE

TYPE_CHECKING = const(0.0)
if TYPE_CHECKING:
    from collections.abc import Generator

    from game.ai import Driver
    from game.physics.bodies import Body
    from game.physics.flight import Path
    from game.rules.world import World

_SLICE_US = const(420)
# How near its prey a shot must pass.
_REACH = const(1500)
# A shot that takes long to arrive is a guess anyway, so a near miss will do.
_SLACK_A_STEP = const(4)
# How wide a berth a shot must give its own tank and its friends.
_TANK_REACH = const(2500)
_POINT_BLANK_STEPS = const(12)
_LONGEST_STEPS = const(100)
_CAUTION_STEPS = const(30)
_LEAD_TICKS = const(14)
_RUNWAY_STEPS = const(8)
# How near its prey must be for a steered missile.
_NEAR = const(40 * 256)
_BURST_TICKS = const(28)
_RECOIL_TICKS = const(14)
# How long it holds an aim while the shot is traced again.
_LOOK_TICKS = const(24)
# Having stood this long, it moves before it aims again.
_STALL_TICKS = const(42)


def gunner(world: World, path: Path) -> Generator[int, Driver, None]:
    """A job tries one heading: a new one, or the one that the tank has turned to."""
    while True:
        driver = yield 0
        prey = driver.prey
        if prey is None or not ready(driver) or prey.column < 0:
            continue
        tank = driver.tank
        skill = driver.skill
        aiming = driver.aiming
        weapon = tank.weapon
        heading = tank.heading if aiming else _next_heading(driver, prey)
        shot = SHOTS[weapon or tank.kind.shot]
        launch(path, tank.x, tank.y, heading, shot.speed)
        path.begin(world.tiles)
        yield _SLICE_US
        aimless = HOMING <= weapon <= RAY
        found = aimless and _suits(driver, prey, heading, path.length)
        while not aimless:
            if path.bounces and path.meets(tank, _TANK_REACH) >= 0:
                found = False
                break
            end = path.start + path.length
            if not found:
                if aiming and _spoiled(driver, path):
                    break
                spare = _SLACK_A_STEP * (1 + 2 * skill.wobble) * end if aiming else 0
                lead = _LEAD_TICKS if skill.banks > 1 and shot.pace == 1 else 0
                when = path.meets(prey, _REACH + spare, lead)
                found = 0 <= when < min(_LONGEST_STEPS, shot.ticks * shot.pace) - path.start
                if not found:
                    if path.bounces >= skill.banks or end > _LONGEST_STEPS:
                        break
                elif path.start + when < _POINT_BLANK_STEPS and not skill.wobble:
                    break
                elif not (aiming or path.bounces) and world.dice.below(skill.sly):
                    found = False
                    break
            if found and end > (_CAUTION_STEPS + skill.foresight) * shot.pace:
                break
            if path.bounces >= tank.kind.bounces and not weapon:
                break
            path.next_leg(world.tiles)
            yield _SLICE_US
        if aiming and driver.aiming:
            ticks = _BURST_TICKS if weapon == BULLET else 1
            # It would drive into its own shell if it set off at once.
            driver.order(heading, 0, max(ticks, _RECOIL_TICKS) if found else 0)
            if found:
                driver.press(FIRE, ticks)
                driver.rested_at = world.tick + skill.patience
        elif found and ready(driver):
            heading += world.dice.spread(skill.wobble)
            due = world.tick + turning_ticks(tank, heading) + skill.reaction
            if due < driver.moved_at + AIMING_TICKS or not tank.kind.speed:
                driver.order(heading, 0, skill.reaction + _LOOK_TICKS)
                driver.aiming = True
        yield _SLICE_US


def ready(driver: Driver) -> bool:
    """Whether to look for a shot now, or to check the one it is aiming."""
    tank = driver.tank
    tick = driver.world.tick
    if tick < driver.rested_at or tick < tank.ready_at or not tank.alive:
        return False
    if driver.aiming:
        return tank.heading == driver.course and tick >= driver.busy_until - _LOOK_TICKS
    free = tick >= driver.busy_until or driver.waiting
    ready = tank.guiding is None and not tank.charged_at and tank.shells + tank.weapon > 0
    return free and ready and tick <= driver.moved_at + _STALL_TICKS


def _next_heading(driver: Driver, prey: Body) -> int:
    """Often straight ahead or straight at the prey; else mostly on the prey's side."""
    tank = driver.tank
    luck = driver.world.dice.below(1024)
    if luck < 128:
        return tank.heading
    heading = heading_of(prey.x - tank.x, prey.y - tank.y)
    if luck >= 256:
        heading += luck if luck < 512 else (luck & 63) - 32
    return heading & 127


def _suits(driver: Driver, prey: Body, heading: int, length: int) -> bool:
    """For what needs no aim. A tank cannot stand and steer for long, so that must start well."""
    tank = driver.tank
    if tank.weapon != STEERED:
        return length > _RUNWAY_STEPS
    near = overlaps(prey.x - tank.x, prey.y - tank.y, _NEAR)
    return near and driver.routed and heading + 16 >> 5 & 3 == driver.way


def _spoiled(driver: Driver, path: Path) -> bool:
    """Whether this leg would hit a friend, or set off a mine beside the tank."""
    tank = driver.tank
    for other in driver.world.tanks:
        friend = other.team == tank.team and other is not tank and other.alive
        if friend and path.meets(other, _TANK_REACH) >= 0:
            return True
    for mine in driver.world.mines:
        if mine.column >= 0 and 0 <= path.meets(mine, _REACH) < _CAUTION_STEPS - path.start:
            return True
    return False
