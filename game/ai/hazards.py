"""The dangers near one tank.

Each is a circle that moves straight for a while: start, end, x, y, vx, vy and reach.
The first `driver.seen` of them count.
"""

from __future__ import annotations

from micropython import const

from game.ai import turning_ticks
from game.physics import heading_of
from game.physics.bodies import meeting
from game.rules.tank import FIRE

TYPE_CHECKING = const(0.0)
if TYPE_CHECKING:
    from game.ai import Driver

SAFE = const(1 << 29)
# About as far as a tank gets in one dodge.
_NEAR = const(16 * 256)
# Missing a danger's centre by a pixel more is worth this many ticks of delay.
_TICKS_A_PIXEL = const(8)
# How far ahead it looks for something to shoot down.
_LOOK_TICKS = const(60)
# Only a sentry is slower than this.
_SLOW = const(128)


def note(
    driver: Driver, start: int, end: int, x: int, y: int, vx: int, vy: int, reach: int
) -> None:
    """Keeps a danger if it comes near, in a free place or else in that of a later one."""
    tank = driver.tank
    if meeting(x - tank.x, y - tank.y, vx, vy, end - start, reach + _NEAR) < 0:
        return
    hazards = driver.hazards
    if driver.seen < len(hazards):
        place = hazards[driver.seen]
        driver.seen += 1
    else:
        place = max(hazards)
        if start > place[0]:
            return
    place[0] = start
    place[1] = end
    place[2] = x
    place[3] = y
    place[4] = vx
    place[5] = vy
    place[6] = reach


def safety(driver: Driver, start: int, end: int, x: int, y: int, vx: int, vy: int) -> int:
    """Rates a move from x, y: SAFE, or else higher the later and the wider its worst hit."""
    worst = SAFE
    for number in range(driver.seen):
        since, until, dx, dy, closing_x, closing_y, reach = driver.hazards[number]
        if since <= end and start <= until:
            tick = since if since > start else start
            dx += closing_x * (tick - since) - x - vx * (tick - start)
            dy += closing_y * (tick - since) - y - vy * (tick - start)
            closing_x -= vx
            closing_y -= vy
            when = meeting(dx, dy, closing_x, closing_y, min(until, end) - tick, reach)
            # One that is already drawing away has had its chance.
            if when > 0 or (not when and (since > start or not (closing_x or closing_y))):
                distance = abs(dx + closing_x * when) + abs(dy + closing_y * when)
                worst = min(worst, tick + when + (distance * _TICKS_A_PIXEL >> 8))
    return worst


def parry(driver: Driver) -> None:
    """Turns to shoot a shell or a sentry that is coming straight on, if there is time."""
    tank = driver.tank
    now = driver.world.tick
    if tank.weapon or not tank.shells or tank.guiding is not None:
        return
    for number in range(driver.seen):
        since, until, dx, dy, vx, vy, reach = driver.hazards[number]
        slow = abs(vx) + abs(vy) < _SLOW
        if since <= now < until and (slow or not driver.skill.wobble):
            dx += vx * (now - since) - tank.x
            dy += vy * (now - since) - tank.y
            when = meeting(dx, dy, vx, vy, min(until - now, _LOOK_TICKS), reach)
            meets = when >> (2 if slow else 1)
            heading = heading_of(dx + vx * meets, dy + vy * meets)
            ticks = turning_ticks(tank, heading)
            if when > ticks + (20 if slow else 6):
                driver.order(heading, 0, 12)
                if ticks < 2 and now >= tank.ready_at:
                    driver.press(FIRE)
                return
