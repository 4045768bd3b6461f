"""Shots that turn in flight: by themselves, or as their owner steers."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.physics.headings import across, down, heading_of, turn_between
from game.physics.tilemap import corner_near, drivable_near, left_of, top_of
from game.physics.units import PIXEL
from game.rules.commands import LEFT, RIGHT
from game.rules.trail import add_point
from game.rules.weapons import HOMES

if TYPE_CHECKING:
    from game.physics.bodies import Body
    from game.physics.flow_field import FlowField
    from game.rules.shell import Shell
    from game.rules.world import World

_SHARPEST_TURN = 6
_CORNERS_PER_SEARCH = 4
# Within this range, a missile flies straight at its prey.
_DIVE_RANGE = 14 * PIXEL
_TICKS_PER_TRAIL_POINT = 16


def guide(world: World, shell: Shell) -> None:
    """Turns a missile every other tick. In the ticks between, a homing one finds its route."""
    shot = shell.shot
    age = shot.ticks - shell.expires + world.tick
    owner = shell.owner
    flow_field = world.missile_field
    prey = world.nearest_foe(owner, shell.x, shell.y) if shot.behaviour == HOMES else None
    if age % 2 == 0:
        if age % _TICKS_PER_TRAIL_POINT == 0:
            add_point(shell.trail, shell.x, shell.y)
        if prey:
            drivable = world.map.drivable
            found = not age or flow_field.reached(corner_near(shell.x, shell.y))
            if found or not flow_field.spread(drivable, _CORNERS_PER_SEARCH):
                flow_field.start(drivable_near(drivable, prey.x, prey.y))
        return
    heading = heading_of(shell.vx, shell.vy)
    if prey:
        turn = turn_between(heading, along_field(world, flow_field, shell, prey))
        heading += max(-_SHARPEST_TURN, min(turn, _SHARPEST_TURN))
    elif owner.guiding is shell:
        heading += _SHARPEST_TURN * (bool(owner.held & RIGHT) - bool(owner.held & LEFT))
    else:
        return
    shell.vx = across(heading, shot.speed)
    shell.vy = down(heading, shot.speed)


def along_field(world: World, flow_field: FlowField, shell: Shell, prey: Body) -> int:
    """Returns the heading on which a missile should fly to reach its prey along the corridors."""
    dx = prey.x - shell.x
    dy = prey.y - shell.y
    here = drivable_near(world.map.drivable, shell.x, shell.y)
    if here == flow_field.goal or abs(dx) + abs(dy) < _DIVE_RANGE:
        return heading_of(dx, dy)
    ahead = flow_field.after(here)
    if ahead == here:
        return heading_of(shell.vx, shell.vy)
    return heading_of(left_of(ahead) - shell.x, top_of(ahead) - shell.y)
