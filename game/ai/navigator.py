"""Chooses whom to fight and where to go, and finds the way there."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.ai import costs
from game.ai.skills import SKILLS
from game.physics.bodies import distance
from game.physics.circles import overlaps
from game.physics.tilemap import ARENA_HEIGHT, ARENA_WIDTH, CELLS, STEPS, corner_near, drivable_near
from game.physics.tiles import BRICK
from game.physics.units import PIXEL, SECOND
from game.rules.commands import MINE
from game.rules.tank_specs import HARD
from game.rules.triggers import next_shot
from game.rules.weapons import STEERS

if TYPE_CHECKING:
    from collections.abc import Generator

    from game.ai.driver import Driver
    from game.physics.bodies import Body
    from game.rules.entity import Entity
    from game.rules.world import World

_CORNERS_PER_SLICE = 4
# A search is long, so it gives way to the other jobs this often.
_SLICES_PER_TURN = 4
_TICKS_BETWEEN_PLANS = 45
# A driver that has found no shot for this long closes in.
_BORED_TICKS = 200
_CRATE_DETOUR = 26 * PIXEL
_SENTRY_FIGHT_RANGE = 48 * PIXEL
_MINE_LAYING_RANGE = 64 * PIXEL
_CAMP_RADIUS = 4 * PIXEL
_CAMPING_TICKS = 4 * SECOND
_ROAM = -1


def navigator(world: World, punishes_camping: bool) -> Generator[int, Driver, None]:
    """A job plans for one driver. A long search goes on in the other drivers' turns."""
    drivable = world.map.drivable
    while True:
        driver = yield costs.DONE
        tank = driver.tank
        if world.tick < driver.rethink_at or not tank.alive:
            continue
        driver.prey = _choose_prey(driver)
        if punishes_camping and driver.prey is not None:
            _watch_for_camping(driver, driver.prey)
        yield costs.SEARCH_CORNERS
        goal = _choose_goal(driver, driver.prey) if tank.spec.speed else _ROAM
        found = False
        if goal != _ROAM:
            flow_field = driver.flow_field
            flow_field.start(goal)
            slices = 0
            while not found and flow_field.spread(drivable, _CORNERS_PER_SLICE):
                slices += 1
                yield costs.SEARCH_CORNERS
                if slices % _SLICES_PER_TURN == 0:
                    # This only gives way. Whichever driver is sent next, the search goes on.
                    yield costs.DONE
                found = flow_field.reached(drivable_near(drivable, tank.x, tank.y))
            # The search goes a little further, so that a swerve does not leave the known way.
            yield costs.SEARCH_CORNERS
            flow_field.spread(drivable, _CORNERS_PER_SLICE)
            found = flow_field.reached(drivable_near(drivable, tank.x, tank.y))
        driver.knows_way = found
        driver.rethink_at = world.tick + _TICKS_BETWEEN_PLANS
        yield costs.SEARCH_CORNERS
        if tank.mines and _wants_mine(driver, goal != _ROAM and not found):
            driver.press(MINE)


def _is_bored(driver: Driver) -> bool:
    return driver.world.tick > driver.rested_at + _BORED_TICKS


def _watch_for_camping(driver: Driver, prey: Body) -> None:
    """Gives the driver the hard skill for as long as its prey stays in one place."""
    now = driver.world.tick
    if not overlaps(prey.x - driver.prey_x, prey.y - driver.prey_y, _CAMP_RADIUS):
        driver.prey_x = prey.x
        driver.prey_y = prey.y
        driver.prey_moved_at = now
    if now > driver.prey_moved_at + _CAMPING_TICKS:
        driver.skill = SKILLS[HARD]
        driver.rested_at = min(driver.rested_at, now + driver.skill.shot_interval)
    else:
        driver.skill = driver.usual_skill


def _choose_prey(driver: Driver) -> Entity | None:
    tank = driver.tank
    world = driver.world
    if driver.waiting and _is_bored(driver):
        for sentry in world.sentries:
            if sentry.in_play and distance(sentry, tank) < _SENTRY_FIGHT_RANGE:
                return sentry
    prey = world.nearest_foe(tank, tank.x, tank.y)
    if prey is None and tank is world.tanks[0]:
        for target in world.targets:
            if target.in_play:
                return target
    return prey


def _choose_goal(driver: Driver, prey: Body | None) -> int:
    """Returns a corner to drive to, or _ROAM."""
    world = driver.world
    tank = driver.tank
    drivable = world.map.drivable
    if world.fire is not None and world.tick >= world.fire.starts_at:
        return drivable_near(drivable, ARENA_WIDTH // 2, ARENA_HEIGHT // 2)
    if prey is None or world.tick < driver.skill.start_delay - _TICKS_BETWEEN_PLANS:
        return _ROAM
    if next_shot(tank).behaviour != STEERS and tank.guiding is None:
        to_prey = distance(prey, tank)
        if tank.weapon is None:
            for crate in world.crates:
                if crate.reserved and tank.number:
                    continue
                if crate.in_play and distance(crate, tank) < to_prey + _CRATE_DETOUR:
                    return drivable_near(drivable, crate.x, crate.y)
        if to_prey < driver.skill.preferred_range * PIXEL and not _is_bored(driver):
            return _ROAM
    return drivable_near(drivable, prey.x, prey.y)


def _wants_mine(driver: Driver, cut_off: bool) -> bool:
    """A moving tank lays a mine beside bricks that bar its way, and at times near a foe."""
    tank = driver.tank
    world = driver.world
    if world.tick < driver.busy_until or not (tank.dx or tank.dy):
        return False
    here = corner_near(tank.x, tank.y)
    for step in STEPS:
        # A corner's own tiles lie above and to the left of it.
        beyond = here + (step if step > 0 else 2 * step)
        if cut_off and world.tiles[beyond % CELLS] == BRICK:
            return True
    near = driver.prey is not None and distance(driver.prey, tank) < _MINE_LAYING_RANGE
    return near and world.rng.percent(50)
