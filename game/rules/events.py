"""What happened in the last tick, for the picture, the sound, the score and the trace."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.rules.tank import Tank

# The comments say who the event's `tank` is, where it has one.
SHOT = 0  # who fired; `last_shot` says what
BOUNCE = 1
CLASH = 2
HIT = 3
KILL = 4  # the victim; `death` says how
BLAST = 5
CRUMBLE = 6
LANDING = 7
PICKUP = 8  # who collected it; `last_item` says what
SHIELD = 9
BURST = 10
CHARGE = 11
LAY = 12
EMPTY = 13  # who had nothing left
TARGET = 14
ALARM = 15
FIZZLE = 16
DEFLECT = 17
SPLIT = 18
CATCH = 19
DASH = 20
STUN = 21
TELL = 22
WOUND = 23  # the boss

# Other events stop short of the whole pool, since those that score must never be lost.
_POOL_SIZE = 16
_ROOM_FOR_OTHERS = 8


class Event:
    def __init__(self) -> None:
        self.kind = self.x = self.y = 0
        self.tank: Tank | None = None
        # Of the shot that caused it.
        self.bounces = 0


class Events:
    """The first `count` of the `pool` are this tick's."""

    def __init__(self) -> None:
        self.pool = [Event() for _ in range(_POOL_SIZE)]
        self.count = 0

    def add(self, kind: int, x: int, y: int, tank: Tank | None = None, bounces: int = 0) -> None:
        scores = kind == KILL or kind == TARGET or kind == WOUND
        if self.count < (_POOL_SIZE if scores else _ROOM_FOR_OTHERS):
            event = self.pool[self.count]
            self.count += 1
            event.kind = kind
            event.x = x
            event.y = y
            event.tank = tank
            event.bounces = bounces
