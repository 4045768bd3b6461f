"""The loop, and the one screen that is loaded at a time."""

from __future__ import annotations

import gc
import os
import sys

from displayio import Group
from micropython import const

from game.rules.dice import Dice
from game.save import progress
from game.screens.screen import Screen
from game.view.sound import Sound
from game.view.text import Font
from handheld.memory import Memory

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.save.store import Store
    from handheld.device import Handheld

_IDLE_TICKS = const(60 * 60)
_BRIGHTNESS = (0.06, 0.12, 0.25, 0.45, 0.7, 1)


class App:
    def __init__(self, handheld: Handheld) -> None:
        self.handheld = handheld
        self.buttons = handheld.buttons
        self.stage = handheld.display.root_group = Group()
        self._resident = list(sys.modules)
        gc.collect()
        self.font = Font()
        self.screen = Screen(self)
        self.idle_ticks = self.main_choice = 0
        # A start straight into play is for tests and measurements, which nobody attends.
        self.attended = True
        self._next: tuple[str, tuple[object, ...]] | None = None
        self._power_on()
        self._switch()

    def run(self) -> None:
        clock = self.handheld.clock
        try:
            while True:
                self.tick()
                while clock.behind():
                    self.tick()
                self.draw()
                clock.wait()
        finally:
            # Frees the heap for the crash screen.
            del self.screen, self.stage

    def tick(self) -> None:
        self.buttons.poll()
        if self.buttons.held:
            if self.idle_ticks >= _IDLE_TICKS:
                self.apply_options()
            self.idle_ticks = 0
        elif self.attended and self.idle_ticks < _IDLE_TICKS:
            self.idle_ticks += 1
            if self.idle_ticks == _IDLE_TICKS:
                self._doze()
        self.screen.tick()
        if self._next:
            self._switch()
        self.sound.tick()

    def draw(self) -> None:
        self.screen.draw()
        self.handheld.display.refresh()

    def go(self, screen: str, *arguments: object) -> None:
        """At the end of this tick, opens the class `MainMenu` of "menus.main_menu", say."""
        self._next = screen, arguments

    def dozing(self) -> bool:
        return self.idle_ticks == _IDLE_TICKS

    def seed(self) -> int:
        return self.dice.below(32767) << 15 | self.dice.below(32767)

    def save(self, over_newer: bool = False) -> None:
        """Never during play: a write stops everything for a tenth of a second or two."""
        self.store().save(self.progress, over_newer)
        self.shed()

    def store(self) -> Store:
        from game.save.store import Store

        return Store(Memory())

    def apply_options(self) -> None:
        numbers = self.progress.numbers
        self.handheld.speaker.set_level(0 if numbers[progress.MUTE] else numbers[progress.VOLUME])
        self.handheld.display.brightness = _BRIGHTNESS[numbers[progress.SCREEN]]
        self.handheld.lights.level = numbers[progress.LIGHTS]

    def shed(self) -> None:
        """Forgets the modules loaded since power-on. What is still in use lives on."""
        for name in list(sys.modules):
            if name not in self._resident:
                package, _, last = name.rpartition(".")
                if package in self._resident:
                    delattr(sys.modules[package], last)
                del sys.modules[name]
        gc.collect()

    def _power_on(self) -> None:
        from game.screens.first import first_screen, seed_setting
        from game.view.scores import read_scores, read_tune

        jingles = {name: read_tune(name) for name in ("win", "lose", "star")}
        self.sound = Sound(self.handheld.speaker, read_scores("effects"), jingles)
        self.dice = Dice(seed_setting())
        store = self.store()
        self.progress = store.load()
        self.apply_options()
        first_screen(self, os.getenv("RICOCHET_START"), store.from_newer_game)

    def _doze(self) -> None:
        self.screen.doze()
        self.handheld.display.brightness = _BRIGHTNESS[0]
        self.handheld.speaker.set_level(0)
        self.handheld.lights.clear()

    def _switch(self) -> None:
        while self._next:
            name, arguments = self._next
            self._next = None
            self.sound.hush()
            self.handheld.lights.clear()
            self.screen = Screen(self)
            self.stage = self.handheld.display.root_group = Group()
            self.shed()
            title = "".join(word[0].upper() + word[1:] for word in name.split(".")[-1].split("_"))
            module = __import__("game.screens." + name, None, None, (title,))
            self.screen = getattr(module, title)(self, *arguments)
            self.shed()
