"""The shots that do more than fly and bounce: frags, missiles and the death ray."""

from __future__ import annotations

from micropython import const

from game.physics.headings import HEADINGS, across, down, heading_of
from game.physics.route import roomy_near
from game.physics.tilemap import COLUMNS, ROWS, TILE, corner_near, left_of, top_of
from game.rules import events
from game.rules.commands import QUICK, turn_to
from game.rules.kinds import FRAGMENT, RAY, SHOTS, STEERED
from game.rules.tank import turned

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.physics.route import Route
    from game.rules.shell import Shell
    from game.rules.tank import Tank
    from game.rules.thing import Thing
    from game.rules.world import World

_FRAGMENTS = const(8)
_ARMING_TICKS = const(24)
_CORNERS_A_TICK = const(4)
_POUNCE_RANGE = const(14 * 256)


def burst(world: World, owner: Tank, x: int, y: int) -> None:
    world.events.add(events.BURST, x, y)
    heading = world.dice.below(HEADINGS // _FRAGMENTS)
    while heading < HEADINGS:
        fragment = world.shells.fire(world, owner, FRAGMENT, x, y, heading)
        # From the very spot: a step ahead might be inside a wall.
        fragment.x = x
        fragment.y = y
        fragment.armed = True
        heading += HEADINGS // _FRAGMENTS


def fly_ray(world: World, ray: Shell) -> None:
    steps = SHOTS[RAY].pace
    while steps and ray.flying:
        steps -= 1
        ray.x += ray.vx
        ray.y += ray.vy
        if 0 < ray.x < COLUMNS * TILE and 0 < ray.y < ROWS * TILE:
            world.shells.strike(world, ray)
        else:
            world.shells.spend(ray)


def guide(world: World, missile: Shell) -> None:
    """Turns a missile, twice as fast as a tank turns."""
    speed = SHOTS[missile.kind].speed
    if missile.vx != across(missile.heading, speed) or missile.vy != down(missile.heading, speed):
        missile.heading = heading_of(missile.vx, missile.vy)
    if world.tick - missile.born > _ARMING_TICKS:
        missile.armed = True
    if missile.kind == STEERED:
        command = missile.owner.held | QUICK if missile.owner.guiding is missile else 0
    else:
        command = _home(world, missile)
    heading = turned(turned(missile.heading, command, 0), command, 1)
    missile.heading = heading
    missile.vx = across(heading, speed)
    missile.vy = down(heading, speed)


def along_route(world: World, route: Route, missile: Shell, prey: Thing) -> int:
    """Which way a missile should fly to reach its prey along the corridors."""
    dx = prey.x - missile.x
    dy = prey.y - missile.y
    here = roomy_near(world.map.roomy, corner_near(missile.x, missile.y))
    if here == route.goal or abs(dx) + abs(dy) < _POUNCE_RANGE:
        return heading_of(dx, dy)
    ahead = route.after(here)
    if ahead == here:
        return missile.heading
    return heading_of(left_of(ahead) - missile.x, top_of(ahead) - missile.y)


def _home(world: World, missile: Shell) -> int:
    """The command that a homing missile gives itself."""
    prey = world.nearest_foe(missile.owner, missile.x, missile.y)
    if not prey:
        return 0
    roomy = world.map.roomy
    route = world.missile_route
    done = route.reached(corner_near(missile.x, missile.y))
    if world.tick == missile.born or done or not route.spread(roomy, _CORNERS_A_TICK):
        route.start(roomy_near(roomy, corner_near(prey.x, prey.y)))
    return turn_to(missile.heading, along_route(world, route, missile, prey))
