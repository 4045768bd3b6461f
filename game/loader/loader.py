"""Decides which modules are in the heap."""

# compiler: loader

from __future__ import annotations

import gc
import sys
from typing import TYPE_CHECKING

from game.loader.heap import claim_heap, wipe_stacks

if TYPE_CHECKING:
    from collections.abc import Callable

    from game.assets.pack import Pack

    # An importer is one of the functions in `resident`.
    Importer = Callable[[], None]

# The compiler moves set-up code into modules that have a global of this name. They come back by
# themselves when they are needed, so they are never kept.
_SET_UP_MARK = "is_set_up"


class Loader:
    def __init__(self, pack: Pack) -> None:
        """The modules that are loaded now stay for good."""
        self._pack = pack
        # These importers have been required, in this order.
        self._importers: list[Importer] = []
        # The first list names the modules that stay for good, and each importer adds a list.
        self._kept: list[list[str]] = []
        self._kept_until_play: list[str] = []
        self._keep_new_modules()
        self._claim = claim_heap()

    def require(self, *importers: Importer) -> None:
        """Keeps only the importers' modules, collects the rest, and loads any that are missing.

        Call it between two screens, when no other code is in use any more.
        """
        shared = 0
        for wanted, loaded in zip(importers, self._importers):
            if wanted is not loaded:
                break
            shared += 1
        while len(self._importers) > shared:
            self._importers.pop()
            self._kept.pop()
        self._forget(True)
        self.collect()
        for importer in importers[shared:]:
            importer()
            self._keep_new_modules()
            self._importers.append(importer)

    def keep_until_play(self, importer: Importer) -> None:
        """Loads what every page needs, unless that is done. Only `make_room` forgets it."""
        if not self._kept_until_play:
            before = self._unkept()
            importer()
            self._kept_until_play = [name for name in self._unkept() if name not in before]

    def make_room(self) -> None:
        """Frees all the code that is neither required nor still in use."""
        self._kept_until_play = []
        self._forget(False)
        self.collect()

    def collect(self) -> None:
        """Frees all garbage, but forgets no module."""
        wipe_stacks(self._pack)
        # A collection in a deeper call would meet more numbers that happen to point at garbage.
        gc.collect()

    def _keep_new_modules(self) -> None:
        self._kept.append(
            [name for name in self._unkept() if not hasattr(sys.modules[name], _SET_UP_MARK)]
        )

    def _unkept(self) -> list[str]:
        names = list(sys.modules)
        for kept in self._kept + [self._kept_until_play]:
            for name in kept:
                names.remove(name)
        return names

    def _forget(self, is_unused: bool) -> None:
        names = self._unkept()
        for name in names:
            package, _, last = name.rpartition(".")
            if hasattr(sys.modules.get(package), last):
                # After `delattr` alone, the board's collector would still see the module.
                setattr(sys.modules[package], last, None)
                delattr(sys.modules[package], last)
        for name in names:
            module = sys.modules.pop(name)
            if is_unused or hasattr(module, _SET_UP_MARK):
                # A stale pointer to one of its classes or functions then keeps only that alive.
                module.__dict__.clear()
