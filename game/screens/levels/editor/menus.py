"""The editor's menus: START's, the level's name and rules, and two questions."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.assets import cues
from game.physics.tiles import FLOOR
from game.physics.units import PLACES
from game.rules.level import BOSS_NAMES, MAX_BOUNCES, MAX_PAR, THEMES
from game.rules.level_keys import BANK, SURVIVE, KeyConflict, apply_keys, is_fight
from game.rules.level_marks import MarkError, build_level
from game.rules.marks import MARK_PLAYER
from game.screens.levels.editor.keyboard import Keyboard
from game.screens.levels.editor.overlay import MenuOverlay, Overlay
from game.ui.box import Box
from game.ui.menu import Row
from game.view.font import LEFT_ARROW, RIGHT_ARROW

if TYPE_CHECKING:
    from game.screens.levels.editor.editor import Editor

_LETTERS = 14
_RULE_LETTERS = 20
_SHOWN_TEXT_LETTERS = 14
_GOALS = ["", BANK] + [f"{SURVIVE} {seconds}" for seconds in (15, 20, 30, 45, 60, 90)]


def show_main_menu(editor: Editor, index: int = 0) -> None:
    history = editor.work.history

    def redo() -> None:
        # The menu stays, since one redo often follows another.
        if history.redo():
            editor.refresh_under_box()
        else:
            editor.app.sound.play(cues.REFUSE)

    def clear() -> None:
        history.begin()
        for place in range(PLACES):
            history.paint(place, FLOOR)
        editor.uncover()

    rows = [
        Row("Try it", lambda: _try(editor)),
        Row("Redo", redo),
        Row("Clear", clear),
        Row("Save and quit", editor.save_and_quit),
        Row("Name and rules", lambda: _show_rules(editor)),
        Row("Quit unsaved", lambda: _ask_to_discard(editor)),
    ]
    heading = f"Slot {editor.draft.slot + 1}"
    editor.cover(MenuOverlay(editor.app, heading, lambda: rows, editor.uncover, _LETTERS, index))


def offer_par(editor: Editor, shells: int) -> None:
    """Offers to set the par, after a try that was won without driving."""
    work = editor.work
    par = work.keys.get("par")
    if is_fight(work.keys) or shells > MAX_PAR or par == str(shells):
        return

    def accept() -> None:
        work.set_key("par", str(shells))
        editor.uncover()

    rows = [
        Row(f"Set par to {shells}", accept),
        Row(f"Keep par {par}" if par else "No par", editor.uncover),
    ]
    text = f"Won with {shells} shell" + ("s" if shells > 1 else "")
    text += "" if par else "\nA par parks the tank"
    editor.cover(MenuOverlay(editor.app, text, lambda: rows, editor.uncover, _LETTERS))


def _try(editor: Editor) -> None:
    try:
        level = build_level(editor.work.marks)
        apply_keys(level, editor.work.keys)
    except MarkError as error:
        _refuse(editor, _ready_to_mend(editor, error))
    except KeyConflict as error:
        _refuse(editor, error.cause)
    else:
        level.hint = "START to edit"
        editor.try_level(level)


def _ready_to_mend(editor: Editor, error: MarkError) -> str:
    """Readies the brush or the cursor to mend a mark, and returns what is wrong."""
    if error.place is None:
        editor.draft.brush = MARK_PLAYER
        return "no player: place one"
    editor.point_at(error.place)
    return error.cause


def _refuse(editor: Editor, cause: str) -> None:
    app = editor.app
    editor.uncover()
    editor.draw()
    lines = cause[:1].upper() + cause[1:].replace(" and ", "\nand ")
    lines = lines.replace(": ", ":\n").replace(", ", ",\n")
    editor.cover(Overlay(app, Box(app.font, "Not playable yet\n" + lines), editor.uncover))
    app.sound.play(cues.REFUSE)


def _ask_to_discard(editor: Editor) -> None:
    if not editor.work.has_changes():
        editor.quit_unsaved()
        return
    rows = [
        Row("Go on drawing", editor.uncover),
        Row("Lose them", editor.quit_unsaved),
    ]
    text = "Lose your changes?"
    editor.cover(MenuOverlay(editor.app, text, lambda: rows, editor.uncover, _LETTERS))


def _show_rules(editor: Editor, index: int = 0) -> None:
    def rows() -> list[Row]:
        return [
            _text_row(editor, "Name", 0),
            _text_row(editor, "Hint", 1),
            _choice_row(editor, "Theme", list(THEMES), THEMES[0]),
            _choice_row(editor, "Par", [""] + _digits(1, MAX_PAR), "none"),
            _choice_row(editor, "Bounces", [""] + _digits(0, MAX_BOUNCES), "any"),
            _choice_row(editor, "Boss", [""] + list(BOSS_NAMES), "none"),
            _choice_row(editor, "Goal", _GOALS, "destroy all"),
        ]

    heading = "Name and rules"
    editor.cover(MenuOverlay(editor.app, heading, rows, editor.uncover, _RULE_LETTERS, index))


def _text_row(editor: Editor, label: str, index: int) -> Row:
    work = editor.work
    key = label.lower()
    text = work.keys.get(key, "")

    def change(typed: str) -> None:
        work.set_key(key, typed)

    def choose() -> None:
        editor.cover(Keyboard(editor.app, text, change, lambda: _show_rules(editor, index)))
        editor.bar.show_keys("A type B delete START done")

    return Row(label, choose, value=text[:_SHOWN_TEXT_LETTERS] or "none")


def _choice_row(editor: Editor, label: str, values: list[str], unset: str) -> Row:
    key = label.lower()
    value = editor.work.keys.get(key, values[0])
    # A copy of a file may have a value that the menu lacks, such as another time to survive.
    values = values if value in values else values + [value]

    def adjust(step: int = 1) -> None:
        editor.work.set_key(key, values[(values.index(value) + step) % len(values)])
        if key == "theme":
            editor.load_theme()
            editor.refresh_under_box()

    return Row(label, adjust, value=LEFT_ARROW + (value or unset) + RIGHT_ARROW, adjust=adjust)


def _digits(minimum: int, maximum: int) -> list[str]:
    return [str(number) for number in range(minimum, maximum + 1)]
