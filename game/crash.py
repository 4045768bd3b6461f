"""The screen for a fault in the game itself. The save is left as it was."""

from __future__ import annotations

import gc
import traceback

import supervisor
from displayio import Group
from micropython import const

from handheld import keys

TYPE_CHECKING = const(0.0)
if TYPE_CHECKING:
    from typing import Any

    from handheld import Handheld

_LETTERS = 25
_LINES = 6
# Shots fired just before the fault must not dismiss the message.
_DEAF_TICKS = 60


def report(handheld: Handheld, error: Exception) -> None:
    traceback.print_exception(error)
    handheld.speaker.set_level(0)
    handheld.lights.show()
    display = handheld.display
    display.root_group = page = Group()
    display.brightness = 1
    gc.collect()
    # If even the font fails to load, the firmware shows that error on its console.
    from adafruit_display_text import wrap_text_to_lines
    from adafruit_display_text.label import Label

    from game.view.label_font import LabelFont
    from game.view.text import GOLD, GREY, WHITE

    font: Any = LabelFont()
    cause = f"{type(error).__name__}: {error}"[: _LETTERS * _LINES]
    lines = [(8, GOLD, "Sorry, Ricochet stopped.")]
    for number, line in enumerate(wrap_text_to_lines(cause, _LETTERS)[:_LINES]):
        lines.append((24 + 10 * number, WHITE, line))
    lines += [(100, GREY, "Your save is safe."), (112, GOLD, "Press A to restart.")]
    for top, ink, line in lines:
        page.append(Label(font, text=line, color=ink, x=5, y=top + 4))
    display.refresh()
    ticks = 0
    while ticks < _DEAF_TICKS or not handheld.buttons.pressed & keys.A:
        ticks += 1
        handheld.clock.wait()
        handheld.buttons.poll()
    supervisor.reload()
