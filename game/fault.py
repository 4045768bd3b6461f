"""The screen for a fault in the game itself."""

from __future__ import annotations

import traceback
from typing import TYPE_CHECKING

import supervisor
from displayio import Group

from game.assets.pack import Pack
from game.origins import origin
from game.physics.units import SECOND
from game.view.font import GOLD, GREY, WHITE, Font
from handheld import keys

if TYPE_CHECKING:
    from handheld.handheld import Handheld

_LEFT = 5
_LETTERS = 25
_CAUSE_LINES = 5
_PLACE_LINES = 2
_LINE_PITCH = 10
# Quotes split a traceback's line into some words, the file, and the words with the line number.
_PARTS_OF_PLACE = 3
# Shots fired just before the fault must not dismiss the message.
_INPUT_LOCK_TICKS = SECOND


def report(handheld: Handheld, error: Exception) -> None:
    """Prints the error on the console and shows it, then restarts the game at a press of A."""
    traceback.print_exception(error)
    places = _places(error)
    print("In the source:", *places, sep="\n  ")
    handheld.speaker.set_level(0)
    handheld.lights.fill(0)
    display = handheld.display
    display.brightness = 1
    # If even the font fails to load, the firmware shows that error on its console.
    display.root_group = _page(f"{type(error).__name__}: {error}", places[-1] if places else "")
    display.refresh()
    ticks = 0
    while ticks < _INPUT_LOCK_TICKS or not handheld.buttons.pressed & keys.A:
        ticks += 1
        handheld.clock.wait()
        handheld.buttons.poll()
    supervisor.reload()


def _places(error: Exception) -> list[str]:
    """Returns the source file and line of each call that led to the error, the innermost last."""
    places = []
    for line in "".join(traceback.format_exception(error)).split("\n"):
        # The firmware's language sets the words, but the file is always in quotes before the line.
        parts = line.split('"')
        if line.startswith("  ") and len(parts) == _PARTS_OF_PLACE and _number_in(parts[2]):
            places.append(origin(parts[1], _number_in(parts[2])))
    return places


def _number_in(text: str) -> int:
    """Returns the first number in the text, or 0."""
    number = 0
    for code in text.encode():
        if ord("0") <= code <= ord("9"):
            number = 10 * number + code - ord("0")
        elif number:
            break
    return number


def _wrap(text: str) -> list[str]:
    lines = []
    while text:
        space = text.rfind(" ", 0, _LETTERS + 1) if len(text) > _LETTERS else 0
        end = space if space > 0 else _LETTERS
        lines.append(text[:end])
        text = text[end:].lstrip()
    return lines


def _page(cause: str, place: str) -> Group:
    # The text is wrapped here, as the text library needs more heap than a fault may leave.
    font = Font(Pack())
    font.set_background(0)
    lines = [(GOLD, "Sorry, Ricochet stopped."), (WHITE, "")]
    lines += [(WHITE, line) for line in _wrap(cause[: _LETTERS * _CAUSE_LINES])[:_CAUSE_LINES]]
    lines += [(GREY, line) for line in _wrap(place[-_LETTERS * _PLACE_LINES :])]
    lines += [(WHITE, ""), (GREY, "Your save is safe."), (GOLD, "Press A to restart.")]
    page = Group()
    for number, (ink, line) in enumerate(lines):
        page.append(font.line(line, _LEFT, _LEFT + _LINE_PITCH * number, ink))
    return page
