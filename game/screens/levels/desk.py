"""The editor's slots as the list sees them: what is in each, and which one a new level may take."""

from __future__ import annotations

from array import array
from typing import TYPE_CHECKING

from game.physics.tilemap import COLUMNS, ROWS, WALL
from game.save import sections
from game.save.drawing import Drawing, pack_drawing, unpack_drawing
from game.save.filing import file_drawing, file_is_untouched, file_name, file_those_due
from game.save.level_folder import LEVELS
from game.screens.levels.draft import Draft
from game.screens.page import notice
from game.ui.menu import Row
from handheld.memory import Memory

if TYPE_CHECKING:
    from collections.abc import Callable

    from game.app import App
    from game.screens.screen import Route, Screen

    Edit = Callable[[Draft], None]

_MIDDLE = (ROWS // 2 - 1) * COLUMNS + COLUMNS // 2
_NO_SLOT = "All four slots are in use, and no file can be written now. Press reset, or clear one."


class Desk:
    def __init__(self, app: App, edit: Edit, back: Route) -> None:
        self._app = app
        self._edit = edit
        self._back = back
        self._memory = Memory()
        store = app.open_store()
        self._saved = store.sections
        # Nothing that was drawn could be kept.
        self.is_locked = store.from_newer_game
        self.results = self._saved.get(sections.LEVEL_RESULTS, b"")

    def write_files(self) -> None:
        """Those that had to wait for the drive."""
        self._save(file_those_due(self._memory, self._saved))

    def drawing(self, slot: int) -> Drawing | None:
        return unpack_drawing(self._data(slot))

    def filled_slots(self) -> list[int]:
        return [slot for slot in range(sections.SLOTS) if self.drawing(slot)]

    def has_file(self, drawing: Drawing) -> bool:
        return not drawing.file_is_due and file_is_untouched(self._memory, drawing)

    def open_slot(self, slot: int) -> None:
        self._open(slot, self._data(slot))

    def open_copy(self, marks: bytes | bytearray, keys: dict[str, str], path: str = "") -> None:
        """The file of a slot opens as that slot."""
        for slot in range(sections.SLOTS):
            drawing = self.drawing(slot)
            is_its = drawing and path == LEVELS + "/" + file_name(drawing.file_number)
            if drawing and is_its and self.has_file(drawing):
                self.open_slot(slot)
                return
        free = self._free_slot()
        if self.is_locked:
            self._app.go(_newer_save)
        elif free is None:
            self._app.go(self._no_slot)
        else:
            self._open(free, pack_drawing(Drawing(marks, keys)))

    def _free_slot(self) -> int | None:
        """An empty one, or else the one whose drawing went into a file longest ago."""
        drawings = []
        for slot in range(sections.SLOTS):
            drawing = self.drawing(slot)
            if not drawing:
                return slot
            drawings.append((not self.has_file(drawing), drawing.file_number, slot, drawing))
        lacks_file, _, slot, drawing = min(drawings)
        if lacks_file:
            if not file_drawing(self._memory, drawing):
                return None
            self._save({sections.SLOT + slot: pack_drawing(drawing)})
        return slot

    def _open(self, slot: int, data: bytes) -> None:
        draft = Draft()
        draft.slot = slot
        draft.data = data
        draft.original = self._data(slot)
        draft.log = array("H")
        draft.done = draft.tool = draft.mirrors = 0
        draft.place = _MIDDLE
        draft.brush = WALL
        draft.winning_shells = None
        self._edit(draft)

    def _data(self, slot: int) -> bytes:
        return self._saved.get(sections.SLOT + slot, b"")

    def _save(self, changes: dict[int, bytes]) -> None:
        if changes:
            self._saved.update(changes)
            self._app.save(changes)

    def _no_slot(self, app: App) -> Screen:
        return notice(app, "notice", "No room", _NO_SLOT, [Row("Back", lambda: app.go(self._back))])


def _newer_save(app: App) -> Screen:
    from game.screens.save_trouble import newer_save

    return newer_save(app)
