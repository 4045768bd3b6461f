"""The loop, what all screens share, and the way from one screen to the next."""

from __future__ import annotations

import gc
import os
from binascii import crc32
from typing import TYPE_CHECKING

from displayio import Group

from game.assets.pack import Pack
from game.edition import Edition
from game.heap import claim_heap, wipe_stacks
from game.loaded import Loaded
from game.physics.units import SECOND
from game.rules.dice import LARGEST_SEED, Dice
from game.screens.screen import Screen
from game.view.atlas import Atlas
from game.view.font import NIGHT, Font
from game.view.hud import HudArt
from game.view.sound import Sound

if TYPE_CHECKING:
    from game.save.options import Options
    from game.save.progress import Progress
    from game.save.store import Store
    from game.screens.screen import Route
    from handheld.handheld import Handheld

_DOZE_TICKS = 60 * SECOND
# For each setting of the screen. The first is for dozing.
_BACKLIGHT = (0.06, 0.12, 0.25, 0.45, 0.7, 1)


class App:
    # The first screen loads these.
    options: Options
    progress: Progress

    def __init__(self, handheld: Handheld, home: Route, title: Route) -> None:
        """`home` is the route to the main menu, and `title` that to the title."""
        self.handheld = handheld
        self.buttons = handheld.buttons
        self.pack = Pack()
        self.atlas = Atlas(self.pack)
        self.font = Font(self.pack)
        self.hud_art = HudArt(self.pack, self.font)
        self.sound = Sound(handheld.speaker, self.pack)
        self.seed = _seed()
        self.dice = Dice(self.seed)
        # The sections that hold the options and the progress, as the save has them.
        self.as_saved: dict[int, bytes] = {}
        self._saved_digest = 0
        self.loaded = Loaded()
        # The row of the main menu that was last chosen.
        self.home_row = 0
        # False after a start straight into play, which is for tests and measurements.
        self.may_doze = True
        self.dozing = False
        self.idle_ticks = 0
        # What displayio shows. Each screen starts with an empty one.
        self.layers = Group()
        self.screen = Screen(self)
        self.home = home
        self.title = title
        self._route: Route | None = None
        self._reopening = False
        self._edition = Edition()
        self._stake = claim_heap()

    def run(self, route: Route) -> None:
        clock = self.handheld.clock
        self.go(route)
        wipe_stacks(self.pack)
        self._change_screen()
        ticks = 1
        while True:
            for _ in range(ticks):
                self.tick()
            self.draw()
            ticks = clock.wait()

    def tick(self) -> None:
        buttons = self.buttons
        buttons.poll()
        self.idle_ticks = 0 if buttons.held else min(self.idle_ticks + 1, _DOZE_TICKS)
        if self.dozing != (self.may_doze and self.idle_ticks == _DOZE_TICKS):
            self._toggle_dozing()
        self.screen.tick()
        if self._route or self._reopening:
            wipe_stacks(self.pack)
            self._change_screen()
        self.sound.tick()
        if self._edition.is_replaced():
            self.keep_work()
            self._edition.restart()

    def draw(self) -> None:
        self.screen.draw()
        self.handheld.display.refresh()

    def go(self, route: Route) -> None:
        """Changes the screen at the end of this tick."""
        self._route = route

    def hand_on(self, route: Route) -> Screen:
        """For a route to return, so that all it holds has left the heap before this one runs."""
        self.go(route)
        return self.screen

    def reopen(self) -> None:
        """Closes the screen at the end of this tick, and opens it again."""
        self._reopening = True

    def go_home(self) -> None:
        self.go(self.home)

    def apply_options(self) -> None:
        options = self.options
        silent = options.mute or self.dozing
        self.handheld.speaker.set_level(0 if silent else options.volume)
        self.handheld.lights.level = options.lights
        self.handheld.display.brightness = _BACKLIGHT[0 if self.dozing else options.screen]

    def open_store(self) -> Store:
        from game.saving import open_store

        return open_store()

    def save(self, more: dict[int, bytes] | None = None) -> None:
        """Writes what has changed of the options and the progress, and `more` sections.

        Never call it during play, as a write stops everything.
        """
        if not self.as_saved:
            return
        has_changed = self._digest() != self._saved_digest
        if more or has_changed:
            from game.saving import write_changes

            write_changes(self, more or {}, has_changed)

    def note_saved(self, sections: dict[int, bytes]) -> None:
        """The save has the options and the progress as they are now, in these sections."""
        self.as_saved = sections
        self._saved_digest = self._digest()

    def _digest(self) -> int:
        """It tells of a change without loading the save's code."""
        return crc32(repr((self.options.__dict__, self.progress.__dict__)).encode())

    def make_room(self, set_up_too: bool = True) -> None:
        """Frees all the code that is not resident, and is no longer in use."""
        self.loaded.forget(set_up_too)
        wipe_stacks(self.pack)
        # Now, since deeper calls hold many a number that happens to point at garbage.
        gc.collect()

    def keep_work(self) -> None:
        """Saves all that would be lost when the game stops, which it then must."""
        self.screen.close()
        self.make_room()
        self.screen.keep_work()
        self.save()

    def _toggle_dozing(self) -> None:
        self.dozing = not self.dozing
        self.apply_options()
        if self.dozing:
            self.screen.doze()
            self.handheld.lights.fill(0)

    def _change_screen(self) -> None:
        """Each step starts from here, so that nothing holds on to the code of the one before."""
        self.handheld.speaker.pause()
        self._reopening = False
        self.screen.close()
        self.atlas.clear()
        wipe_stacks(self.pack)
        is_first_step = True
        while self._route:
            self._clear_screen()
            # What set up one step is likely to be needed by the next.
            self.make_room(set_up_too=is_first_step)
            is_first_step = False
            self.save()
            self._take_route()
            wipe_stacks(self.pack)
        self.screen.open()
        # A whole screen takes too long to draw for the sound to keep up.
        self.handheld.display.refresh()
        self.handheld.speaker.resume()

    def _clear_screen(self) -> None:
        self.sound.stop_tune()
        self.handheld.lights.fill(0)
        self._edition.look_again()
        self.loaded.hold_pages()
        self.font.set_paper(NIGHT)
        self.screen = Screen(self)
        self.layers = self.handheld.display.root_group = Group()

    def _take_route(self) -> None:
        route, self._route = self._route, None
        if route:
            self.screen = route(self)


def _seed() -> int:
    seed = str(os.getenv("RICOCHET_SEED"))
    return (int(seed) if seed.isdigit() else int.from_bytes(os.urandom(4), "little")) & LARGEST_SEED
