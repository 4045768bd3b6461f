"""The pool of shells: firing them, flying them, and taking them back."""

from __future__ import annotations

from micropython import const

from game.physics.circle import overlaps
from game.physics.flight import clear_steps, launch, step
from game.rules import events
from game.rules.clashes import Clashes
from game.rules.kinds import FRAG, HOMING, LASER, RAY, SHOTS, STEERED
from game.rules.shell import RADIUS, Shell
from game.rules.special_shots import burst, fly_ray, guide

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.rules.tank import Tank
    from game.rules.world import World

# As many as the handheld can draw in a frame.
POOL_SIZE = const(22)
_SHIFT = const(11)
# Spent shells are parked here, so that they sort last.
_PARKED = const(1 << 20)


class Shells:
    def __init__(self, anyone: Tank) -> None:
        self.pool = [Shell(slot, anyone) for slot in range(POOL_SIZE)]
        for shell in self.pool:
            shell.x = _PARKED
        self._clashes = Clashes(self.pool)
        self.count = 0
        self._serial = 0

    def fire(self, world: World, owner: Tank, kind: int, x: int, y: int, heading: int) -> Shell:
        """Always succeeds: if the pool is full, the shell nearest its end fizzles out."""
        if self.count == POOL_SIZE:
            oldest = self.pool[0]
            for shell in self.pool:
                if shell.expires < oldest.expires or oldest.owner.guiding is oldest:
                    oldest = shell
            world.events.add(events.FIZZLE, oldest.x, oldest.y)
            self.spend(oldest)
        for shell in self.pool:
            if not shell.flying:
                break
        shot = SHOTS[kind]
        launch(shell, x, y, heading, shot.speed)
        self.count += 1
        shell.serial = self._serial = self._serial + 1
        shell.flying = True
        shell.counted = shell.armed = False
        shell.owner = owner
        shell.kind = kind
        shell.heading = heading
        shell.bounces = 0
        shell.bounce_limit = shot.bounces
        shell.born = shell.due = world.tick
        shell.expires = world.tick + shot.ticks
        return shell

    def spend(self, shell: Shell) -> None:
        shell.flying = False
        shell.x = _PARKED
        self.count -= 1
        owner = shell.owner
        owner.shells += shell.counted
        if owner.guiding is shell:
            owner.guiding = None

    def step(self, world: World) -> None:
        tick = world.tick
        columns = world.index.columns
        rows = world.index.rows
        for shell in self.pool:
            if shell.flying:
                if tick < shell.due:
                    x = shell.x = shell.x + shell.vx
                    y = shell.y = shell.y + shell.vy
                    if columns[x >> _SHIFT] & rows[y >> _SHIFT]:
                        self.strike(world, shell)
                else:
                    self._attend(world, shell)
        if self.count > 1:
            self._clashes.settle(world)

    def strike(self, world: World, shell: Shell) -> None:
        """Lets the shell hit whatever it overlaps."""
        x = shell.x
        y = shell.y
        near = world.index.columns[x >> _SHIFT] & world.index.rows[y >> _SHIFT]
        while near:
            bit = near & -near
            near ^= bit
            thing = world.things[bit]
            reach = thing.radius + RADIUS
            if overlaps(thing.x - x, thing.y - y, reach) and thing.struck(world, shell):
                self.finish(world, shell)
                return

    def finish(self, world: World, shell: Shell) -> None:
        """Ends a flight the way its kind does."""
        x = shell.x
        self.spend(shell)
        if shell.kind == FRAG:
            burst(world, shell.owner, x, shell.y)

    def _attend(self, world: World, shell: Shell) -> None:
        """The tick of a shell that meets a wall, runs out, or is not a plain one."""
        kind = shell.kind
        if world.tick >= shell.expires:
            world.events.add(events.FIZZLE, shell.x, shell.y)
            self.finish(world, shell)
            return
        if kind == RAY:
            fly_ray(world, shell)
            return
        guided = kind == HOMING or kind == STEERED
        if guided:
            guide(world, shell)
        steps = SHOTS[kind].pace
        while steps and shell.flying:
            steps -= 1
            if step(shell, world.tiles):
                shell.bounces += 1
                shell.armed = True
                if shell.bounces > shell.bounce_limit:
                    world.events.add(events.FIZZLE, shell.x, shell.y)
                    self.spend(shell)
                    return
                world.events.add(events.BOUNCE, shell.x, shell.y)
            self.strike(world, shell)
        if shell.flying and not guided and kind != LASER:
            due = world.tick + 1 + clear_steps(world.tiles, shell.x, shell.y, shell.vx, shell.vy)
            shell.due = due if due < shell.expires else shell.expires
