"""What lies on the floor, tile by tile: marks, targets and mines."""

from __future__ import annotations

from array import array

from micropython import const

from game.physics.bodies import Body, overlaps
from game.physics.flight import in_sight
from game.physics.tilemap import BRICK, CELLS, FLOOR, TILE, cell_at, left_of, top_of
from game.rules import events

TYPE_CHECKING = const(0.0)
if TYPE_CHECKING:
    from game.rules.shell import Shell
    from game.rules.tank import Tank
    from game.rules.world import World

# 0 is bare floor.
RUBBLE = const(1)
SCORCH = const(2)
SPOT = const(3)
# From here on a mark matters to the rules, and nothing is laid or drawn over it.
MINE = const(4)
LIT_MINE = const(5)
TARGET = const(6)
WARNING = const(7)
FIRE = const(8)

# The log of changes is a ring.
_MASK = const(63)
# A target's.
_RADIUS = const(896)

BLAST_RADIUS = const(13 * 256)
_MINE_RADIUS = const(640)
_ARMING_TICKS = const(75)
_FUSE_TICKS = const(420)
_WARNING_TICKS = const(90)
_TRIP_TICKS = const(10)
_CHAIN_TICKS = const(12)


class Ground:
    def __init__(self) -> None:
        self.marks = bytearray(CELLS)
        self.log = array("H", bytes(2 * (_MASK + 1)))
        self.changes = 0

    def mark(self, cell: int, mark: int) -> None:
        if self.marks[cell] < WARNING or mark == FIRE:
            self.marks[cell] = mark
            self.log[self.changes & _MASK] = cell
            self.changes += 1

    def change(self, number: int) -> int:
        """The tile of one of the last 64 changes."""
        return self.log[number & _MASK]


class Target(Body):
    """Any shot of the player's breaks it and flies on through."""

    def __init__(self, cell: int) -> None:
        Body.__init__(self, _RADIUS)
        self.x = left_of(cell) + TILE // 2
        self.y = top_of(cell) + TILE // 2

    def struck(self, world: World, shell: Shell) -> bool:
        self.blasted(world, shell.owner.number)
        return False

    def blasted(self, world: World, owner: int) -> None:
        if owner == 0:
            world.index.remove(self)
            world.targets_left -= 1
            world.ground.mark(cell_at(self.x, self.y), RUBBLE)
            world.events.add(events.TARGET, self.x, self.y)


class Mine(Body):
    """A tank, a shell, another blast or its own fuse sets it off."""

    def __init__(self) -> None:
        Body.__init__(self, _MINE_RADIUS)
        self.owner: Tank | None = None
        self.goes_off = 0
        self.armed_at = 0
        # After the blast, how many of the tiles around it have been looked at.
        self.progress = -1

    def lay(self, world: World, owner: Tank, cell: int) -> None:
        self.owner = owner
        self.x = left_of(cell) + TILE // 2
        self.y = top_of(cell) + TILE // 2
        self.goes_off = world.tick + _FUSE_TICKS
        self.armed_at = world.tick + _ARMING_TICKS
        self.progress = -1
        world.index.place(self)
        world.ground.mark(cell, MINE)
        world.events.add(events.LAY, self.x, self.y)

    def step(self, world: World, owner: Tank) -> None:
        if self.progress >= 0:
            self._crumble(world, owner)
        elif world.tick >= self.goes_off:
            if world.tick >= world.next_blast_at:
                self.blast(world, owner)
        elif world.tick == self.goes_off - _WARNING_TICKS:
            world.ground.mark(cell_at(self.x, self.y), LIT_MINE)

    def struck(self, world: World, shell: Shell) -> bool:
        if shell.owner is self.owner and not shell.bounces and world.tick < self.armed_at:
            return False
        self._trip(world, 1)
        return True

    def touched(self, world: World, tank: Tank) -> None:
        if tank is not self.owner or world.tick >= self.armed_at:
            self._trip(world, _TRIP_TICKS)

    def blasted(self, world: World, owner: int) -> None:
        self._trip(world, _CHAIN_TICKS)

    def _trip(self, world: World, ticks: int) -> None:
        if world.tick + ticks < self.goes_off:
            self.goes_off = world.tick + ticks
            world.ground.mark(cell_at(self.x, self.y), LIT_MINE)

    def blast(self, world: World, owner: Tank) -> None:
        # Blasts queue up, so that no one frame has to pay for several.
        world.next_blast_at = world.tick + _CHAIN_TICKS
        world.index.remove(self)
        world.ground.mark(cell_at(self.x, self.y), SCORCH)
        world.events.add(events.BLAST, self.x, self.y)
        self.progress = 0
        for index in range(len(world.things)):
            thing = world.things[1 << index]
            if thing.column >= 0:
                dx = thing.x - self.x
                dy = thing.y - self.y
                near = overlaps(dx, dy, BLAST_RADIUS + thing.radius)
                if near and in_sight(world.tiles, self.x, self.y, dx, dy):
                    thing.blasted(world, owner.number)

    def _crumble(self, world: World, owner: Tank) -> None:
        """Breaks the bricks around it, five tiles by five without the corners, one a tick."""
        across = self.progress % 5 - 2
        down = self.progress // 5 - 2
        x = self.x + across * TILE
        y = self.y + down * TILE
        if across * across + down * down < 8 and world.map.at(x // TILE, y // TILE) == BRICK:
            world.map.put(cell_at(x, y), FLOOR)
            world.ground.mark(cell_at(x, y), RUBBLE)
            world.events.add(events.CRUMBLE, x, y)
        self.progress += 1
        if self.progress == 24:
            self.owner = None
            if owner.mines < owner.kind.mines:
                owner.mines += 1
