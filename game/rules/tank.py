"""A tank: the commands that it takes, how it drives, and what a hit does to it."""

from __future__ import annotations

from micropython import const

from game.physics import across, down, turn_between
from game.physics.bodies import Body
from game.physics.driving import drive
from game.rules import events
from game.rules.kinds import HOMING, RAY, SHELL, Kind

TYPE_CHECKING = const(0.0)
if TYPE_CHECKING:
    from game.rules.shell import Shell
    from game.rules.world import World

# The bits of a command: all that a player or a driver can tell a tank in one tick.
FORWARD = const(1)
BACK = const(2)
LEFT = const(4)
RIGHT = const(8)
# With LEFT or RIGHT: a step and a half a tick instead of one.
QUICK = const(16)
FIRE = const(32)
MINE = const(64)
GEARS = const(FORWARD | BACK)
TURNS = const(LEFT | RIGHT)

RADIUS = const(1280)
_KNOCKBACK_TICKS = const(5)
_SHIFT = const(11)
# What a move takes on the handheld, in the open and near another tank.
_STEP_US = const(300)
_SLICE_US = const(380)


class Tank(Body):
    def __init__(self, number: int, kind: Kind, team: int, x: int, y: int, heading: int) -> None:
        Body.__init__(self, RADIUS)
        self.number = number
        self.kind = kind
        self.team = team
        self.x = x
        self.y = y
        self.heading = heading
        self.alive = True
        self.immortal = False
        self.shield = False
        self.armour = kind.armour
        self.shells = kind.shells
        self.mines = kind.mines
        self.weapon = SHELL
        self.rounds = 0
        self.shots_fired = 0
        self.ready_at = self.charged_at = self.bitten_until = 0
        self.held = 0
        self.wants_shot = False
        # The frag or steered missile in flight that the controls now belong to.
        self.guiding: Shell | None = None
        # What its last frag has still to throw out, and from where.
        self.fragments = self.burst_x = self.burst_y = 0
        self.pushes = self.push_x = self.push_y = 0

    def move(self, world: World, command: int, near: int) -> None:
        if command & TURNS:
            self.heading = turned(self.heading, command, world.tick)
        if self.pushes:
            self.pushes -= 1
            dx = self.push_x
            dy = self.push_y
        elif 0 < command & GEARS < GEARS:
            speed = speed_of(self, command)
            dx = across(self.heading, speed)
            dy = down(self.heading, speed)
        else:
            self.dx = self.dy = 0
            return
        around = drive(world.tiles, self, dx, dy, world.tanks if near else ())
        world.cost += (_SLICE_US if near else _STEP_US) << around
        if self.x >> _SHIFT != self.column or self.y >> _SHIFT != self.row:
            world.index.place(self)

    def struck(self, world: World, shell: Shell) -> bool:
        # A shot starts inside its owner, and a homing missile knows its own.
        if shell.owner is self and (not shell.bounces or shell.kind == HOMING):
            return False
        self.hurt(world, shell.owner.number, shell.bounces, shell.vx, shell.vy)
        return shell.kind != RAY or self.alive

    def blasted(self, world: World, owner: int) -> None:
        self.hurt(world, owner, 0, 0, 0)

    def hurt(self, world: World, by: int, bounces: int, push_x: int, push_y: int) -> None:
        """One hit: a shield or armour takes it and the tank is knocked back, or it dies."""
        if self.shield:
            self.shield = False
            world.events.add(events.SHIELD, self.x, self.y)
        elif self.armour or self.immortal:
            self.armour -= not self.immortal
            world.events.add(events.HIT, self.x, self.y)
        else:
            self.destroy(world, by, bounces)
        self.pushes = _KNOCKBACK_TICKS
        self.push_x = push_x * 3 // 4
        self.push_y = push_y * 3 // 4

    def destroy(self, world: World, by: int, bounces: int) -> None:
        self.alive = False
        self.dx = self.dy = self.charged_at = 0
        world.index.remove(self)
        world.kills += 1
        world.events.add(events.KILL, self.x, self.y, self.number, by + 1, bounces)


def speed_of(tank: Tank, command: int) -> int:
    """Negative in reverse, which is slower."""
    return -(tank.kind.speed * 5 >> 3) if command & BACK else tank.kind.speed


def turned(heading: int, command: int, tick: int) -> int:
    """A heading after one tick of a command."""
    steps = 2 if command & QUICK and tick & 1 else 1
    if command & LEFT:
        heading -= steps
    if command & RIGHT:
        heading += steps
    return heading & 127


def turn_to(heading: int, goal: int) -> int:
    """The command that turns towards a heading without overshooting it."""
    turn = turn_between(heading, goal)
    if turn > 0:
        return RIGHT | QUICK if turn > 1 else RIGHT
    if turn < 0:
        return LEFT | QUICK if turn < -1 else LEFT
    return 0
