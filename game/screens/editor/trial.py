"""The editor's level in play. Nothing of the editor stays loaded, as play needs the heap."""

from __future__ import annotations

from game.modes.mission import Mission
from game.screens.play import Play

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.app import App
    from game.rules.level import Level


class Trial(Play):
    def __init__(
        self, app: App, level: Level, slot: int, place: int, brush: int, changed: bool
    ) -> None:
        if changed:
            from game.save.store import open_store

            open_store().save_level(app.numbers, slot, level.marks)
            del open_store
        level.keys["name"] = "START to edit"
        self._next = slot, level.marks, place, brush
        super().__init__(app, Mission(app.seed(), level))

    def doze(self) -> None:
        """START goes straight back, where other modes pause."""
        self.leave()

    def leave(self) -> None:
        slot, marks, place, brush = self._next
        # Someone still hammering A at the end must not draw with it.
        self.app.go("editor.editor", slot, marks, place, brush, 30 * self.match.finished)
