"""Keeps two copies of the save, so that a cut while one is written leaves the other."""

from __future__ import annotations

from micropython import const

from game.save.record import VERSION, levels_in, numbers_in, pack, read_record

TYPE_CHECKING = const(0.0)
if TYPE_CHECKING:
    from array import array

    from handheld.memory import Memory


class Store:
    def __init__(self, memory: Memory) -> None:
        self.memory = memory
        first = read_record(memory.read_nvm)
        second = read_record(memory.read_file)
        # By their difference, since sequence numbers wrap.
        ahead = 0 < (first[1] - second[1]) & 0xFFFFFFFF < 0x80000000
        self.behind = first[0] and (ahead or not second[0])
        version, self.sequence, self.data = first if self.behind else second
        self.from_newer_game = version > VERSION

    def numbers(self) -> array[int]:
        return numbers_in(self.data)

    def levels(self) -> list[bytes]:
        return levels_in(self.data)

    def repair(self) -> None:
        """Brings the file up to date, if the drive can be written."""
        if self.behind and self.data:
            self.memory.write_file(self.data)

    def prepare(self) -> None:
        """At power-up, so that no save has to wait the second that it takes to create the file."""
        self.repair()
        if not (self.from_newer_game or self.memory.read_file(0, 1)):
            self.memory.write_file(pack(self.numbers(), self.levels(), self.sequence))

    def save(
        self, numbers: array[int], levels: list[bytes] | None = None, over_newer: bool = False
    ) -> None:
        """Writes nothing if nothing changed, or over a newer game's save unless told to."""
        levels = levels or self.levels()
        if self.from_newer_game:
            if not over_newer:
                return
        elif levels == self.levels() and bytes(numbers) == bytes(self.numbers()):
            return
        # The file is all that is left while nvm is erased.
        self.repair()
        parts = pack(numbers, levels, self.sequence + 1)
        self.memory.write_nvm(parts)
        self.memory.write_file(parts)

    def save_level(self, numbers: array[int], slot: int, marks: bytes | bytearray) -> None:
        levels = self.levels()
        levels[slot] = bytes(marks)
        self.save(numbers, levels)


def open_store() -> Store:
    """The save as it is now. Open it afresh for each write."""
    from handheld.memory import Memory

    return Store(Memory())
