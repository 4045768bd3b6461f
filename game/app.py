"""The loop, and what all screens share."""

# compiler: set-up start

from __future__ import annotations

import os
from binascii import crc32
from typing import TYPE_CHECKING

from displayio import Group

from game.assets.pack import Pack
from game.edition import Edition
from game.loader import routes
from game.loader.heap import stack_filler
from game.loader.loader import Loader
from game.physics.units import SECOND
from game.rules.rng import MAX_SEED, Rng
from game.screens.screen import Screen
from game.view.atlas import Atlas
from game.view.font import NIGHT, Font
from game.view.hud_art import HudArt
from game.view.sound import Sound
from handheld.session import SESSION

if TYPE_CHECKING:
    from game.save.options import Options
    from game.save.progress import Progress
    from game.screens.party.players import Players
    from game.screens.screen import Data, Door, Route
    from handheld.handheld import Handheld

_SLEEP_AFTER_TICKS = 60 * SECOND
# This is the backlight's level while asleep, and then for each setting of the screen option.
_BACKLIGHT = (0.06, 0.12, 0.25, 0.45, 0.7, 1)


class App:
    # The first screen loads the options and the progress from the save.
    options: Options
    progress: Progress

    def __init__(self, handheld: Handheld) -> None:
        self.handheld = handheld
        self.buttons = handheld.buttons
        self.pack = Pack()
        self.atlas = Atlas(self.pack)
        self.font = Font(self.pack)
        self.hud_art = HudArt(self.pack, self.font)
        self.sound = Sound(handheld.speaker, self.pack)
        self.seed = _seed()
        self.rng = Rng(self.seed)
        # These are the save's sections for the options and the progress, by tag, as last saved.
        self.as_saved: dict[int, bytes] = {}
        self._saved_digest = 0
        # This is set while people play together.
        self.players: Players | None = None
        # The main menu opens on the row that was last chosen.
        self.home_row = 0
        # The game never sleeps after a start straight into play, as in tests and measurements.
        self.may_sleep = True
        self.is_asleep = False
        self.idle_ticks = 0
        # displayio shows this group. Each screen starts with an empty group.
        self.layers = Group()
        self.screen = Screen(self)
        self._edition = Edition()
        self.loader = Loader(self.pack)

    def run(self) -> None:
        clock = self.handheld.clock
        self.go(routes.first_screen)
        self.loader.change_screen(self)
        ticks = 1
        while True:
            for _ in range(ticks):
                self.tick()
            self.draw()
            ticks = clock.wait()

    def tick(self) -> None:
        buttons = self.buttons
        buttons.poll()
        self.idle_ticks = 0 if buttons.held else min(self.idle_ticks + 1, _SLEEP_AFTER_TICKS)
        if self.players:
            self.players.poll()
        if self.is_asleep != (self.may_sleep and self.idle_ticks == _SLEEP_AFTER_TICKS):
            self._toggle_sleep()
        self.screen.tick()
        if self.loader.is_change_due:
            # An interrupt may have left a pointer to the screen where the loader's frame will be.
            hash(stack_filler())
            self.loader.change_screen(self)
        self.sound.tick()
        if SESSION.is_save_due() and self.screen.may_save():
            self.save()
        if self._edition.is_replaced():
            self.save_before_stopping()
            self._edition.restart()

    def draw(self) -> None:
        self.screen.draw()
        self.handheld.display.refresh()

    def go(self, route: Route[*Data], *data: *Data) -> None:
        """Changes the screen at the end of this tick, to what the route makes of the data."""
        self.loader.ask_for(route, data, is_door=False)

    def open_mode(self, door: Door[*Data], *data: *Data) -> None:
        """Like `go`, but first gives the heap to the mode whose route the door returns."""
        self.loader.ask_for(door, data, is_door=True)

    def reopen(self) -> None:
        """Closes the screen at the end of this tick, and opens it again."""
        self.loader.is_change_due = True

    def go_home(self) -> None:
        self.go(routes.main_menu)

    def apply_options(self) -> None:
        options = self.options
        silent = options.mute or self.is_asleep
        self.handheld.speaker.set_level(0 if silent else options.volume)
        self.handheld.lights.level = options.lights
        self.handheld.display.brightness = _BACKLIGHT[0 if self.is_asleep else options.screen]

    def update_music(self) -> None:
        """Plays the tune that the screen now wants, if the Music option is on."""
        self.sound.set_tune(self.screen.tune() if self.options.music else "")

    def save(self, more: dict[int, bytes] | None = None) -> None:
        """Writes what has changed of the options and the progress, and `more` sections.

        Never call it during play, as a write stops everything.
        """
        if not self.as_saved:
            return
        has_changed = self._digest() != self._saved_digest
        if more or has_changed or SESSION.is_save_due():
            self._edition.check_files()
            routes.save(self, more or {}, has_changed)

    def note_saved(self, sections: dict[int, bytes]) -> None:
        """Notes that these saved sections match the current options and progress."""
        self.as_saved = sections
        self._saved_digest = self._digest()

    def _digest(self) -> int:
        """Returns a checksum, which shows a change without loading the save's code."""
        return crc32(repr((self.options.__dict__, self.progress.__dict__)).encode())

    def save_before_stopping(self) -> None:
        """Saves everything that stopping would lose. The game cannot go on afterwards."""
        self.screen.close()
        self.loader.make_room()
        self.screen.save_before_stopping()
        SESSION.stop_waiting()
        self.save()

    def _toggle_sleep(self) -> None:
        self.is_asleep = not self.is_asleep
        self.apply_options()
        if self.is_asleep:
            self.screen.pause()
            self.handheld.lights.fill(0)

    def clear_screen(self) -> None:
        """Lets go of the screen and all that it shows."""
        self.handheld.lights.fill(0)
        self._edition.check_files()
        self.font.set_background(NIGHT)
        self.screen = Screen(self)
        self.layers = self.handheld.display.root_group = Group()


def _seed() -> int:
    seed = str(os.getenv("RICOCHET_SEED"))
    return (int(seed) if seed.isdigit() else int.from_bytes(os.urandom(4), "little")) & MAX_SEED
