"""Which slot a drawing is opened in, and the writing of its file afterwards."""

from __future__ import annotations

from array import array
from typing import TYPE_CHECKING

from game.physics.tilemap import WALL
from game.physics.units import COLUMNS, ROWS
from game.save import sections
from game.save.drawing import pack_drawing, unpack_drawing
from game.save.filing import file_drawing, file_is_untouched, file_those_due
from game.save.level_folder import drawing_path
from game.screens.levels.draft import Draft
from game.ui.menu import Row
from handheld.memory import Memory

if TYPE_CHECKING:
    from collections.abc import Callable

    from game.app import App
    from game.screens.screen import Route, Screen

_MIDDLE = (ROWS // 2 - 1) * COLUMNS + COLUMNS // 2
_NO_SLOT = "All four slots are in use, and no file can be written now. Press reset, or clear one."


def write_files(app: App) -> None:
    """Those that are due, if the drive can be written."""
    app.save(file_those_due(Memory(), app.open_store().sections))


def open_drawing(
    app: App, slot: int | None, copy: bytes, path: str, edit: Callable[[Draft], None], back: Route
) -> Screen:
    """Gives `edit` a slot, or else a copy in a free one. The file of a slot opens as that slot."""
    store = app.open_store()
    if store.from_newer_game:
        # Nothing that was drawn could be kept.
        from game.screens.save_trouble import newer_save

        return newer_save(app)
    slots = [store.sections.get(sections.SLOT + one, b"") for one in range(sections.SLOTS)]
    if slot is None:
        slot = _slot_of(path, slots)
    if slot is not None:
        edit(_draft(slot, slots[slot], slots[slot]))
    elif (free := _free_slot(app, slots)) is not None:
        edit(_draft(free, copy, slots[free]))
    else:
        from game.screens.page import notice

        return notice(app, "notice", "No room", _NO_SLOT, [Row("Back", lambda: app.go(back))])
    return app.screen


def _slot_of(path: str, slots: list[bytes]) -> int | None:
    for slot, data in enumerate(slots):
        one = unpack_drawing(data)
        if one and path == drawing_path(one.file_number) and file_is_untouched(Memory(), one):
            return slot
    return None


def _free_slot(app: App, slots: list[bytes]) -> int | None:
    """An empty one, or else the one whose drawing went into a file longest ago."""
    memory = Memory()
    drawings = []
    for slot, data in enumerate(slots):
        drawing = unpack_drawing(data)
        if not drawing:
            return slot
        lacks_file = drawing.file_is_due or not file_is_untouched(memory, drawing)
        drawings.append((lacks_file, drawing.file_number, slot, drawing))
    lacks_file, _, slot, drawing = min(drawings)
    if lacks_file:
        if not file_drawing(memory, drawing):
            return None
        slots[slot] = pack_drawing(drawing)
        app.save({sections.SLOT + slot: slots[slot]})
    return slot


def _draft(slot: int, data: bytes, original: bytes) -> Draft:
    draft = Draft()
    draft.slot = slot
    draft.data = data
    draft.original = original
    draft.log = array("H")
    draft.done = draft.tool = draft.mirrors = 0
    draft.place = _MIDDLE
    draft.brush = WALL
    draft.winning_shells = None
    return draft
