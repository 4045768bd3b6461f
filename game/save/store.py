"""Keeps two copies of the save, and never writes to one unless the other is whole."""

from __future__ import annotations

from game.save.record import HEADER_BYTES, VERSION, levels_in, numbers_in, pack, rank_of, size_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array

    from handheld.memory import Memory


class Store:
    def __init__(self, memory: Memory) -> None:
        self._memory = memory
        in_nvm = memory.read_nvm(size_of(memory.read_nvm(HEADER_BYTES)))
        in_file = memory.read_file(size_of(memory.read_file(HEADER_BYTES)))
        self._file_lags = rank_of(in_file) < rank_of(in_nvm)
        self._best = in_nvm if self._file_lags else in_file
        version, self._sequence = rank_of(self._best)
        self.from_newer_game = version > VERSION

    def numbers(self) -> array[int]:
        return numbers_in(self._best)

    def levels(self) -> list[bytes]:
        return levels_in(self._best)

    def repair(self) -> None:
        """Brings the file up to date, if the drive can be written."""
        if self._file_lags:
            self._memory.write_file(self._best)

    def save(
        self, numbers: array[int], levels: list[bytes] | None = None, over_newer: bool = False
    ) -> None:
        """Writes nothing if nothing changed, or over a newer game's save unless told to."""
        old = self.levels()
        levels = levels or old
        if self.from_newer_game:
            if not over_newer:
                return
        elif levels == old and bytes(numbers) == bytes(self.numbers()):
            return
        self.repair()
        record = pack(numbers, levels, self._sequence + 1)
        self._memory.write_nvm(record)
        self._memory.write_file(record)


def open_store() -> Store:
    """The save as it is now. Open it afresh for each write."""
    from handheld.memory import Memory

    return Store(Memory())
