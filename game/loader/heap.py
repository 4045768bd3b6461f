"""What the firmware's heap needs done by hand."""

# compiler: loader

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
# Each area that is empty at power-on, except the last, is larger than this many pieces.
_PIECES_PER_ANCHOR = 8
_FROM_END = 2
# To hash this many tuples takes more of the processor's stack than a call of Python does.
_NESTED_TUPLES = 16


def claim_heap() -> object:
    """Makes the heap grow to all the memory there is. Until then, a write to the drive takes 4 KB.

    The heap grows by areas, and the firmware takes back any area that is empty. So the caller must
    keep the result, which has a few bytes in each.
    """
    pieces = []
    try:
        for _ in range(gc.mem_free() // _CLAIMED_BYTES):  # type: ignore[attr-defined]
            pieces.append([0] * _CLAIMED_WORDS)
    except MemoryError:
        pass
    anchors = pieces[::-_PIECES_PER_ANCHOR]
    pieces.clear()
    for anchor in anchors:
        # A list shrinks where it is.
        anchor.clear()
    return anchors


def wipe_stacks(pack: Pack) -> None:
    """Lets go of what calls that have returned left on the firmware's two stacks.

    New calls leave gaps in them, and the collector takes whatever shows through for a pointer.
    One stale pointer is enough to keep a whole module.
    """
    # These zeros widen this call's frame on Python's stack. A frame starts out cleared, and this
    # one then covers the frames of the next two calls.
    max(0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)
    # `readinto` reads a row of zeros onto the processor's stack. It stops there, as the row is a
    # word short.
    pack.file.seek(-LAST_ZEROS, _FROM_END)
    try:
        readinto(Bitmap(LAST_ZEROS // _WORD_BYTES + 1, 1, 2), pack.file, _WORD_BITS)
    except EOFError:
        pass


def stack_filler() -> object:
    """Returns something whose `hash` overwrites the stack just below the function that takes it.

    `wipe_stacks` cannot reach there, as that is where its own frame lies.
    """
    nest: object = ()
    for _ in range(_NESTED_TUPLES):
        nest = (nest,)
    return nest
