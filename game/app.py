"""The loop, and the one screen that is loaded at a time."""

from __future__ import annotations

import gc
import sys

from micropython import const

TYPE_CHECKING = const(0.0)
if TYPE_CHECKING:
    from array import array

    from displayio import Group

    from game.rules import Dice
    from game.view.scene import Scene
    from game.view.sound import Sound
    from game.view.text import Font
    from handheld import Handheld

_IDLE_TICKS = const(60 * 60)
_BRIGHTNESS = (0.06, 0.12, 0.25, 0.45, 0.7, 1)


class Screen:
    """It puts its layers on `app.stage`, and leaves through `app.go`."""

    def __init__(self, app: App) -> None:
        self.app = app

    def tick(self) -> None:
        """Answers the buttons, sixty times a second."""

    def draw(self) -> None:
        """Brings the layers up to date, once a frame."""

    def doze(self) -> None:
        """Nobody has touched a button for a minute."""


class App:
    """`power_on` fills in the rest, so that the code to do so need not stay in the heap."""

    font: Font
    sound: Sound
    scene: Scene
    stage: Group
    dice: Dice
    # The options and records: see `progress`.
    numbers: array[int]
    saved: bytes
    anchor: list[int]
    # False after a start straight into play, which is for tests and measurements.
    attended: bool

    def __init__(self, handheld: Handheld) -> None:
        self.handheld = handheld
        self.buttons = handheld.buttons
        self.age = self.main_choice = 0
        self.dozing = False
        self.screen = Screen(self)
        self.next: tuple[str, tuple[object, ...]] | None = None

    def run(self) -> None:
        clock = self.handheld.clock
        self._switch()
        ticks = 1
        while True:
            for _ in range(ticks):
                self.tick()
            self.draw()
            ticks = clock.wait()

    def tick(self) -> None:
        buttons = self.buttons
        buttons.poll()
        self.age = 0 if buttons.held else self.age + self.attended
        if self.dozing != (self.age >= _IDLE_TICKS):
            self.dozing = not self.dozing
            self.apply_options()
            if self.dozing:
                self.screen.doze()
                self.handheld.lights.show()
        self.screen.tick()
        if self.next:
            self._switch()
        self.sound.tick()

    def draw(self) -> None:
        self.screen.draw()
        self.handheld.display.refresh()

    def go(self, screen: str, *arguments: object) -> None:
        """At the end of this tick, calls what makes a screen: "title.Title" in `game.screens`."""
        self.next = screen, arguments

    def seed(self) -> int:
        return self.dice.below(32767) << 15 | self.dice.below(32767)

    def apply_options(self) -> None:
        amplitude, mute, screen, self.handheld.lights.level = self.numbers[:4]
        self.handheld.speaker.set_level(0 if mute or self.dozing else amplitude)
        self.handheld.display.brightness = _BRIGHTNESS[0 if self.dozing else screen]

    def shed(self, parts: str = "") -> None:
        """Forgets the other modules loaded since power-on. What is still in use lives on."""
        for name, module in list(sys.modules.items()):
            # `power_on` takes `__file__` from those that stay.
            if hasattr(module, "__file__") and name not in parts.split():
                parent, _, last = name.rpartition(".")
                if hasattr(sys.modules.get(parent), last):
                    delattr(sys.modules[parent], last)
                del sys.modules[name]
        gc.collect()

    def _switch(self) -> None:
        # Compiling starves the sound's buffers, which would buzz.
        self.handheld.speaker.set_level(0)
        from game.screens.change import change

        while self.next:
            screen, self.next = self.next, None
            change(self, *screen)
        self.apply_options()
