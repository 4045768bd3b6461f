"""What lies on the floor, tile by tile, and which tiles have changed."""

from __future__ import annotations

from array import array

from micropython import const

from game.physics.bodies import Body
from game.physics.tilemap import CELLS, TILE, cell_at, left_of, top_of
from game.rules import events

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from game.rules.shell import Shell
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

_MASK = const(63)
_RADIUS = const(896)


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
