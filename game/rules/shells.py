"""The pool of shells: firing them, flying them, and taking them back."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.physics.circles import MISS, meeting, overlaps
from game.physics.flight import launch
from game.physics.headings import EIGHTH_TURN
from game.physics.mirrors import turn_if_struck
from game.physics.tilemap import cell_at
from game.physics.units import TILE, TILE_SHIFT
from game.rules import events
from game.rules.shell import SHELL_RADIUS, Shell, fly, is_counted, strike
from game.rules.trail import start_trail
from game.rules.weapons import BURSTS, FRAGMENT

if TYPE_CHECKING:
    from game.rules.tank import Tank
    from game.rules.weapons import Shot
    from game.rules.world import World

# The handheld can draw this many shells in a frame.
MAX_SHELLS = 22
# With the code for both pads and drivers in the heap, there is room for only this many.
FEWER_SHELLS = 14
_CLASH_REACH = 2 * SHELL_RADIUS
# Spent shells are parked far to the right, so that they sort last.
_PARKED_X = 1 << 20
_NO_EVENT = -1

_FRAGMENTS = 8
# With this turn between them, eight fragments cover the circle in no visible order.
_FRAGMENT_TURN = 3 * EIGHTH_TURN


class Shells:
    def __init__(self, owner: Tank, size: int) -> None:
        self.pool = [Shell(owner) for _ in range(size)]
        for shell in self.pool:
            shell.x = _PARKED_X
        # This list is sorted by x, so that a shell need only be tested against its neighbours.
        self._by_x = list(self.pool)
        self.count = 0
        self._fired = 0

    def fire(self, world: World, owner: Tank, shot: Shot, x: int, y: int, heading: int) -> Shell:
        """Firing always succeeds: if the pool is full, the shell nearest its end fizzles out."""
        shell = self._take(x)
        if shell.flying:
            self.spend(world, shell, events.FIZZLE)
        launch(shell, x, y, heading, shot.speed)
        self.count += 1
        shell.serial = self._fired = self._fired + 1
        shell.flying = True
        shell.owner = owner
        shell.shot = shot
        if is_counted(shell):
            owner.shells -= 1
        shell.expires = world.tick + shot.ticks
        start_trail(shell.trail, x, y)
        return shell

    def release(
        self, world: World, owner: Tank, shot: Shot, x: int, y: int, heading: int, bounces: int
    ) -> Shell:
        """Fires from exactly (x, y), since a muzzle's length ahead might be inside a wall.

        The shot starts with `bounces` bounces to its credit.
        """
        shell = self.fire(world, owner, shot, x, y, heading)
        # Positions in flight are odd: see `flight`.
        shell.x = x | 1
        shell.y = y | 1
        shell.bounces = bounces
        return shell

    def spend(self, world: World, shell: Shell, event: int = _NO_EVENT) -> None:
        """Takes a shell back. However a frag ends, it bursts."""
        owner = shell.owner
        if event != _NO_EVENT:
            world.events.add(event, shell.x, shell.y)
        if shell.shot.behaviour == BURSTS:
            world.bursts[owner.number].start(world, shell.x, shell.y)
        if world.specials and turn_if_struck(world.tiles, cell_at(shell.x, shell.y)):
            world.note_turns(shell.x, shell.y)
        shell.flying = False
        shell.x = _PARKED_X
        shell.serial = shell.coasts_until = shell.expires = 0
        self.count -= 1
        if is_counted(shell):
            owner.shells += 1
        if owner.guiding is shell:
            owner.guiding = None

    def wake(self, tick: int, x: int, y: int) -> None:
        """Makes the shells that will pass the tile around x, y look ahead again, as it has changed.

        All of them looking ahead at once would drop a frame.
        """
        for shell in self.pool:
            ticks = shell.coasts_until - tick
            dx, dy = shell.x - x, shell.y - y
            if ticks > 0 and meeting(dx, dy, shell.vx, shell.vy, ticks, TILE) != MISS:
                shell.coasts_until = 0

    def step(self, world: World) -> None:
        """Moves, hits and sorts in one loop, as a call costs as much as a shell's whole move."""
        tick = world.tick
        columns = world.index.columns
        rows = world.index.rows
        by_x = self._by_x
        # `rank` is this shell's index, and `right_edge` the furthest x any earlier shell reaches.
        rank = right_edge = -1
        for shell in by_x:
            rank += 1
            if tick < shell.coasts_until:
                x = shell.x = shell.x + shell.vx
                y = shell.y = shell.y + shell.vy
                near = columns[x >> TILE_SHIFT] & rows[y >> TILE_SHIFT]
                if near and strike(world, shell, near):
                    continue
            elif shell.flying and fly(world, shell):
                x = shell.x
                y = shell.y
            else:
                continue
            if x >= right_edge:
                # The shell is in order, and touches none of the shells before it.
                right_edge = x + _CLASH_REACH
                continue
            if x + _CLASH_REACH > right_edge:
                right_edge = x + _CLASH_REACH
            behind = rank
            # This step of an insertion sort also meets every shell that is near in x.
            while behind:
                behind -= 1
                other = by_x[behind]
                dx = x - other.x
                if dx >= _CLASH_REACH:
                    break
                if dx < 0:
                    by_x[behind] = by_x[behind + 1]
                    by_x[behind + 1] = other
                dy = y - other.y
                if -_CLASH_REACH < dy < _CLASH_REACH and overlaps(dx, dy, _CLASH_REACH):
                    self._clash(world, shell, other)

    def _take(self, x: int) -> Shell:
        """Returns a spent shell, or else the one nearest its end, moved to where x sorts."""
        by_x = self._by_x
        size = len(by_x)
        chosen = size - 1
        if self.count < size:
            while by_x[chosen].flying:
                chosen -= 1
        else:
            for rank in range(size):
                if by_x[rank].expires < by_x[chosen].expires:
                    chosen = rank
        taken = by_x.pop(chosen)
        rank = 0
        for shell in by_x:
            if shell.x >= x and shell.flying:
                break
            rank += 1
        by_x.insert(rank, taken)
        return taken

    def _clash(self, world: World, one: Shell, other: Shell) -> None:
        """Beams pass through shells, and fragments through each other."""
        if not one.flying or one.shot.steps_per_tick > 1 or other.shot.steps_per_tick > 1:
            return
        if one.shot is FRAGMENT and other.shot is FRAGMENT:
            return
        if one.owner is other.owner and (one.shot.spares_owner or other.shot.spares_owner):
            return
        upgrades = one.owner.upgrades or other.owner.upgrades
        if upgrades is not None:
            upgrades.before_clash(one, other)
        self.spend(world, one, events.CLASH)
        self.spend(world, other)


class Burst:
    """The fragments of a tank's frag. One leaves each tick, as all at once would drop a frame."""

    def __init__(self, owner: Tank) -> None:
        self._owner = owner
        self._x = self._y = 0
        self.fragments = 0

    def start(self, world: World, x: int, y: int) -> None:
        world.events.add(events.BURST, x, y)
        self.fragments = _FRAGMENTS
        self._x = x
        self._y = y

    def step(self, world: World) -> None:
        self.fragments -= 1
        heading = self.fragments * _FRAGMENT_TURN + (self._x >> 1)
        world.shells.release(world, self._owner, FRAGMENT, self._x, self._y, heading, 0)
