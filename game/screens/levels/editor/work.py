"""The drawing in the editor, and when it is saved."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.physics.units import PLACES, SECOND
from game.rules.level import THEMES
from game.save import sections
from game.save.drawing import Drawing, pack_drawing, unpack_drawing
from game.screens.levels.editor.history import History

if TYPE_CHECKING:
    from game.app import App
    from game.screens.levels.draft import Draft

# This runs from the first unsaved change. The rest of the minute allows for slow frames.
_SAVE_AFTER_TICKS = 55 * SECOND


class Work:
    def __init__(self, app: App, draft: Draft) -> None:
        self._app = app
        self._draft = draft
        self._drawing = drawing = unpack_drawing(draft.data) or Drawing(bytes(PLACES), {})
        self.marks = drawing.marks = bytearray(drawing.marks)
        self.keys = drawing.keys
        self.history = History(draft, self.marks)
        self._key_edits = self._edits_saved = self._unsaved_ticks = 0

    def edits(self) -> int:
        """Returns a count that rises with each change."""
        return self.history.edits + self._key_edits

    def theme(self) -> str:
        return self.keys.get("theme", THEMES[0])

    def set_key(self, key: str, value: str) -> None:
        """An empty value removes the key."""
        self._key_edits += 1
        self.keys[key] = value
        if not value:
            del self.keys[key]

    def has_changes(self) -> bool:
        """Says whether the drawing has changed since the editor was opened."""
        return self.edits() != self._edits_saved or self._draft.data != self._draft.original

    def is_due(self) -> bool:
        """Says whether it is time for a save. Call it once a tick."""
        self._unsaved_ticks += self.edits() != self._edits_saved
        return self._unsaved_ticks >= _SAVE_AFTER_TICKS

    def pack(self) -> None:
        """Brings the draft up to date."""
        if self.edits() != self._edits_saved:
            self._drawing.file_is_due = True
            self._draft.data = pack_drawing(self._drawing)

    def pack_for_good(self) -> None:
        """Packs the drawing for leaving the editor, when even an unchanged drawing gets a file."""
        if not self._drawing.file_number:
            self._key_edits += 1
        self.pack()

    def save(self) -> None:
        """Saves the drawing to its slot, if anything has changed."""
        if self.edits() != self._edits_saved:
            self.pack()
            self._app.save({sections.SLOT_TAGS[self._draft.slot]: self._draft.data})
            self._edits_saved = self.edits()
            self._unsaved_ticks = 0
