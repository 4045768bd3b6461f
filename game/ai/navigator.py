"""Chooses whom to fight and where to go, and finds the way there."""

from __future__ import annotations

from micropython import const

from game.physics.tilemap import BRICK, CELLS, PIXEL, STEPS, corner_near, roomy_near
from game.rules.kinds import SHELL, STEERED
from game.rules.tank import MINE

TYPE_CHECKING = const(0.0)
if TYPE_CHECKING:
    from collections.abc import Generator

    from game.ai import Driver
    from game.physics.bodies import Body
    from game.rules.world import World

# How many a slice of the search visits, and what that takes.
_CORNERS = const(4)
_SLICE_US = const(380)
# From one choice of prey and goal to the next.
_REPEAT_TICKS = const(45)
# With no shot found for this long, it closes in.
_IDLE_TICKS = const(200)
_MIDDLE = const(7 * 21 + 10)
_CRATE_DETOUR = const(26 * 256)
_SENTRY_RANGE = const(48 * 256)
_MINE_RANGE = const(64 * 256)


def navigator(world: World) -> Generator[int, Driver, None]:
    roomy = world.map.roomy
    while True:
        driver = yield 0
        tank = driver.tank
        if world.tick < driver.rethink_at or not tank.alive:
            continue
        driver.prey = _choose_prey(driver)
        yield _SLICE_US
        goal = _choose_goal(driver, driver.prey) if tank.kind.speed else -1
        found = False
        if goal >= 0:
            route = driver.route
            route.start(roomy_near(roomy, goal))
            count = 0
            while not found and route.spread(roomy, _CORNERS):
                count += 1
                yield _SLICE_US
                if not count & 3:
                    # A search is long, so it gives way now and then.
                    yield 0
                found = route.reached(roomy_near(roomy, corner_near(tank.x, tank.y)))
            # A little further, so that a swerve does not leave the known way.
            yield _SLICE_US
            route.spread(roomy, _CORNERS)
            found = route.reached(roomy_near(roomy, corner_near(tank.x, tank.y)))
        driver.routed = found
        driver.rethink_at = world.tick + _REPEAT_TICKS
        yield _SLICE_US
        if tank.mines and _wants_mine(driver, goal >= 0 and not found):
            driver.press(MINE)


def distance(one: Body, other: Body) -> int:
    return abs(one.x - other.x) + abs(one.y - other.y)


def _is_bored(driver: Driver) -> bool:
    return driver.world.tick > driver.rested_at + _IDLE_TICKS


def _choose_prey(driver: Driver) -> Body | None:
    tank = driver.tank
    if driver.waiting and _is_bored(driver):
        for sentry in driver.world.sentries:
            if sentry.hits_left and distance(sentry, tank) < _SENTRY_RANGE:
                return sentry
    prey = driver.world.nearest_foe(tank, tank.x, tank.y)
    if prey is None and not tank.number:
        for target in driver.world.targets:
            if target.column >= 0:
                return target
    return prey


def _choose_goal(driver: Driver, prey: Body | None) -> int:
    """A corner to drive to, or -1 to roam."""
    world = driver.world
    tank = driver.tank
    if world.fire is not None and world.tick >= world.fire.starts:
        return _MIDDLE
    if prey is None or world.tick < driver.skill.opening - _REPEAT_TICKS:
        return -1
    length = distance(prey, tank)
    if tank.weapon == STEERED or tank.guiding is not None:
        return corner_near(prey.x, prey.y)
    if tank.weapon == SHELL:
        for crate in world.crates:
            if crate.column >= 0 and distance(crate, tank) < length + _CRATE_DETOUR:
                return corner_near(crate.x, crate.y)
    if length < driver.skill.berth * PIXEL and not _is_bored(driver):
        return -1
    return corner_near(prey.x, prey.y)


def _wants_mine(driver: Driver, cut_off: bool) -> bool:
    """Only on the move: beside bricks that bar the way, or now and then with a foe about."""
    tank = driver.tank
    world = driver.world
    if world.tick < driver.busy_until or not (tank.dx or tank.dy):
        return False
    here = corner_near(tank.x, tank.y)
    for step in STEPS:
        if cut_off and world.tiles[(here + (step if step > 0 else 2 * step)) % CELLS] == BRICK:
            return True
    near = driver.prey is not None and distance(driver.prey, tank) < _MINE_RANGE
    return near and not world.dice.below(2)
