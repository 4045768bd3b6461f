"""What happened in the last tick, for the picture, the sound and the trace."""

from array import array

from micropython import const

# The comments give `what`, then `who` and `detail` where they are used.
SHOT = const(0)  # kind of shot, tank
BOUNCE = const(1)
CLASH = const(2)
HIT = const(3)
KILL = const(4)  # victim, killer + 1 or 0, bounces
BLAST = const(5)
CRUMBLE = const(6)
LANDING = const(7)
PICKUP = const(8)  # item, tank
SHIELD = const(9)
BURST = const(10)
CHARGE = const(11)
LAY = const(12)
EMPTY = const(13)  # tank
TARGET = const(14)
ALARM = const(15)
FIZZLE = const(16)

# An event is this many numbers in a row: type, x, y, what, who, detail.
SIZE = const(6)
_ROOM = const(144)
# Held back for kills, which must never be lost.
_RESERVED = const(36)


class Events:
    def __init__(self) -> None:
        self.numbers = array("H", b"\0\0" * _ROOM)
        self.end = 0

    def add(self, kind: int, x: int, y: int, what: int = 0, who: int = 0, detail: int = 0) -> None:
        start = self.end
        if start < (_ROOM if kind == KILL else _ROOM - _RESERVED):
            numbers = self.numbers
            numbers[start] = kind
            numbers[start + 1] = x
            numbers[start + 2] = y
            numbers[start + 3] = what
            numbers[start + 4] = who
            numbers[start + 5] = detail
            self.end = start + SIZE
