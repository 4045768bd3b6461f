"""Which of the save's slots a drawing is opened in."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.loader import routes
from game.save import sections
from game.save.drawing import pack_drawing, unpack_drawing
from game.save.filing import file_drawing, file_is_untouched
from game.saving import open_store
from game.screens.levels.draft import Draft
from game.screens.page import link, notice
from handheld.memory import Memory, is_drive_full

if TYPE_CHECKING:
    from game.app import App
    from game.screens.screen import Screen

_NO_SLOT = "All four slots are in use, and no file can be written now. Press reset, or clear one."
_DRIVE_FULL = "All four slots are in use, and the drive is full. Make room on it, or clear a slot."


def open_drawing(app: App, slot: int | None, copy: bytes) -> Screen | None:
    """Opens the editor on a slot or, if `slot` is None, on `copy` in a free slot."""
    store = open_store()
    if store.from_newer_game:
        # Nothing that was drawn could be kept.
        app.go(routes.save_trouble)
        return None
    slots = [store.sections.get(sections.SLOT + one, b"") for one in range(sections.SLOTS)]
    if slot is not None:
        app.go(routes.editor, Draft(slot, slots[slot], slots[slot]))
    elif (free := _free_slot(app, slots)) is not None:
        app.go(routes.editor, Draft(free, copy, slots[free]))
    else:
        text = _DRIVE_FULL if is_drive_full() else _NO_SLOT
        return notice(app, "notice", "No room", text, [link(app, "Back", routes.level_list)])
    return None


def _free_slot(app: App, slots: list[bytes]) -> int | None:
    """Returns an empty slot, or else the slot whose drawing went into a file longest ago."""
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
