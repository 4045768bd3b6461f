"""A target, which any shot of the player's breaks and flies on through."""

from __future__ import annotations

from micropython import const

from game.physics.bodies import Body
from game.physics.tilemap import TILE, cell_at, left_of, top_of
from game.rules import events, ground

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from game.rules.shell import Shell
    from game.rules.world import World

_RADIUS = const(896)


class Target(Body):
    def __init__(self, cell: int) -> None:
        super().__init__(_RADIUS)
        self.x = left_of(cell) + TILE // 2
        self.y = top_of(cell) + TILE // 2

    def struck(self, world: World, shell: Shell) -> bool:
        self.blasted(world, shell.owner.number)
        return False

    def blasted(self, world: World, owner: int) -> None:
        if owner == 0:
            world.index.remove(self)
            world.targets_left -= 1
            world.ground.mark(cell_at(self.x, self.y), ground.RUBBLE)
            world.events.add(events.TARGET, self.x, self.y)
