"""Tries a few manoeuvres against the hazards, and takes the first that survives."""

from __future__ import annotations

from micropython import const

from game.ai.hazards import SAFE
from game.physics.circle import meeting
from game.physics.flight import clear_steps
from game.physics.headings import across, down, heading_of, turn_between
from game.rules.commands import BACK, FORWARD
from game.rules.kinds import SHELL
from game.rules.tank import speed_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from game.ai.driver import Driver

# Turns to try, smallest first, each followed by driving forward and then by reversing.
_TURNS = (0, 12, -12, 24, -24, 36, -36)
_LONGEST_RUN = const(36)
_TRAVEL_TICKS = const(26)
_WAIT_TICKS = const(10)
_FOREVER = const(200)


def dodge_search(driver: Driver) -> Iterator[bool]:
    """Never ends. Yields True while it is searching, and False once it has decided."""
    tank = driver.tank
    hazards = driver.hazards
    while True:
        tick = driver.world.tick
        if tick < driver.dodge_until:
            hit = _outcome(
                driver, driver.dodge_heading, driver.dodge_gear, driver.dodge_until - tick
            )
        elif driver.aim < 0 and tick >= driver.wait_until:
            hit = _outcome(driver, driver.course, driver.gear, _TRAVEL_TICKS)
        else:
            hit = 0
        if hit == SAFE:
            yield False
            continue
        yield True
        now = driver.world.tick - hazards.tick
        latest = hazards.first_hit(now, _FOREVER, tank.x, tank.y, 0, 0)
        if latest == SAFE:
            driver.dodge_until = 0
            driver.wait_until = driver.world.tick + _WAIT_TICKS
            yield False
            continue
        best_heading = best_gear = 0
        attempt = 0 if tank.kind.speed else 2 * len(_TURNS)
        while latest < SAFE and attempt < 2 * len(_TURNS):
            yield True
            heading = (tank.heading + _TURNS[attempt >> 1]) & 127
            gear = BACK if attempt & 1 else FORWARD
            hit = _outcome(driver, heading, gear, _LONGEST_RUN)
            if hit > latest:
                latest = hit
                best_heading = heading
                best_gear = gear
            attempt += 1
        if not (latest < SAFE and _parry(driver)) and best_gear:
            driver.swerve(best_heading, best_gear, _LONGEST_RUN)
        yield False


def _outcome(driver: Driver, heading: int, gear: int, ticks: int) -> int:
    """When the tank would be hit if it turned, drove until a wall or `ticks`, then stood."""
    tank = driver.tank
    hazards = driver.hazards
    x = tank.x
    y = tank.y
    now = driver.world.tick - hazards.tick
    turned = now + abs(turn_between(tank.heading, heading)) * 2 // 3
    hit = hazards.first_hit(now, turned, x, y, 0, 0) if turned > now else SAFE
    speed = speed_of(tank, gear)
    if hit < SAFE or not speed:
        return hit if speed else hazards.first_hit(now, _FOREVER, x, y, 0, 0)
    vx = across(heading, speed)
    vy = down(heading, speed)
    # The hull meets a wall when the corner of its box that leads does.
    edge = tank.radius * 3 >> 2
    lead_x = x + (edge if vx > 40 else -edge if vx < -40 else 0)
    lead_y = y + (edge if vy > 40 else -edge if vy < -40 else 0)
    run = min(ticks, clear_steps(driver.world.tiles, lead_x | 1, lead_y | 1, vx, vy))
    hit = hazards.first_hit(turned, turned + run, x, y, vx, vy)
    if hit < SAFE:
        return hit
    return hazards.first_hit(turned + run, _FOREVER, x + vx * run, y + vy * run, 0, 0)


def _parry(driver: Driver) -> bool:
    """Sets out to shoot down the shell that is coming, if there is time to turn to it."""
    tank = driver.tank
    shell = driver.incoming
    if not (driver.skill.parries and shell and shell.flying and tank.shells):
        return False
    dx = shell.x - tank.x
    dy = shell.y - tank.y
    arrives = meeting(dx, dy, shell.vx, shell.vy, _FOREVER, tank.radius * 3 >> 1)
    turning = abs(turn_between(tank.heading, heading_of(dx, dy))) * 2 // 3
    if tank.weapon != SHELL or arrives < turning + 8:
        return False
    meets = (turning + arrives) >> 1
    driver.snap_shot(heading_of(dx + shell.vx * meets, dy + shell.vy * meets))
    return True
