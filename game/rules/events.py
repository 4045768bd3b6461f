"""What happened in the last tick, for the picture, the sound, the score and the trace."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.rules.tank import Tank

# These are the kinds of event. Where an event has a `tank`, the comment says which tank that is.
SHOT = 0  # The tank fired its `last_shot`.
BOUNCE = 1
CLASH = 2
HIT = 3
KILL = 4  # The tank was destroyed, and its `death` says how.
BLAST = 5
CRUMBLE = 6
LANDING = 7
PICKUP = 8  # The tank collected its `last_item`.
SHIELD = 9
BURST = 10
CHARGE = 11
LAY = 12
EMPTY = 13  # The tank had nothing left to fire or lay.
TARGET = 14
ALARM = 15
FIZZLE = 16
DEFLECT = 17
SPLIT = 18
DASH = 19
STUN = 20
TELL = 21
WOUND = 22  # The tank is the wounded boss.
# A boss has lobbed a bomb at this position.
LOB = 23
# The `tank` is stunned by its own shot or mine. Its `death.trail` shows the way that it came.
OWN_HIT = 24
REFLECT = 25  # This takes the place of BOUNCE at a mirror.
TURN = 26
SKID = 27  # The tank has come onto ice.
RUMBLE = 28  # The tank has come onto a conveyor.

# Events that score must never be lost, so the other events may fill only part of the pool.
_MAX_EVENTS = 16
_ROOM_FOR_OTHERS = 8
# These are a boss's wound, and an own hit.
_ROOM_FOR_WOUNDS = 2


class Event:
    def __init__(self) -> None:
        self.kind = self.x = self.y = 0
        self.tank: Tank | None = None
        # The shot that caused the event had bounced this often.
        self.bounces = 0


class Events:
    """This tick's events are the first `count` in the `pool`."""

    def __init__(self, destructibles: int) -> None:
        """`destructibles` counts the tanks and the targets, each of which may end in one tick."""
        size = min(_ROOM_FOR_OTHERS + _ROOM_FOR_WOUNDS + destructibles, _MAX_EVENTS)
        self.pool = [Event() for _ in range(size)]
        self.count = 0

    def add(self, kind: int, x: int, y: int, tank: Tank | None = None, bounces: int = 0) -> None:
        scores = kind == KILL or kind == TARGET or kind == WOUND or kind == OWN_HIT
        if self.count < (len(self.pool) if scores else _ROOM_FOR_OTHERS):
            event = self.pool[self.count]
            self.count += 1
            event.kind = kind
            event.x = x
            event.y = y
            event.tank = tank
            event.bounces = bounces
