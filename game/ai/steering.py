"""Where a driver points its tank, or the missile it is guiding, from moment to moment."""

from __future__ import annotations

from micropython import const

from game.physics.circle import overlaps
from game.physics.headings import heading_of
from game.physics.route import roomy_near
from game.physics.tilemap import corner_near, left_of, top_of
from game.rules.commands import FIRE, FORWARD, turn_to
from game.rules.kinds import FRAG
from game.rules.special_shots import along_route

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.ai.driver import Driver

_BURST_RANGE = const(18 * 256)
_BURST_CLEARANCE = const(34 * 256)
_FRAG_PATIENCE = const(150)
_MISSILE_PATIENCE = const(110)


def follow_route(driver: Driver) -> None:
    """Sets the course for the corner after next, which rounds off the turns."""
    tank = driver.tank
    route = driver.route
    roomy = driver.world.map.roomy
    here = roomy_near(roomy, corner_near(tank.x, tank.y))
    following = route.after(here)
    ahead = route.after(following)
    fire = driver.world.fire
    if ahead == here or (fire and fire.threatens(ahead) and not fire.threatens(here)):
        driver.gear = 0
        return
    # A corner is cut only where the tank has room to cut it.
    if not roomy[here + ahead - following] and abs(tank.dx) + abs(tank.dy) < tank.kind.speed >> 1:
        ahead = following
    driver.gear = FORWARD
    driver.course = heading_of(left_of(ahead) - tank.x, top_of(ahead) - tank.y)


def guide_shot(driver: Driver) -> int:
    """The command for a charging ray, a frag or a steered missile; -1 leaves the tank free."""
    world = driver.world
    tank = driver.tank
    shell = tank.guiding
    prey = driver.prey
    if not shell:
        return turn_to(tank.heading, heading_of(prey.x - tank.x, prey.y - tank.y)) if prey else -1
    press = 0 if tank.held & FIRE else FIRE
    age = world.tick - shell.born
    if shell.kind == FRAG:
        close = prey and overlaps(prey.x - shell.x, prey.y - shell.y, _BURST_RANGE)
        clear = not overlaps(tank.x - shell.x, tank.y - shell.y, _BURST_CLEARANCE)
        return press if clear and (close or age > _FRAG_PATIENCE) else -1
    # The tank stands still while it steers, so it lets go rather than stall or be hit.
    if not prey or age > _MISSILE_PATIENCE or world.tick < driver.dodge_until:
        return press
    return turn_to(shell.heading, along_route(world, driver.route, shell, prey))
