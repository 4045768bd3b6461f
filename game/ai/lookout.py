"""Watches for shells, bounces included, and for sentries, mines, tanks and death rays."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.ai import costs
from game.ai.dodge import dodger, is_stalling
from game.ai.hazards import Hazards
from game.physics.circles import overlaps
from game.physics.flight import clear_steps
from game.physics.headings import across, down
from game.physics.units import PIXEL
from game.rules.mine import BLAST_RADIUS, MINE_RADIUS
from game.rules.sentry import SENTRY_RADIUS
from game.rules.shell import SHELL_RADIUS, bounce_limit, gain_of
from game.rules.tank_specs import TANK_RADIUS, TELEGRAPH_TICKS
from game.rules.triggers import next_shot
from game.rules.weapons import STEERS

if TYPE_CHECKING:
    from collections.abc import Generator

    from game.ai.driver import Driver
    from game.physics.path import Path
    from game.rules.boss import Boss
    from game.rules.shell import Shell
    from game.rules.tank import Tank
    from game.rules.world import World

_TICKS_BETWEEN_LOOKS = 3
# A reach is a tank's radius, the danger's radius and a margin, in 256ths of a pixel.
_SHELL_REACH = TANK_RADIUS + SHELL_RADIUS + 380
_SENTRY_REACH = TANK_RADIUS + SENTRY_RADIUS + 400
_MINE_REACH = TANK_RADIUS + MINE_RADIUS + 400
# This reach is a little less than touching, so that tanks can still squeeze past each other.
_TANK_REACH = 2 * TANK_RADIUS - 80

# A danger is noticed within its range, and followed ahead for its ticks.
_TANK_RANGE = 16 * PIXEL
_TANK_TICKS = 50
_SENTRY_RANGE = 48 * PIXEL
_SENTRY_TICKS = 70
_MINE_TICKS = 100
_LINE_LENGTH = 186 * PIXEL
# A sentry turns this many ticks before it would reach the wall.
_SENTRY_TURN_TICKS = 10
# A tank has this long to get off a mine that it is already on.
_MINE_GRACE_TICKS = 8
_RAY_SPEED = 1400


def lookout(world: World, path: Path) -> Generator[int, Driver, None]:
    """A job notes the hazards near a tank, then dodges them."""
    hazards = Hazards()
    dodge = dodger(world, hazards)
    next(dodge)
    while True:
        driver = yield costs.DONE
        tank = driver.tank
        if world.tick < driver.look_at or not (tank.alive and tank.spec.speed):
            continue
        hazards.count = 0
        _note_sentries(world, tank, hazards)
        _note_mines(world, tank, hazards)
        if world.boss is not None and not tank.number:
            _note_bombs(world, world.boss, hazards, driver.skill.reaction)
        _note_tanks(world, tank, hazards, driver.skill.reaction)
        yield costs.TRACE_DANGER_LEG * (1 + hazards.count)
        spent = 0
        for shell in world.shells.pool:
            spent += costs.PASS_SPENT_SHELL
            if not shell.flying:
                continue
            if spent >= costs.TRACE_DANGER_LEG:
                yield spent
                spent = 0
            spent += costs.GLANCE_AT_SHELL
            if not _is_a_threat(driver, shell):
                continue
            now = world.tick
            horizon = min(now + driver.skill.lookahead, shell.expires)
            own = shell.owner is tank
            path.follow(shell, gain_of(shell.owner))
            while True:
                start = now + path.start
                end = start + path.length + 1
                if path.bounces or not own:
                    hazards.note(tank, start, end, path.x, path.y, path.vx, path.vy, _SHELL_REACH)
                yield costs.TRACE_DANGER_LEG
                if end >= horizon or path.bounces >= bounce_limit(shell):
                    break
                path.next_leg()
        yield spent + costs.PASS_SPENT_SHELL
        if hazards.count or is_stalling(driver):
            while (spent := dodge.send(driver)) != costs.DONE:
                yield spent
        driver.look_at = world.tick + _TICKS_BETWEEN_LOOKS


def _is_a_threat(driver: Driver, shell: Shell) -> bool:
    """Says whether the shell has been noticed, could arrive soon, and could be dodged."""
    tank = driver.tank
    shot = shell.shot
    # Distances are halved, to keep the squares below 2**30.
    reach = shot.speed * driver.skill.lookahead >> 1
    if (
        not overlaps((shell.x - tank.x) >> 1, (shell.y - tank.y) >> 1, reach)
        or shot.steps_per_tick > 1
    ):
        return False
    if driver.world.tick < shell.expires - shot.ticks + driver.skill.reaction:
        return False
    steering = shot.behaviour == STEERS and tank.guiding is shell
    return shell.owner is not tank or not (shot.spares_owner or steering)


def _note_sentries(world: World, tank: Tank, hazards: Hazards) -> None:
    now = world.tick
    for sentry in world.sentries:
        x = sentry.x
        y = sentry.y
        if sentry.in_play and overlaps(x - tank.x, y - tank.y, _SENTRY_RANGE):
            vx = sentry.dx
            vy = sentry.dy
            ticks = _SENTRY_TICKS
            if vx or vy:
                to_wall = clear_steps(world.tiles, x | 1, y | 1, vx, vy)
                ticks = min(ticks, to_wall - _SENTRY_TURN_TICKS)
            hazards.note(tank, now, now + ticks + 1, x, y, vx, vy, _SENTRY_REACH)
            if ticks < _SENTRY_TICKS:
                x += vx * ticks
                y += vy * ticks
                hazards.note(tank, now + ticks, now + _SENTRY_TICKS, x, y, -vx, -vy, _SENTRY_REACH)


def _note_mines(world: World, tank: Tank, hazards: Hazards) -> None:
    now = world.tick
    for mine in world.mines:
        if mine.in_play:
            if mine.goes_off_at < now + _MINE_TICKS:
                start = max(mine.goes_off_at, now)
                reach = BLAST_RADIUS + _SHELL_REACH
            else:
                start = max(mine.armed_at, now + _MINE_GRACE_TICKS)
                reach = _MINE_REACH
            hazards.note(tank, start, start + _MINE_TICKS, mine.x, mine.y, 0, 0, reach)


def _note_bombs(world: World, boss: Boss, hazards: Hazards, reaction: int) -> None:
    """Bombs hurt only the player's tank."""
    for bomb in boss.bombs:
        lands_at = bomb.lands_at
        if lands_at and world.tick >= bomb.lobbed_at + reaction:
            reach = bomb.radius + _SHELL_REACH
            hazards.note(world.tanks[0], lands_at, lands_at + 1, bomb.x, bomb.y, 0, 0, reach)


def _note_tanks(world: World, tank: Tank, hazards: Hazards, reaction: int) -> None:
    now = world.tick
    for other in world.tanks:
        if other is tank or not other.alive:
            continue
        if other.radius > TANK_RADIUS:
            # This is a boss, which may be charging or telegraphing its next attack.
            reach = other.radius + _SHELL_REACH - SHELL_RADIUS
            if now < other.ready_at < now + TELEGRAPH_TICKS - reaction:
                shot = next_shot(other)
                _note_line(
                    tank, hazards, other, other.ready_at, shot.speed * shot.steps_per_tick, reach
                )
            hazards.note(tank, now, now + _TANK_TICKS, other.x, other.y, other.dx, other.dy, reach)
        elif overlaps(other.x - tank.x, other.y - tank.y, _TANK_RANGE):
            hazards.note(tank, now, now + _TANK_TICKS, other.x, other.y, 0, 0, _TANK_REACH)
        if other.charged_at:
            _note_line(tank, hazards, other, other.charged_at, _RAY_SPEED, _SENTRY_REACH)


def _note_line(tank: Tank, hazards: Hazards, foe: Tank, start: int, speed: int, reach: int) -> None:
    """Notes an attack that will come straight along the foe's heading."""
    vx = across(foe.heading, speed)
    vy = down(foe.heading, speed)
    hazards.note(tank, start, start + _LINE_LENGTH // speed, foe.x, foe.y, vx, vy, reach)
