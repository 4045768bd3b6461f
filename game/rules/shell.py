"""One shot in flight."""

from __future__ import annotations

from micropython import const

from game.physics.flight import Flight

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.rules.tank import Tank

RADIUS = const(384)


class Shell(Flight):
    def __init__(self, slot: int, owner: Tank) -> None:
        super().__init__()
        self.slot = slot
        self.owner = owner
        self.flying = False
        self.serial = self.kind = self.heading = 0
        self.bounces = self.bounce_limit = 0
        # Whether it is one of its owner's few, to be handed back when spent.
        self.counted = False
        # Whether it can hit its owner, which it starts inside.
        self.armed = False
        self.born = self.expires = 0
        # Until this tick it only flies straight on, which takes two additions.
        self.due = 0
