"""Which modules are in the heap. Those that are imported inside a function can be forgotten."""

from __future__ import annotations

import sys
from typing import TYPE_CHECKING

from bitmaptools import readinto
from displayio import Bitmap

if TYPE_CHECKING:
    from game.assets.pack import Pack

# The build moves constructors into modules that have a function of this name. See docs/build.md.
_HOOK = "before_forgetting"
# Deeper than any import or constructor goes.
_STACK_WORDS = 1024
# The heap is claimed in pieces of this size.
_CLAIMED_WORDS = 1024
_WORD_BYTES = 4
_WORD_BITS = 8 * _WORD_BYTES
_CLAIMED_BYTES = _WORD_BYTES * _CLAIMED_WORDS


class Loaded:
    def __init__(self, pack: Pack) -> None:
        """The modules that are loaded now stay for good, but for those with constructors."""
        self._pack = pack
        self.hold()
        self._resident = self._for_pages = self._held

    def claim_heap(self) -> None:
        """The heap grows at need. Until it has all there is, a write to the drive takes 4 KB."""
        import gc

        held = []
        try:
            for _ in range(gc.mem_free() // _CLAIMED_BYTES):  # type: ignore[attr-defined]
                held.append([0] * _CLAIMED_WORDS)
        except MemoryError:
            pass
        # A part of the heap that is empty is given back. This shrinks where it is, and stays.
        self._stake = held[-1]
        self._stake.clear()

    def hold(self) -> None:
        """Keeps those that are loaded now. To forget one that is in use risks loading it twice."""
        self._held = [name for name in sys.modules if not hasattr(sys.modules[name], _HOOK)]

    def note_pages(self) -> None:
        """Those that are loaded now are what every page needs."""
        self.hold()
        self._for_pages = self._held

    def hold_pages(self) -> None:
        self._held = self._for_pages

    def release(self) -> None:
        self._held = self._resident

    def forget_all(self) -> None:
        """What is still in use lives on, until it no longer is."""
        names = [name for name in sys.modules if name not in self._held]
        for name in names:
            if hasattr(sys.modules[name], _HOOK):
                getattr(sys.modules[name], _HOOK)()
            package, _, last = name.rpartition(".")
            if hasattr(sys.modules.get(package), last):
                # Not `delattr` alone, after which the board's collector would still see the module.
                setattr(sys.modules[package], last, None)
                delattr(sys.modules[package], last)
        for name in names:
            del sys.modules[name]

    def wipe_stack(self) -> None:
        """Lets go of what calls that have returned left on the firmware's stack.

        New calls leave gaps in it, and the collector takes whatever shows through for a pointer.
        One is enough to keep a whole module. `readinto` happens to read its row onto that stack.
        """
        self._pack.file.seek(0)
        readinto(Bitmap(_STACK_WORDS, 1, 2), self._pack.file, _WORD_BITS, _WORD_BYTES)
