"""The editor's level in play. Nothing of the editor stays loaded, as play needs the heap."""

from __future__ import annotations

from micropython import const

from game.modes.levels import mode_for
from game.physics.tilemap import COLUMNS
from game.screens.play import Play

TYPE_CHECKING = const(0.0)
if TYPE_CHECKING:
    from typing import Any

    from game.app import App, Screen
    from game.rules.world import Level


def trial(app: App, state: list[Any], changed: bool) -> Screen:
    """`state` is what `Editor` takes: the slot, marks, place, brush and history."""
    if changed:
        _save(app, state[0], state[1])
        app.shed()
    level = _read(app, state)
    if not level:
        return app.screen
    level.keys["name"] = "START to edit"
    back = ("editor.editor.Editor",) + tuple(state)
    # Someone still hammering A at the end must not draw with it.
    screen = Play(app, mode_for(app.seed(), level), back, back + ("", 30))
    screen.pauses = False
    return screen


def _save(app: App, slot: int, marks: bytearray) -> None:
    """Apart, so that what it imports is let go of before play."""
    from game.save.store import open_store

    open_store().save_level(app.numbers, slot, marks)


def _read(app: App, state: list[Any]) -> Level | None:
    """The level; or else goes back to the editor, ready to put right what is wrong with it."""
    from game.rules.level_marks import PLAYER, LevelError, build_unnamed

    try:
        return build_unnamed(state[1])
    except LevelError as error:
        row, cause = error.args
    if cause.startswith("no player"):
        state[3] = PLAYER
        cause = "no player: place one"
    elif cause.startswith("no room for"):
        state[2] = (row - 1) * COLUMNS + int(cause.split()[-1]) - 1
        cause = cause.split(" in ")[0] + ": it needs 2 by 2 tiles"
    cause = cause[0].upper() + cause[1:].replace(" and ", "\nand ").replace(": ", ":\n")
    app.go("editor.editor.Editor", *(state + ["Not playable yet\n" + cause]))
    return None
