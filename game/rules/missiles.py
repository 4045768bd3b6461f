"""Shots that turn in flight: by themselves, or as their owner steers."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.physics.headings import across, down, heading_of, turn_between
from game.physics.tilemap import corner_near, left_of, roomy_near, top_of
from game.physics.units import PIXEL
from game.rules.commands import LEFT, RIGHT
from game.rules.trail import add_point
from game.rules.weapons import HOMES

if TYPE_CHECKING:
    from game.physics.bodies import Body
    from game.physics.route import Route
    from game.rules.shell import Shell
    from game.rules.world import World

_SHARPEST_TURN = 6
_CORNERS_A_SEARCH = 4
# This near to its prey, a missile flies straight at it.
_DIVE_RANGE = 14 * PIXEL
_TICKS_A_TRAIL_POINT = 16


def guide(world: World, shell: Shell) -> None:
    """Turns a missile every other tick. Between, a homing one searches for the way."""
    shot = shell.shot
    age = shot.ticks - shell.expires + world.tick
    owner = shell.owner
    route = world.missile_route
    prey = world.nearest_foe(owner, shell.x, shell.y) if shot.habit == HOMES else None
    if age % 2 == 0:
        if age % _TICKS_A_TRAIL_POINT == 0:
            add_point(shell.trail, shell.x, shell.y)
        if prey:
            roomy = world.map.roomy
            found = not age or route.reached(corner_near(shell.x, shell.y))
            if found or not route.spread(roomy, _CORNERS_A_SEARCH):
                route.start(roomy_near(roomy, prey.x, prey.y))
        return
    heading = heading_of(shell.vx, shell.vy)
    if prey:
        turn = turn_between(heading, along_route(world, route, shell, prey))
        heading += max(-_SHARPEST_TURN, min(turn, _SHARPEST_TURN))
    elif owner.guiding is shell:
        heading += _SHARPEST_TURN * (bool(owner.held & RIGHT) - bool(owner.held & LEFT))
    else:
        return
    shell.vx = across(heading, shot.speed)
    shell.vy = down(heading, shot.speed)


def along_route(world: World, route: Route, shell: Shell, prey: Body) -> int:
    """Which way a missile should fly to reach its prey along the corridors."""
    dx = prey.x - shell.x
    dy = prey.y - shell.y
    here = roomy_near(world.map.roomy, shell.x, shell.y)
    if here == route.goal or abs(dx) + abs(dy) < _DIVE_RANGE:
        return heading_of(dx, dy)
    ahead = route.after(here)
    if ahead == here:
        return heading_of(shell.vx, shell.vy)
    return heading_of(left_of(ahead) - shell.x, top_of(ahead) - shell.y)
