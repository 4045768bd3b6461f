"""Tries a few manoeuvres against the hazards, and takes the first that survives."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.ai import costs
from game.ai.driver import turning_ticks
from game.ai.hazards import SAFE
from game.physics.circles import meeting
from game.physics.headings import EIGHTH_TURN, QUARTER_TURN, across, down, heading_of
from game.physics.tilemap import corner_near
from game.physics.units import PIXEL
from game.rules.commands import BACK, FIRE, FORWARD, MINE, THROTTLE
from game.rules.sentry import PATROL_SPEED
from game.rules.tank import speed_of

if TYPE_CHECKING:
    from collections.abc import Generator

    from game.ai.driver import Driver
    from game.ai.hazards import Hazards
    from game.rules.world import World


# The driver tries carrying on, then standing still, then each swerve forwards and in reverse.
_CARRY_ON = -2
_STAND = -1
_FIRST_SWERVE = 0
# The first swerve keeps the tank's heading. The others turn from the nearest eighth of the circle.
_SWERVES = (0, 0, EIGHTH_TURN, -EIGHTH_TURN, QUARTER_TURN, -QUARTER_TURN)
# Each swerve has two attempts, of which the odd one is in reverse.
_END_OF_ATTEMPTS = 12
# `_first_attempt` returns this when there is nothing to decide.
_NO_ATTEMPT = -3
# This score is below any that `Hazards.safety` gives.
_NOTHING_WORKS = -1

# A run is measured out in strides.
_STRIDE = 4 * PIXEL
_MAX_STRIDES = 6
_STAND_TICKS = 14
# A tank sets off this long before it has finished a turn.
_ROLLING_START_TICKS = 9
# A manoeuvre is rated this far ahead.
_HORIZON_TICKS = 110

# A tank may stand for _STALL_TICKS, or longer to finish a shot. Once desperate, it ignores danger.
_STALL_TICKS = 58
MAX_AIM_TICKS = 76
_DESPERATE_TICKS = 110
# _DESPERATE_TICKS includes the time to drive this far.
_GETAWAY = 10 * PIXEL
_BOXED_IN_TICKS = 150
_UNSTICK_TICKS = 24
_UNSTICK_TURN = 14

_LOOKAHEAD_TICKS = 60
# A parry needs this much time after the turn. A sentry has to be hit more than once.
_SHELL_MARGIN_TICKS = 6
_SENTRY_MARGIN_TICKS = 20
_HOLD_TICKS = 12


def is_stalling(driver: Driver) -> bool:
    allowed = MAX_AIM_TICKS if driver.aiming else _STALL_TICKS
    return driver.world.tick > driver.moved_at + allowed


def dodger(world: World, hazards: Hazards) -> Generator[int, Driver, None]:
    """Orders the best attempt so far at once, so that the tank reacts before the search ends."""
    while True:
        driver = yield costs.DONE
        tank = driver.tank
        cost = costs.TRY_MANOEUVRE + costs.WEIGH_HAZARD * hazards.count
        stalling = is_stalling(driver)
        attempt = _first_attempt(driver, hazards, stalling)
        if attempt == _NO_ATTEMPT:
            continue
        best = _NOTHING_WORKS
        while best < SAFE and attempt < _END_OF_ATTEMPTS:
            now = sets_off = world.tick
            heading = _heading_for(driver, attempt)
            throttle = _throttle_for(driver, attempt)
            x = tank.x
            y = tank.y
            vx = vy = run = 0
            if throttle:
                sets_off += turning_ticks(tank, heading)
                if attempt == _CARRY_ON and now >= driver.busy_until:
                    sets_off = max(now, sets_off - _ROLLING_START_TICKS)
                speed = speed_of(tank, throttle)
                vx = across(heading, speed)
                vy = down(heading, speed)
                run = _room_to_run(driver, vx, vy, _STRIDE // abs(speed), 2 if stalling else 1)
                if attempt == _CARRY_ON and sets_off < driver.busy_until < sets_off + run:
                    run = driver.busy_until - sets_off
            if run or attempt < _FIRST_SWERVE:
                # A manoeuvre has three parts: a turn on the spot, a run, and a stop.
                score = hazards.safety(now, sets_off, x, y, 0, 0) if sets_off > now else SAFE
                stops = sets_off + run
                if run and score > best:
                    yield cost
                    score = min(score, hazards.safety(sets_off, stops, x, y, vx, vy))
                if score > best:
                    yield cost
                    end = now + _HORIZON_TICKS
                    score = min(score, hazards.safety(stops, end, x + vx * run, y + vy * run, 0, 0))
                if score > best:
                    best = score
                    if attempt != _CARRY_ON:
                        driver.order(heading, throttle, run or _STAND_TICKS)
                        driver.waiting = not throttle
            attempt = _FIRST_SWERVE if stalling and attempt == _CARRY_ON else attempt + 1
            yield cost
        if stalling:
            driver.knows_way = False
            if best == _NOTHING_WORKS:
                _unstick(driver)
        elif best < SAFE and tank.upgrades is not None and tank.upgrades.can_dash(world):
            driver.order(tank.heading, FORWARD, _STAND_TICKS)
            driver.press(MINE)
        elif best < SAFE:
            parry(driver, hazards)


def _first_attempt(driver: Driver, hazards: Hazards, stalling: bool) -> int:
    """Returns where the search starts, or _NO_ATTEMPT. It may give an order or drop the hazards."""
    tank = driver.tank
    now = driver.world.tick
    if now > driver.checkpoint_at + _BOXED_IN_TICKS:
        # The tank has nowhere to go, so it may as well stop briefly and shoot.
        driver.checkpoint_at = now
        driver.moved_at = now - _STAND_TICKS
        driver.order(tank.heading, 0, 0)
        return _NO_ATTEMPT
    if not stalling:
        if driver.waiting:
            driver.busy_until = 0
            driver.steer(now)
        return _CARRY_ON
    desperate = now + _GETAWAY // tank.spec.speed > driver.moved_at + _DESPERATE_TICKS
    attempt = _CARRY_ON
    if not tank.held & THROTTLE:
        if driver.throttle and now < driver.busy_until:
            # A change of plan in mid-turn could go on for ever.
            return _NO_ATTEMPT
        attempt = _FIRST_SWERVE
    elif abs(tank.dx) + abs(tank.dy) < tank.spec.speed // 4:
        # The tank is driving but stuck, so the search is skipped and it wriggles free.
        attempt = _END_OF_ATTEMPTS
    elif desperate:
        driver.order(tank.heading, tank.held & THROTTLE, _STAND_TICKS)
        return _NO_ATTEMPT
    if desperate:
        # The driver is out of time, so it takes the quickest way, safe or not.
        hazards.count = 0
    return attempt


def _heading_for(driver: Driver, attempt: int) -> int:
    if attempt == _CARRY_ON:
        return driver.course
    heading = driver.tank.heading
    swerve = attempt // 2
    if swerve <= 0:
        return heading
    return (heading + EIGHTH_TURN // 2) // EIGHTH_TURN * EIGHTH_TURN + _SWERVES[swerve]


def _throttle_for(driver: Driver, attempt: int) -> int:
    if attempt == _CARRY_ON:
        return driver.throttle
    return 0 if attempt == _STAND else BACK if attempt % 2 else FORWARD


def _room_to_run(driver: Driver, vx: int, vy: int, stride_ticks: int, min_strides: int) -> int:
    """Returns about how many ticks the tank can drive at this velocity, or 0 if too few."""
    tank = driver.tank
    drivable = driver.world.map.drivable
    run = stride_ticks
    while run <= _MAX_STRIDES * stride_ticks:
        if not drivable[corner_near(tank.x + vx * run, tank.y + vy * run)]:
            break
        run += stride_ticks
    return run - stride_ticks if run > min_strides * stride_ticks else 0


def _unstick(driver: Driver) -> None:
    """Drives off at random, for a tank that no manoeuvre moves."""
    throttle = FORWARD if driver.throttle == BACK else BACK
    turn = driver.world.rng.spread(_UNSTICK_TURN)
    driver.order(driver.tank.heading + turn, throttle, _UNSTICK_TICKS)


def parry(driver: Driver, hazards: Hazards) -> None:
    """Turns to shoot a shell or a sentry that is coming straight on, if there is time."""
    tank = driver.tank
    now = driver.world.tick
    if tank.weapon or not tank.shells or tank.guiding is not None:
        return
    for number in range(hazards.count):
        hazard = hazards.pool[number]
        vx = hazard.vx
        vy = hazard.vy
        slow = abs(vx) + abs(vy) <= PATROL_SPEED
        if hazard.start <= now < hazard.end and (slow or not driver.skill.aim_error):
            dx = hazard.x + vx * (now - hazard.start) - tank.x
            dy = hazard.y + vy * (now - hazard.start) - tank.y
            when = meeting(dx, dy, vx, vy, min(hazard.end - now, _LOOKAHEAD_TICKS), hazard.reach)
            # A shot meets a shell half way, and a sentry sooner.
            intercept = when // (4 if slow else 2)
            heading = heading_of(dx + vx * intercept, dy + vy * intercept)
            ticks = turning_ticks(tank, heading)
            if when > ticks + (_SENTRY_MARGIN_TICKS if slow else _SHELL_MARGIN_TICKS):
                driver.order(heading, 0, _HOLD_TICKS)
                if ticks <= 1 and now >= tank.ready_at:
                    driver.press(FIRE)
                return
