"""Searches for direct and bank shots, and traces one again before firing it."""

from __future__ import annotations

from micropython import const

from game.physics.circle import overlaps
from game.physics.flight import launch
from game.physics.headings import heading_of
from game.physics.path import Path
from game.rules.commands import FIRE
from game.rules.kinds import BULLET, HOMING, RAY, SHELL, SHOTS, STEERED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from game.ai.driver import Driver
    from game.rules.thing import Thing

_LEG_US = const(420)
_HIT_REACH = const(1500)
# A shot that takes long to arrive is a guess anyway, so a near miss will do.
_SLACK_A_STEP = const(8)
_SELF_REACH = const(2500)
_POINT_BLANK_STEPS = const(16)
_LONGEST_STEPS = const(100)
_CAUTION_STEPS = const(30)
_LEAD_TICKS = const(14)
_MISSILE_RUNWAY = const(8)
_STEERING_RANGE = const(48 * 256)
_BURST_TICKS = const(28)
_RECOIL_TICKS = const(14)
# How long it holds an aim while the shot is traced again.
_CHECK_TICKS = const(24)
# Having stood this long, it moves before it aims again.
_STANDING_TICKS = const(42)
# Steps of 19 visit every heading, well mixed.
_SWEEP_STRIDE = const(19)


def gunner(driver: Driver) -> Iterator[int]:
    world = driver.world
    tank = driver.tank
    skill = driver.skill
    path = Path()
    attempt = 0
    while True:
        yield 0
        prey = driver.prey
        if prey is not None and _ready(driver):
            checking = driver.aiming
            weapon = tank.weapon
            attempt = attempt + 1 & 1023
            heading = tank.heading if checking else _next_heading(driver, prey, attempt)
            shot = SHOTS[tank.kind.shot if weapon == SHELL else weapon]
            bounces = tank.kind.bounces if weapon == SHELL else shot.bounces
            launch(path, tank.x, tank.y, heading, shot.speed)
            path.begin(world.tiles)
            unaimed = weapon == HOMING or weapon == STEERED or weapon == RAY
            good = unaimed and path.length > _MISSILE_RUNWAY
            while not unaimed:
                yield _LEG_US
                if path.bounces and path.meets(tank, _SELF_REACH) >= 0:
                    good = False
                    break
                if checking and not good and _spoiled(driver, path):
                    break
                end = path.start + path.length
                if not good:
                    slack = _SLACK_A_STEP * (1 + 2 * skill.wobble) * end >> 1 if checking else 0
                    lead = _LEAD_TICKS if skill.banks > 1 and shot.pace == 1 else 0
                    when = path.meets(prey, _HIT_REACH + slack, lead)
                    good = 0 <= when < _LONGEST_STEPS - path.start
                    if good and path.start + when < _POINT_BLANK_STEPS and not skill.wobble:
                        break
                    if good and not (checking or path.bounces) and attempt % skill.sly:
                        good = False
                        break
                    if not good and (path.bounces >= skill.banks or end > _LONGEST_STEPS):
                        break
                if path.bounces >= bounces or (
                    good and end > (_CAUTION_STEPS + skill.foresight) * shot.pace
                ):
                    break
                path.next_leg(world.tiles)
            if good and weapon == STEERED:
                # It cannot stand and steer for long, so the missile must start well.
                near = overlaps(prey.x - tank.x, prey.y - tank.y, _STEERING_RANGE)
                good = near and driver.routed and heading + 16 >> 5 & 3 == driver.way
            if checking and driver.aiming:
                driver.order(heading, 0, 0)
                if good:
                    # It would drive into its own shell if it set off at once.
                    driver.order(heading, 0, _BURST_TICKS if weapon == BULLET else _RECOIL_TICKS)
                    driver.press(FIRE, _BURST_TICKS if weapon == BULLET else 1)
                    driver.rested_at = world.tick + skill.patience
            elif good and _ready(driver):
                heading += world.dice.spread(skill.wobble)
                driver.order(heading, 0, skill.reaction + _CHECK_TICKS)
                driver.aiming = True
            yield _LEG_US


def _ready(driver: Driver) -> bool:
    """Whether to look for a shot now, or to check the one it is aiming."""
    tank = driver.tank
    tick = driver.world.tick
    if tick < driver.rested_at or tick < tank.ready_at or not tank.alive:
        return False
    if driver.aiming:
        return tank.heading == driver.course and tick >= driver.busy_until - _CHECK_TICKS
    if (
        tick < driver.busy_until and not driver.waiting
    ) or tick > driver.moved_at + _STANDING_TICKS:
        return False
    return tank.guiding is None and not tank.charged_at and tank.shells + tank.weapon > 0


def _next_heading(driver: Driver, prey: Thing, attempt: int) -> int:
    """Straight ahead and straight at the prey come up often; between them, a sweep."""
    tank = driver.tank
    if attempt & 7 == 0:
        return tank.heading
    bearing = heading_of(prey.x - tank.x, prey.y - tank.y)
    if attempt & 7 == 4:
        return bearing
    sweep = attempt * _SWEEP_STRIDE + (attempt >> 3)
    return bearing + (sweep if attempt & 3 == 2 else (sweep & 63) - 32) & 127


def _spoiled(driver: Driver, path: Path) -> bool:
    """Whether this leg would hit a friend, or set off a mine beside the tank."""
    tank = driver.tank
    for other in driver.world.tanks:
        friend = other.team == tank.team and other is not tank and other.alive
        if friend and path.meets(other, _SELF_REACH) >= 0:
            return True
    for mine in driver.world.mines:
        if mine.column >= 0 and 0 <= path.meets(mine, _HIT_REACH) < _CAUTION_STEPS - path.start:
            return True
    return False
