"""Watches for shells, bounces included, and for sentries, mines and death rays."""

from __future__ import annotations

from micropython import const

from game.ai.dodge import dodge_search
from game.physics.headings import across, down
from game.physics.path import Path
from game.rules.kinds import SHOTS
from game.rules.mine import BLAST_RADIUS
from game.rules.shell import RADIUS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from game.ai.driver import Driver

_MARGIN = const(200)
_MINE_ALARM_TICKS = const(100)
_RAY_SPEED = const(1400)
_RAY_TICKS = const(34)
# A shell farther off than its speed and the tank's own can make up is not traced.
_OWN_TRAVEL = const(20 * 256)


def lookout(driver: Driver) -> Iterator[bool]:
    """Never ends. Each turn is one slice of thought, and yields whether there was work."""
    world = driver.world
    tank = driver.tank
    hazards = driver.hazards
    horizon = driver.skill.foresight
    reach = tank.radius + RADIUS + _MARGIN
    path = Path()
    dodge = dodge_search(driver)
    yield False
    while True:
        hazards.count = 0
        hazards.tick = world.tick
        _note_slow_dangers(driver)
        driver.incoming = None
        for shell in world.shells.pool:
            if not shell.flying:
                continue
            shot = SHOTS[shell.kind]
            limit = shot.speed * horizon + _OWN_TRAVEL
            if not (-limit < shell.x - tank.x < limit and -limit < shell.y - tank.y < limit):
                continue
            now = world.tick - hazards.tick
            end = now + min(horizon, shell.expires - world.tick)
            spare = shell.bounce_limit - shell.bounces
            harmless = shell.owner is tank and not shell.armed
            path.x = shell.x
            path.y = shell.y
            path.vx = shell.vx
            path.vy = shell.vy
            path.begin(world.tiles)
            while shot.pace == 1 and path.bounces <= spare:
                start = now + path.start
                stop = start + path.length + 1
                if path.bounces or not harmless:
                    count = hazards.count
                    hazards.add(start, stop, path.x, path.y, path.vx, path.vy, reach)
                    if hazards.count > count and not path.start:
                        driver.incoming = shell
                if stop >= end:
                    break
                yield True
                path.next_leg(world.tiles)
            yield True
        if hazards.count:
            while next(dodge):
                yield True
        while world.tick < hazards.tick + driver.skill.reaction:
            yield False
        yield True


def _note_slow_dangers(driver: Driver) -> None:
    world = driver.world
    tank = driver.tank
    hazards = driver.hazards
    horizon = driver.skill.foresight
    for sentry in world.sentries:
        if sentry.hits_left:
            reach = sentry.radius + tank.radius + 2 * _MARGIN
            hazards.add(0, horizon + 20, sentry.x, sentry.y, sentry.dx, sentry.dy, reach)
    for mine in world.mines:
        if mine.owner and mine.column >= 0:
            fuse = max(mine.goes_off - world.tick, 0)
            if fuse < _MINE_ALARM_TICKS:
                hazards.add(fuse, fuse + 20, mine.x, mine.y, 0, 0, BLAST_RADIUS + tank.radius)
            else:
                reach = mine.radius + tank.radius + 2 * _MARGIN
                hazards.add(8, _MINE_ALARM_TICKS, mine.x, mine.y, 0, 0, reach)
    for other in world.tanks:
        if other.charged_at and other is not tank:
            start = other.charged_at - world.tick
            vx = across(other.heading, _RAY_SPEED)
            vy = down(other.heading, _RAY_SPEED)
            hazards.add(start, start + _RAY_TICKS, other.x, other.y, vx, vy, 2 * tank.radius)
