"""Two things that the firmware's heap needs done by hand."""

from __future__ import annotations

import gc

from bitmaptools import readinto
from displayio import Bitmap

from game.assets.pack import LAST_ZEROS, Pack

# The heap is claimed in pieces of this size.
_CLAIMED_WORDS = 1024
_WORD_BYTES = 4
_WORD_BITS = 8 * _WORD_BYTES
_CLAIMED_BYTES = _WORD_BYTES * _CLAIMED_WORDS
_FROM_END = 2


def claim_heap() -> object:
    """The heap grows at need. Until it has all there is, a write to the drive takes 4 KB.

    A part of the heap that is empty is given back, so keep what this returns.
    """
    held = []
    try:
        for _ in range(gc.mem_free() // _CLAIMED_BYTES):  # type: ignore[attr-defined]
            held.append([0] * _CLAIMED_WORDS)
    except MemoryError:
        pass
    stake = held.pop()
    # Both shrink where they are.
    stake.clear()
    held.clear()
    return stake


def wipe_stacks(pack: Pack) -> None:
    """Lets go of what calls that have returned left on the firmware's two stacks.

    New calls leave gaps in them, and the collector takes whatever shows through for a pointer.
    One is enough to keep a whole module.
    """
    # Python's: these widen this call's frame, which starts out cleared, to cover the next two.
    max(0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)
    # The processor's: this reads its row onto it, and stops there as the row is a word short.
    pack.file.seek(-LAST_ZEROS, _FROM_END)
    try:
        readinto(Bitmap(LAST_ZEROS // _WORD_BYTES + 1, 1, 2), pack.file, _WORD_BITS)
    except EOFError:
        pass
