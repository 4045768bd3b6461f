"""Tries a few manoeuvres against the hazards, and takes the first that survives."""

from __future__ import annotations

from micropython import const

from game.ai import turning_ticks
from game.ai.hazards import SAFE, parry, safety
from game.physics import across, down
from game.physics.tilemap import corner_near
from game.rules.tank import BACK, FORWARD, GEARS, speed_of

TYPE_CHECKING = const(0.0)
if TYPE_CHECKING:
    from collections.abc import Generator

    from game.ai import Driver
    from game.rules.world import World

_SLICE_US = const(140)
# For each hazard in a slice.
_VISIT_US = const(90)
# Attempts: what it is doing, standing still, then each turn forwards and in reverse.
_PLAN = const(-2)
_STAND = const(-1)
_MANOEUVRES = const(12)
# After its own heading, these turns from the nearest eighth of the circle.
_TURNS = (0, 0, 16, -16, 32, -32)
# A run is measured out in strides of about 4 px.
_STRIDE = const(1024)
_MOST = const(6)
_WAIT_TICKS = const(14)
# How early it sets off during a turn, and how far ahead it rates a manoeuvre.
_LEAD_TICKS = const(9)
_LOOK_TICKS = const(110)
# How long it may stand, and how long if that lets it finish a shot.
_STALL_TICKS = const(58)
AIMING_TICKS = const(76)
_COMMITTED_TICKS = const(98)
_WRIGGLE_TICKS = const(24)
_BOXED_IN_TICKS = const(150)


def is_stalling(driver: Driver) -> bool:
    return driver.world.tick > driver.moved_at + (AIMING_TICKS if driver.aiming else _STALL_TICKS)


def dodger(world: World) -> Generator[int, Driver, None]:
    """Orders each attempt that is the best so far, so that the tank reacts before it ends."""
    while True:
        driver = yield 0
        tank = driver.tank
        cost = _SLICE_US + _VISIT_US * driver.seen
        stalling = is_stalling(driver)
        choice = _PLAN
        if world.tick > driver.moved_at + _BOXED_IN_TICKS:
            # It has nowhere to go, so it may as well shoot.
            driver.moved_at = world.tick
            driver.order(tank.heading, 0, 0)
            continue
        if stalling:
            late = world.tick > driver.moved_at + _COMMITTED_TICKS
            if not tank.held & GEARS:
                if driver.gear and world.tick < driver.busy_until:
                    # Changing its mind in mid-turn could go on for ever.
                    continue
                choice = 0
            elif abs(tank.dx) + abs(tank.dy) < tank.kind.speed >> 2:
                choice = _MANOEUVRES
            elif late:
                driver.order(tank.heading, tank.held & GEARS, _WAIT_TICKS)
                continue
            if late:
                # Out of time, it takes the quickest way, safe or not.
                driver.seen = 0
        elif driver.waiting:
            driver.busy_until = 0
            driver.steer(world.tick)
        best = -1
        while best < SAFE and choice < _MANOEUVRES:
            now = world.tick
            heading = driver.course if choice == _PLAN else tank.heading
            gear = driver.gear if choice == _PLAN else 0
            if choice > _STAND:
                gear = BACK if choice & 1 else FORWARD
                if choice > 1:
                    heading = (heading + 8 & ~15) + _TURNS[choice >> 1]
            x = tank.x
            y = tank.y
            vx = vy = run = 0
            starts = now
            if gear:
                starts += turning_ticks(tank, heading)
                if choice == _PLAN and now >= driver.busy_until:
                    # Left to itself, it sets off before it has finished turning.
                    starts = max(now, starts - _LEAD_TICKS)
                speed = speed_of(tank, gear)
                vx = across(heading, speed)
                vy = down(heading, speed)
                run = distance(driver, vx, vy, _STRIDE // abs(speed), 2 if stalling else 1)
                if choice == _PLAN and starts < driver.busy_until < starts + run:
                    run = driver.busy_until - starts
            if run or choice < 0:
                score = safety(driver, now, starts, x, y, 0, 0) if starts > now else SAFE
                if run and score > best:
                    yield cost
                    score = min(score, safety(driver, starts, starts + run, x, y, vx, vy))
                if score > best:
                    yield cost
                    x += vx * run
                    y += vy * run
                    end = now + _LOOK_TICKS
                    score = min(score, safety(driver, starts + run, end, x, y, 0, 0))
                if score > best:
                    best = score
                    if choice != _PLAN:
                        driver.order(heading, gear, run or _WAIT_TICKS)
                        driver.waiting = not gear
            choice += 2 if stalling and choice == _PLAN else 1
            yield cost
        if stalling:
            driver.routed = False
            if best < 0:
                # No manoeuvre moves it, so it tries any way.
                gear = FORWARD if driver.gear == BACK else BACK
                driver.order(tank.heading + world.dice.spread(14), gear, _WRIGGLE_TICKS)
        elif best < SAFE:
            parry(driver)


def distance(driver: Driver, vx: int, vy: int, interval: int, minimum: int) -> int:
    """About how many ticks the tank can drive at this velocity; 0 if under the least strides."""
    tank = driver.tank
    roomy = driver.world.map.roomy
    run = interval
    while run <= _MOST * interval:
        if not roomy[corner_near(tank.x + vx * run, tank.y + vy * run)]:
            break
        run += interval
    return run - interval if run > minimum * interval else 0
