"""The shots that turn in flight: the homing missile and the steered one."""

from __future__ import annotations

from micropython import const

from game.physics.headings import across, down, heading_of, turn_between
from game.physics.route import roomy_near
from game.physics.tilemap import corner_near, left_of, top_of
from game.rules.commands import LEFT, RIGHT
from game.rules.kinds import SHOTS, STEERED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.physics.route import Route
    from game.rules.shell import Shell
    from game.rules.thing import Thing
    from game.rules.world import World

_TURN = const(6)
_CORNERS_A_TURN = const(4)
_POUNCE_RANGE = const(14 * 256)


def guide(world: World, missile: Shell) -> None:
    """Turns a missile every other tick. Between, a homing one searches for the way."""
    age = SHOTS[missile.kind].ticks - missile.expires + world.tick
    owner = missile.owner
    route = world.missile_route
    homes = missile.kind != STEERED
    prey = world.nearest_foe(owner, missile.x, missile.y) if homes else None
    if not age & 1:
        if prey is not None:
            roomy = world.map.roomy
            done = not age or route.reached(corner_near(missile.x, missile.y))
            if done or not route.spread(roomy, _CORNERS_A_TURN):
                route.start(roomy_near(roomy, corner_near(prey.x, prey.y)))
        return
    heading = heading_of(missile.vx, missile.vy)
    if prey is not None:
        turn = turn_between(heading, along_route(world, route, missile, prey))
        heading += _TURN if turn > _TURN else -_TURN if turn < -_TURN else turn
    elif owner.guiding is missile:
        heading += (_TURN if owner.held & RIGHT else 0) - (_TURN if owner.held & LEFT else 0)
    else:
        return
    missile.vx = across(heading, SHOTS[missile.kind].speed)
    missile.vy = down(heading, SHOTS[missile.kind].speed)


def along_route(world: World, route: Route, missile: Shell, prey: Thing) -> int:
    """Which way a missile should fly to reach its prey along the corridors."""
    dx = prey.x - missile.x
    dy = prey.y - missile.y
    here = roomy_near(world.map.roomy, corner_near(missile.x, missile.y))
    if here == route.goal or abs(dx) + abs(dy) < _POUNCE_RANGE:
        return heading_of(dx, dy)
    ahead = route.after(here)
    if ahead == here:
        return heading_of(missile.vx, missile.vy)
    return heading_of(left_of(ahead) - missile.x, top_of(ahead) - missile.y)
