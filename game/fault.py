"""The screen for a fault in the game itself."""

from __future__ import annotations

import traceback
from io import StringIO
from typing import TYPE_CHECKING

import supervisor
from displayio import Group

from game.assets.pack import Pack
from game.origins import INDENT, TABLE, in_source
from game.physics.units import SECOND
from game.view.font import GOLD, GREY, WHITE, Font
from handheld import keys
from handheld.drive import reset_if_file_is_open

if TYPE_CHECKING:
    from handheld.handheld import Handheld

_LEFT = 5
_LETTERS = 25
_CAUSE_LINES = 5
_PLACE_LINES = 2
_LINE_PITCH = 10
# Shots fired just before the fault must not dismiss the message.
_INPUT_LOCK_TICKS = SECOND


def report(handheld: Handheld, error: Exception) -> None:
    """Prints the error on the console and shows it, then restarts the game at a press of A."""
    rows = _traceback(error)
    print(*rows, sep="\n")
    handheld.speaker.set_level(0)
    handheld.lights.fill(0)
    display = handheld.display
    display.brightness = 1
    # If even the font fails to load, the firmware shows that error on its console.
    display.root_group = _page(*_cause_and_place(rows))
    display.refresh()
    ticks = 0
    while ticks < _INPUT_LOCK_TICKS or not handheld.buttons.pressed & keys.A:
        ticks += 1
        handheld.clock.wait()
        handheld.buttons.poll()
    reset_if_file_is_open()
    supervisor.reload()


def _traceback(error: Exception) -> list[str]:
    """Returns the rows of the traceback, in the source's terms."""
    text = StringIO()
    traceback.print_exception(error, file=text, chain=False)
    rows = text.getvalue().splitlines()
    try:
        with open(TABLE, "rb") as table:
            return [in_source(row, table) for row in rows]
    except OSError:
        # The simulator runs the source, and has no table.
        return [in_source(row, None) for row in rows]


def _cause_and_place(rows: list[str]) -> tuple[str, str]:
    """The innermost call comes last, and the error's message follows it."""
    cause = place = ""
    for row in rows:
        if row.startswith(INDENT):
            cause, place = "", row.strip()
        else:
            cause += row + " "
    return cause, place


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
