"""Searches for direct and bank shots, and makes sure of one before firing."""

from __future__ import annotations

from micropython import const

from game.physics.circle import meeting
from game.physics.flight import launch
from game.physics.headings import heading_of
from game.physics.path import Path
from game.rules.kinds import BULLET, HOMING, RAY, SHELL, SHOTS, STEERED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from game.ai.driver import Driver
    from game.rules.thing import Thing

_HIT_REACH = const(1500)
# A shot that takes long to arrive is a guess anyway, so a near miss will do.
_SLACK_A_STEP = const(8)
_SELF_REACH = const(2100)
_LONGEST_LEAD = const(26)
_MISSILE_RUNWAY = const(14)
# Steps of 19 visit all of 64 headings, well mixed.
_SWEEP_STRIDE = const(19)


def gunner(driver: Driver) -> Iterator[bool]:
    """Never ends. Each turn is one slice of thought, and yields whether there was work."""
    world = driver.world
    tank = driver.tank
    skill = driver.skill
    path = Path()
    attempt = 0
    yield False
    while True:
        prey = driver.prey
        checking = driver.aim >= 0
        if not (prey and driver.loaded()) or (checking and tank.heading != driver.aim):
            yield False
            continue
        attempt = (attempt + 1) & 1023
        heading = tank.heading if checking else _next_heading(driver, prey, attempt)
        weapon = tank.weapon
        if weapon == RAY:
            driver.snap_shot(_bearing(driver, prey))
            yield True
            continue
        shot = SHOTS[tank.kind.shot if weapon == SHELL else weapon]
        banks = min(skill.banks, tank.kind.bounces) if weapon != BULLET else 1
        reach = skill.reach if shot.pace == 1 else shot.ticks * shot.pace
        caution = skill.caution if shot.pace == 1 else reach
        launch(path, tank.x, tank.y, heading, shot.speed)
        path.begin(world.tiles)
        missile = weapon == HOMING or weapon == STEERED
        good = missile and path.length > _MISSILE_RUNWAY
        while not missile:
            if path.bounces and _meets(path, tank, 0, _SELF_REACH):
                good = False
                break
            if checking and not good and _meets_friend(driver, path):
                break
            if not good and path.bounces <= banks:
                lead = skill.leads and shot.pace == 1
                slack = _SLACK_A_STEP * (path.start + (path.length >> 1)) if checking else 0
                good = _meets(path, prey, lead, _HIT_REACH + slack)
            end = path.start + path.length
            if end >= (caution if good else reach) or path.bounces >= tank.kind.bounces:
                break
            if not good and path.bounces >= banks:
                break
            yield True
            path.next_leg(world.tiles)
        if not checking:
            if good:
                driver.take_aim(heading)
        elif good and driver.aim == heading:
            driver.snap_shot(heading + driver.dice.spread(skill.wobble))
        elif not driver.firing:
            driver.aim = -1
        yield True


def _next_heading(driver: Driver, prey: Thing, attempt: int) -> int:
    """Straight ahead and straight at the prey come up often; between them, a sweep."""
    if attempt & 7 == 0:
        return driver.tank.heading
    if attempt & 3 == 2:
        return _bearing(driver, prey)
    bearing = heading_of(prey.x - driver.tank.x, prey.y - driver.tank.y)
    sweep = driver.sweep = driver.sweep + _SWEEP_STRIDE & 127
    return (bearing + (sweep if attempt & 7 == 4 else (sweep & 63) - 32)) & 127


def _bearing(driver: Driver, prey: Thing) -> int:
    dx = prey.x - driver.tank.x
    dy = prey.y - driver.tank.y
    if driver.skill.leads:
        ticks = min((abs(dx) + abs(dy)) // 400, _LONGEST_LEAD)
        dx += prey.dx * ticks
        dy += prey.dy * ticks
    return heading_of(dx, dy)


def _meets(path: Path, thing: Thing, lead: int, reach: int) -> bool:
    dx = thing.x - path.x
    dy = thing.y - path.y
    if lead:
        ticks = min(path.start + (abs(dx) + abs(dy)) // 400, _LONGEST_LEAD)
        dx += thing.dx * ticks
        dy += thing.dy * ticks
    return meeting(dx, dy, -path.vx, -path.vy, path.length, reach) >= 0


def _meets_friend(driver: Driver, path: Path) -> bool:
    tank = driver.tank
    for other in driver.world.tanks:
        friend = other.team == tank.team and other is not tank and other.alive
        if friend and _meets(path, other, 0, _SELF_REACH):
            return True
    return False
