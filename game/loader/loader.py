"""Changes the screen, and decides which modules are in the heap."""

# compiler: loader

from __future__ import annotations

import gc
import sys
from typing import TYPE_CHECKING

from game.loader import resident
from game.loader.heap import claim_heap, stack_filler, wipe_stacks

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from game.app import App
    from game.assets.pack import Pack

# The compiler moves set-up code into modules that have a global of this name. They come back by
# themselves when they are needed, so they are never kept.
_SET_UP_MARK = "is_set_up"
# This much holds an open file and the code of a large function.
_RESERVE_BYTES = 1200


class Loader:
    def __init__(self, pack: Pack) -> None:
        """The modules that are loaded now stay for good."""
        self._pack = pack
        # The screen is to be closed and opened at the end of the tick.
        self.is_change_due = False
        # In between, this route is taken with its data.
        self._next: Any = None
        # These name the modules that are kept. Each span is shorter than the one before.
        self._for_good: list[str] = []
        self._for_players: list[str] = []
        self._for_mode: list[str] = []
        self._for_screen: list[str] = []
        self._for_good = self._new_modules()
        self._claim = claim_heap()

    def ask_for(self, route: object, data: object, is_door: bool) -> None:
        self._next = (route, data, is_door)
        self.is_change_due = True

    def change_screen(self, app: App) -> None:
        """Closes the screen, follows routes until one gives the next screen, and opens that.

        Each step starts on clean stacks, so that no stale pointer keeps what the last one used.
        """
        app.handheld.speaker.pause()
        wipe_stacks(self._pack)
        app.screen.close()
        app.atlas.clear()
        hash(stack_filler())
        wipe_stacks(self._pack)
        while self._next:
            app.clear_screen()
            self._collect()
            # What has changed so far is saved now, while no screen is in the heap.
            app.save()
            wipe_stacks(self._pack)
            self._take_route(app)
            wipe_stacks(self._pack)
            if not self._next:
                app.save()
                wipe_stacks(self._pack)
        self.is_change_due = False
        self._open_screen(app)

    def forget_screen(self) -> None:
        """Frees all code but the open mode's. Only a route may call it, before it imports."""
        self._for_screen = []
        if self._unkept():
            self._forget(is_in_use=False)
            self._collect()

    def forget_mode(self) -> None:
        """Frees the open mode's code too."""
        self._for_mode = []
        self.forget_screen()

    def keep_for_screen(self, part: Callable[[], None]) -> None:
        """Loads a part of `resident`. Call it straight after `forget_screen`."""
        part()
        self._for_screen += self._new_modules()

    def keep_for_players(self, part: Callable[[], None]) -> None:
        """Loads a part of `resident` that outlasts modes. Call it as `keep_for_screen`."""
        part()
        self._for_players = self._new_modules()

    def forget_players(self) -> None:
        """That part goes with the next screen's code."""
        self._for_players = []

    def make_room(self) -> None:
        """Frees all the code that is neither kept nor still in use."""
        self._forget(is_in_use=True)
        self._collect()

    def _take_route(self, app: App) -> None:
        route, data, is_door = self._next
        self._next = None
        if is_door:
            self.forget_mode()
            resident.play()
            route = route()
            self._for_mode = self._new_modules()
        app.screen = route(app, *data) or app.screen

    def _open_screen(self, app: App) -> None:
        steps = app.screen.opening_steps()
        if steps:
            self.make_room()
        # A step's data lands among its set-up code, which then leaves only small holes. So each
        # step has a block put by for it, and the firmware collects that when it is needed.
        reserves = [bytearray(_RESERVE_BYTES) for _ in steps]
        for step in steps:
            reserves.pop()
            step()
            # The next round is likely to need what this step imported, such as the drivers.
            self._for_screen += self._new_modules()
            self._forget(is_in_use=True)
            wipe_stacks(self._pack)
        app.update_music()
        # A whole screen takes too long to draw for the sound to keep up.
        app.handheld.display.refresh()
        app.handheld.speaker.resume()

    def _collect(self) -> None:
        wipe_stacks(self._pack)
        # A collection in a deeper call would meet more numbers that happen to point at garbage.
        gc.collect()

    def _new_modules(self) -> list[str]:
        names = []
        for name in self._unkept():
            if not hasattr(sys.modules[name], _SET_UP_MARK):
                names.append(name)
        return names

    def _unkept(self) -> list[str]:
        names = list(sys.modules)
        for name in self._for_good + self._for_players + self._for_mode + self._for_screen:
            names.remove(name)
        return names

    def _forget(self, is_in_use: bool) -> None:
        names = self._unkept()
        for name in names:
            package, _, last = name.rpartition(".")
            if hasattr(sys.modules.get(package), last):
                # After `delattr` alone, the board's collector would still see the module.
                setattr(sys.modules[package], last, None)
                delattr(sys.modules[package], last)
        for name in names:
            module = sys.modules.pop(name)
            if not is_in_use or hasattr(module, _SET_UP_MARK):
                # A stale pointer to one of its classes or functions then keeps only that alive.
                module.__dict__.clear()
