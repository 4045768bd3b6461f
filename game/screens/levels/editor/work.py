"""The drawing in the editor, and when it is saved."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.physics.tilemap import PLACES
from game.physics.units import SECOND
from game.rules.level import THEMES
from game.save import sections
from game.save.drawing import Drawing, pack_drawing, unpack_drawing
from game.screens.levels.editor.history import History

if TYPE_CHECKING:
    from game.app import App
    from game.screens.levels.draft import Draft

# From the first change that is not saved. The rest of the minute allows for slow frames.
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
        """It rises with each change."""
        return self.history.edits + self._key_edits

    def theme(self) -> str:
        return self.keys.get("theme", THEMES[0])

    def set_key(self, key: str, value: str) -> None:
        """An empty value removes it."""
        self._key_edits += 1
        self.keys[key] = value
        if not value:
            del self.keys[key]

    def has_changes(self) -> bool:
        """Since the editor was opened."""
        return self.edits() != self._edits_saved or self._draft.data != self._draft.original

    def tick(self) -> None:
        if self.edits() != self._edits_saved:
            self._unsaved_ticks += 1
            if self._unsaved_ticks >= _SAVE_AFTER_TICKS:
                self.save()

    def save(self) -> None:
        """To the slot, if anything has changed."""
        if self.edits() != self._edits_saved:
            self._drawing.file_is_due = True
            self._write(pack_drawing(self._drawing))

    def finish(self) -> None:
        """A copy that was never changed is kept too. Its file is written on the way out."""
        self.save()
        if not self._drawing.file_number:
            self._drawing.file_is_due = True
            self._write(pack_drawing(self._drawing))

    def discard(self) -> None:
        """Also takes back what was saved on the way."""
        self._write(self._draft.original)

    def _write(self, data: bytes) -> None:
        self._app.save({sections.SLOT + self._draft.slot: data})
        self._app.loaded.forget_all()
        self._draft.data = data
        self._edits_saved = self.edits()
        self._unsaved_ticks = 0
