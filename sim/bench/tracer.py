"""Finds what is alive in the heap of a MicroPython that is running, and changes none of it.

That MicroPython cannot collect in mid-run, since its collector misses the frames of running calls.
"""

import re
from bisect import bisect
from typing import NamedTuple

_WORD_BYTES = 4
_BLOCK_BYTES = 16
# The allocation table has two bits for each block, which say free, head of an allocation, or tail.
_BLOCKS_PER_TABLE_BYTE = 4
_HEAD, _TAIL = 1, 2
_LETTERS = ["".join(".ht?"[byte >> shift & 3] for shift in (0, 2, 4, 6)) for byte in range(256)]
_MIN_POOL_BYTES = 1 << 24
# An allocation that is larger than this is the meter's ballast, and is left out.
_MAX_BLOCKS = 1 << 16
# The program's static data and its stack end before this address.
_MAX_STATIC_BYTES = 1 << 18
# The interpreter's own pointers lie within so many words of the collector's state.
_STATE_WORDS = 256
# The used part of the table ends at a stretch like this.
_UNUSED = bytes(4096)
# So much of the stack is cleared, from a little below its pointer.
_DEAD_STACK_BYTES = 20_000
_CALLERS_FRAME_BYTES = 256
# A smaller frame of a Python call is on the stack, and not in the heap.
_MIN_FRAME_BYTES = 64
# A module is its type, its globals, and pointers to its names and its constants in one allocation.
_MODULE_WORDS = 4


class Sample(NamedTuple):
    live_bytes: int
    # Of those that were made since the last sample, and that are not yet freed.
    largest_allocation_bytes: int


class Tracer:
    """Call it with the interpreter's memory and its stack pointer, as often as there is news."""

    def __init__(self) -> None:
        self.samples: list[Sample] = []
        # The allocation table, with only the garbage in it. Nothing ever frees that.
        self._garbage = 0
        # How much of the table has been used so far.
        self._used_bytes = 0
        # The size of each allocation that was alive at the last sample, by its address.
        self._live: dict[int, int] = {}
        # What each of those held then, and the allocations that it pointed to.
        self._pointers: dict[int, tuple[bytes, set[int]]] = {}

    def __call__(self, memory: memoryview, stack_pointer: int) -> None:
        if len(memory) < _MIN_POOL_BYTES:
            # The interpreter reads the clock once before it has a heap.
            return
        # Calls that have returned leave pointers there, which later calls would not write over.
        end = stack_pointer - _CALLERS_FRAME_BYTES
        memory[end - _DEAD_STACK_BYTES : end] = bytes(_DEAD_STACK_BYTES)
        words = memory.cast("I")
        if not self.samples:
            self._state_at, self._table_at, self._pool_at = _find_heap(words)
        while memory[self._table_at + self._used_bytes :][: len(_UNUSED)] != _UNUSED:
            self._used_bytes += len(_UNUSED)
        table = memory[self._table_at :][: self._used_bytes]
        in_use = int.from_bytes(table, "little")
        sizes = self._allocations((in_use & ~self._garbage).to_bytes(len(table), "little"))
        new = [size for address, size in sizes.items() if size != self._live.get(address)]
        self._live = self._reachable(words, stack_pointer, sizes)
        self._garbage = in_use ^ self._table_of(self._live, len(table))
        self.samples.append(Sample(sum(self._live.values()), max(new, default=0)))

    def _allocations(self, table: bytes) -> dict[int, int]:
        sizes = {}
        for stretch in re.finditer(rb"[^\0]+", table):
            first = _BLOCKS_PER_TABLE_BYTE * stretch.start()
            for blocks in re.finditer("ht*", "".join(map(_LETTERS.__getitem__, stretch[0]))):
                address = self._pool_at + _BLOCK_BYTES * (first + blocks.start())
                if len(blocks[0]) < _MAX_BLOCKS:
                    sizes[address] = _BLOCK_BYTES * len(blocks[0])
        return sizes

    def _reachable(self, words: memoryview, stack: int, sizes: dict[int, int]) -> dict[int, int]:
        """The stack reaches a call's frame only by pointers into its middle, so those count."""
        heads = list(sizes)
        waiting = sizes.keys() & words[self._state_at - _STATE_WORDS :][: 2 * _STATE_WORDS]
        # The stack ends where the table begins.
        for pointer in words[stack // _WORD_BYTES : self._table_at // _WORD_BYTES]:
            head = heads[bisect(heads, pointer) - 1]
            if head == pointer or (
                sizes[head] >= _MIN_FRAME_BYTES and 0 < pointer - head < sizes[head]
            ):
                waiting.add(head)
        known, self._pointers = self._pointers, {}
        allocated = set(sizes)
        # A module's constants follow its names, which are 16-bit numbers. Two of those can pass
        # for a pointer here, but never on the board, whose heap is at far higher addresses.
        constants_at: dict[int, int] = {}
        while waiting:
            head = waiting.pop()
            start, end = constants_at.get(head, head), head + sizes[head]
            contents = words[start // _WORD_BYTES : end // _WORD_BYTES]
            if len(contents) == _MODULE_WORDS:
                *_, names, constants = contents
                if names < constants <= names + sizes.get(names, 0):
                    constants_at[names] = constants
            as_bytes = contents.tobytes()
            before, pointers = known.get(head, (b"", set()))
            # Bytecode that has not changed must not be taken to point at something newer than it.
            pointers = allocated.intersection(pointers if as_bytes == before else contents)
            self._pointers[head] = as_bytes, pointers
            waiting.update(pointer for pointer in pointers if pointer not in self._pointers)
        return {head: sizes[head] for head in self._pointers}

    def _table_of(self, sizes: dict[int, int], length: int) -> int:
        table = bytearray(length)
        for address, size in sizes.items():
            first = (address - self._pool_at) // _BLOCK_BYTES
            for block in range(first, first + size // _BLOCK_BYTES):
                byte, place = divmod(block, _BLOCKS_PER_TABLE_BYTE)
                table[byte] |= (_HEAD if block == first else _TAIL) << 2 * place
        return int.from_bytes(table, "little")


def _find_heap(words: memoryview) -> tuple[int, int, int]:
    """The word at which the collector's state is, and the addresses of its table and its pool.

    That state is the table and its length, another table, and the pool's two ends.
    """
    for at in range(_MAX_STATIC_BYTES // _WORD_BYTES):
        table, length, _, start, end = words[at : at + 5]
        if end - start == length * _BLOCKS_PER_TABLE_BYTE * _BLOCK_BYTES > _MIN_POOL_BYTES:
            return at, table, start
    raise RuntimeError("this MicroPython keeps its heap in a way that the tracer does not know")
