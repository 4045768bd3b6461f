"""The list of feats, with how near the player is to each and what it unlocks."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.modes.arcade.feats import is_earned, list_feats, nearest, note_told
from game.screens.arcade import routes
from game.screens.arcade.records import open_records
from game.screens.page import HINT_TOP, PAGE_LEFT, PAGE_LETTERS, TEXT_PITCH, Page
from game.ui.menu import Row
from game.view.font import GOLD, NO_STAR, STAR

if TYPE_CHECKING:
    from game.app import App
    from game.modes.arcade.feats import Feat
    from game.ui.menu import Menu

_ROWS_SHOWN = 6
_TASK_TOP = HINT_TOP - TEXT_PITCH - 1


class FeatsPage(Page):
    def __init__(self, app: App) -> None:
        # The save is written first, while the heap has room for it.
        feats = self._feats = _tell_feats(app)
        super().__init__(app, "feats", "Feats")
        self._task = app.font.strip(PAGE_LETTERS, PAGE_LEFT, _TASK_TOP, GOLD)
        app.layers.append(self._task.grid)
        rows = [_row(feat) for feat in feats]
        first = ([feat for feat in feats if feat.is_new] or [nearest(feats) or feats[0]])[0]
        self.show_menu(
            lambda: rows, lambda: app.go(routes.menu), feats.index(first), max_shown=_ROWS_SHOWN
        )

    def cursor_moved(self, menu: Menu) -> None:
        super().cursor_moved(menu)
        task = self._feats[menu.index].task
        self._task.write(" " * ((PAGE_LETTERS - len(task)) // 2) + task)


def _tell_feats(app: App) -> list[Feat]:
    records = open_records()
    feats = list_feats(records.career, app.progress, records.has_drawn)
    note_told(records.career, feats)
    app.save(records.changes())
    return feats


def _row(feat: Feat) -> Row:
    hint = f"Unlocks {feat.prize}" if feat.prize else ""
    if is_earned(feat):
        return Row(f"{STAR} {feat.name}", hint=hint, value="New!" if feat.is_new else "")
    return Row(f"{NO_STAR} {feat.name}", hint=hint, value=f"{feat.best}/{feat.goal}")
