"""Watches for shells, bounces included, and for sentries, mines and death rays."""

from __future__ import annotations

from micropython import const

from game.ai.dodge import dodger, is_stalling
from game.ai.hazards import note
from game.physics import across, down
from game.physics.bodies import overlaps
from game.physics.flight import clear_steps
from game.rules.ground import BLAST_RADIUS
from game.rules.kinds import HOMING, SHOTS, STEERED
from game.rules.shell import bounce_limit

TYPE_CHECKING = const(0.0)
if TYPE_CHECKING:
    from collections.abc import Generator

    from game.ai import Driver
    from game.physics.flight import Path
    from game.rules.world import World

# What it takes to follow one leg of a path, to pass a spent shell and to look at a live one.
_SLICE_US = const(330)
_VISIT_US = const(8)
_SHELL_US = const(50)
# From one look to the next.
_LOOK_TICKS = const(3)
# Each is a tank's radius, the danger's own and a margin.
_SHELL_REACH = const(1280 + 384 + 380)
_SENTRY_REACH = const(1280 + 896 + 400)
_MINE_REACH = const(1280 + 640 + 400)
_TANK_REACH = const(1280 + 1200)
_TANK_RANGE = const(16 * 256)
_TANK_TICKS = const(50)
_SENTRY_TICKS = const(70)
_SENTRY_RANGE = const(48 * 256)
# A sentry turns this many ticks before it would reach the wall.
_SENTRY_TURN = const(10)
_MINE_TICKS = const(100)
_RAY_SPEED = const(1400)
_RAY_TICKS = const(34)


def lookout(world: World, path: Path) -> Generator[int, Driver, None]:
    """A job notes the hazards near a tank, then dodges them."""
    dodge = dodger(world)
    next(dodge)
    while True:
        driver = yield 0
        tank = driver.tank
        if world.tick < driver.look_at or not (tank.alive and tank.kind.speed):
            continue
        skill = driver.skill
        driver.seen = 0
        _note_slow(driver)
        yield _SLICE_US + _SLICE_US * driver.seen
        cost = 0
        for shell in world.shells.pool:
            cost += _VISIT_US
            if not shell.flying:
                continue
            if cost >= _SLICE_US:
                yield cost
                cost = 0
            cost += _SHELL_US
            shot = SHOTS[shell.kind]
            now = world.tick
            own = shell.owner is tank
            # Halved, to keep the squares below 2**30.
            reach = shot.speed * skill.foresight >> 1
            near = overlaps(shell.x - tank.x >> 1, shell.y - tank.y >> 1, reach)
            if not near or shot.pace > 1 or now < shell.expires - shot.ticks + skill.reaction:
                continue
            if own and (shell.kind == HOMING or (shell.kind == STEERED and tank.guiding is shell)):
                continue
            end = min(now + skill.foresight, shell.expires)
            path.x = shell.x
            path.y = shell.y
            path.vx = shell.vx
            path.vy = shell.vy
            path.begin(world.tiles)
            path.bounces = shell.bounces
            while True:
                start = now + path.start
                stop = start + path.length + 1
                if path.bounces or not own:
                    note(driver, start, stop, path.x, path.y, path.vx, path.vy, _SHELL_REACH)
                yield _SLICE_US
                if stop >= end or path.bounces >= bounce_limit(shell):
                    break
                path.next_leg(world.tiles)
        yield cost + _VISIT_US
        cost = driver.seen or is_stalling(driver)
        while cost:
            cost = dodge.send(driver)
            if cost:
                yield cost
        driver.look_at = world.tick + _LOOK_TICKS


def _note_slow(driver: Driver) -> None:
    world = driver.world
    now = world.tick
    for one in world.sentries:
        x = one.x
        y = one.y
        if one.hits_left and overlaps(x - driver.tank.x, y - driver.tank.y, _SENTRY_RANGE):
            vx = one.dx
            vy = one.dy
            ticks = _SENTRY_TICKS
            if vx or vy:
                ticks = min(ticks, clear_steps(world.tiles, x | 1, y | 1, vx, vy) - _SENTRY_TURN)
            note(driver, now, now + ticks + 1, x, y, vx, vy, _SENTRY_REACH)
            if ticks < _SENTRY_TICKS:
                x += vx * ticks
                y += vy * ticks
                note(driver, now + ticks, now + _SENTRY_TICKS, x, y, -vx, -vy, _SENTRY_REACH)
    for mine in world.mines:
        if mine.column >= 0:
            if mine.goes_off < now + _MINE_TICKS:
                start = max(mine.goes_off, now)
                reach = BLAST_RADIUS + _SHELL_REACH
            else:
                start = max(mine.armed_at, now + 8)
                reach = _MINE_REACH
            note(driver, start, start + _MINE_TICKS, mine.x, mine.y, 0, 0, reach)
    for other in world.tanks:
        if other is driver.tank or not other.alive:
            continue
        if overlaps(other.x - driver.tank.x, other.y - driver.tank.y, _TANK_RANGE):
            note(driver, now, now + _TANK_TICKS, other.x, other.y, 0, 0, _TANK_REACH)
        start = other.charged_at
        if start:
            vx = across(other.heading, _RAY_SPEED)
            vy = down(other.heading, _RAY_SPEED)
            end = start + _RAY_TICKS
            note(driver, start, end, other.x, other.y, vx, vy, _SENTRY_REACH)
