"""One shot in flight: plain, a beam, or a missile that turns."""

from __future__ import annotations

from micropython import const

from game.physics import across, down, heading_of, turn_between
from game.physics.bodies import overlaps
from game.physics.flight import clear_steps, step
from game.physics.tilemap import COLUMNS, ROWS, corner_near, left_of, roomy_near, top_of
from game.rules import events
from game.rules.kinds import HOMING, RAY, SHOTS, STEERED
from game.rules.tank import LEFT, RIGHT

TYPE_CHECKING = const(0.0)
if TYPE_CHECKING:
    from game.physics.bodies import Body
    from game.physics.tilemap import Route
    from game.rules.tank import Tank
    from game.rules.world import World

RADIUS = const(384)
_SHIFT = const(11)
# What it takes on the handheld to take a step in full, and to test for a hit.
_STEP_US = const(170)
_VISIT_US = const(70)
_TURN = const(6)
# How many a homing missile's search visits at a time.
_CORNERS = const(4)
# This near to its prey, a missile flies straight at it.
_NEAR = const(14 * 256)


class Shell:
    """Twelve attributes in all. A thirteenth would cost the pool another kilobyte."""

    def __init__(self, owner: Tank) -> None:
        self.x = self.y = 1
        self.vx = self.vy = 0
        self.owner = owner
        # `counted` is for one of its owner's few, which is handed back when spent.
        self.flying = self.counted = False
        self.serial = self.kind = self.bounces = self.expires = 0
        # Until this tick it only flies straight on, which takes two additions.
        self.due = 0


def bounce_limit(shell: Shell) -> int:
    return shell.owner.kind.bounces if shell.counted else SHOTS[shell.kind].bounces


def attend(world: World, shell: Shell) -> bool:
    """The tick of a shell that meets a wall, runs out, or is not a plain one. False ends it."""
    tick = world.tick
    kind = shell.kind
    shells = world.shells
    if tick >= shell.expires:
        shells.spend(world, shell, events.FIZZLE)
        return False
    steering = kind == HOMING or kind == STEERED
    if steering:
        guide(world, shell)
    pace = steps = SHOTS[kind].pace
    world.cost += _STEP_US * (pace + steering)
    while steps:
        steps -= 1
        if kind == RAY:
            shell.x += shell.vx
            shell.y += shell.vy
            if not (0 <= shell.x >> _SHIFT < COLUMNS and 0 <= shell.y >> _SHIFT < ROWS):
                shells.spend(world, shell)
                return False
        elif step(shell, world.tiles):
            shell.bounces += 1
            if shell.bounces > bounce_limit(shell):
                shells.spend(world, shell, events.FIZZLE)
                return False
            world.events.add(events.BOUNCE, shell.x, shell.y)
        near = world.index.columns[shell.x >> _SHIFT] & world.index.rows[shell.y >> _SHIFT]
        if near and strike(world, shell, near):
            return False
    due = tick + 1
    if pace == 1 and not steering:
        due += clear_steps(world.tiles, shell.x, shell.y, shell.vx, shell.vy)
    shell.due = due = due if due < shell.expires else shell.expires
    shells.busy[due & 63] += 2 if steering or pace > 1 else 1
    return True


def strike(world: World, shell: Shell, near: int) -> bool:
    """Lets a shell hit those it overlaps of the things with these bits. True if that spends it."""
    world.cost += _VISIT_US
    while near:
        bit = near & -near
        near ^= bit
        thing = world.things[bit]
        meets = overlaps(thing.x - shell.x, thing.y - shell.y, thing.radius + RADIUS)
        if meets and thing.struck(world, shell):
            world.shells.spend(world, shell)
            return True
    return False


def guide(world: World, shell: Shell) -> None:
    """Turns a missile every other tick. Between, a homing one searches for the way."""
    age = SHOTS[shell.kind].ticks - shell.expires + world.tick
    owner = shell.owner
    route = world.missile_route
    search = shell.kind != STEERED
    prey = world.nearest_foe(owner, shell.x, shell.y) if search else None
    if not age & 1:
        if route and prey:
            roomy = world.map.roomy
            done = not age or route.reached(corner_near(shell.x, shell.y))
            if done or not route.spread(roomy, _CORNERS):
                route.start(roomy_near(roomy, corner_near(prey.x, prey.y)))
        return
    heading = heading_of(shell.vx, shell.vy)
    if route and prey:
        turn = turn_between(heading, along_route(world, route, shell, prey))
        heading += _TURN if turn > _TURN else -_TURN if turn < -_TURN else turn
    elif owner.guiding is shell:
        heading += (_TURN if owner.held & RIGHT else 0) - (_TURN if owner.held & LEFT else 0)
    else:
        return
    shell.vx = across(heading, SHOTS[shell.kind].speed)
    shell.vy = down(heading, SHOTS[shell.kind].speed)


def along_route(world: World, route: Route, shell: Shell, prey: Body) -> int:
    """Which way a missile should fly to reach its prey along the corridors."""
    dx = prey.x - shell.x
    dy = prey.y - shell.y
    here = roomy_near(world.map.roomy, corner_near(shell.x, shell.y))
    if here == route.goal or abs(dx) + abs(dy) < _NEAR:
        return heading_of(dx, dy)
    ahead = route.after(here)
    if ahead == here:
        return heading_of(shell.vx, shell.vy)
    return heading_of(left_of(ahead) - shell.x, top_of(ahead) - shell.y)
