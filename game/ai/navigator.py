"""Chooses whom to fight and where to go, and finds the way there."""

from __future__ import annotations

from micropython import const

from game.physics.route import roomy_near
from game.physics.tilemap import BRICK, CELLS, STEPS, STRIDE, corner_near
from game.rules.kinds import SHELL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from game.ai.driver import Driver
    from game.rules.thing import Thing

_CORNERS_A_SLICE = const(6)
_RETHINK_TICKS = const(50)
_WANDER_TICKS = const(90)
_MIDDLE = const(7 * 21 + 10)
_TOO_CLOSE = const(30 * 256)
_MINE_RANGE = const(64 * 256)


def navigator(driver: Driver) -> Iterator[bool]:
    """Never ends. Each turn is one slice of thought, and yields whether there was work."""
    world = driver.world
    tank = driver.tank
    route = driver.route
    roomy = world.map.roomy
    cut_off = False
    yield False
    while True:
        driver.prey = _choose_prey(driver)
        wanders = cut_off or driver.lost
        driver.lost = False
        goal = -1 if wanders else _choose_goal(driver)
        rest = _RETHINK_TICKS
        if goal < 0:
            goal = _somewhere_near(driver)
            rest = _WANDER_TICKS
        if tank.kind.speed:
            route.start(roomy_near(roomy, goal))
            found = False
            searching = True
            while searching and not found:
                yield True
                searching = route.spread(roomy, _CORNERS_A_SLICE)
                found = route.reached(roomy_near(roomy, corner_near(tank.x, tank.y)))
            # One more ring, so that a swerve does not leave the known way.
            yield True
            route.spread(roomy, _CORNERS_A_SLICE)
            driver.lays_mine = tank.mines > 0 and _wants_mine(driver, cut_off)
            cut_off = not found
        until = world.tick + (0 if cut_off else rest)
        yield True
        while world.tick < until and not driver.lost:
            if driver.prey and driver.prey.column < 0 or corner_near(tank.x, tank.y) == route.goal:
                break
            yield False


def _distance(one: Thing, other: Thing) -> int:
    return abs(one.x - other.x) + abs(one.y - other.y)


def _choose_prey(driver: Driver) -> Thing | None:
    tank = driver.tank
    foe = driver.world.nearest_foe(tank, tank.x, tank.y)
    if not foe and not tank.number:
        for target in driver.world.targets:
            if target.column >= 0:
                return target
    return foe


def _choose_goal(driver: Driver) -> int:
    """A corner to drive to, or -1 for anywhere."""
    world = driver.world
    tank = driver.tank
    prey = driver.prey
    if world.fire and world.tick >= world.fire.starts:
        return _MIDDLE
    distance = _distance(prey, tank) if prey else 1 << 20
    if tank.weapon == SHELL and not tank.guiding:
        for crate in world.crates:
            if crate.column >= 0 and _distance(crate, tank) < distance + _TOO_CLOSE:
                return corner_near(crate.x, crate.y)
    if not prey or (distance < _TOO_CLOSE and not driver.loaded() and not tank.guiding):
        return -1
    return corner_near(prey.x, prey.y)


def _somewhere_near(driver: Driver) -> int:
    here = corner_near(driver.tank.x, driver.tank.y)
    tries = 6
    while tries:
        tries -= 1
        corner = here + driver.dice.spread(5) + STRIDE * driver.dice.spread(4)
        if 0 <= corner < CELLS and driver.world.map.roomy[corner]:
            return corner
    return here


def _wants_mine(driver: Driver, cut_off: bool) -> bool:
    """Beside bricks that bar the way, or now and then in the path of a foe."""
    tank = driver.tank
    tiles = driver.world.tiles
    here = corner_near(tank.x, tank.y)
    for step in STEPS:
        if cut_off and tiles[(here + (step if step > 0 else 2 * step)) % CELLS] == BRICK:
            return True
    near = driver.prey and _distance(driver.prey, tank) < _MINE_RANGE
    return bool(near) and not driver.dice.below(3)
