"""Paints the level in one of the save's slots."""

from __future__ import annotations

from typing import TYPE_CHECKING

from displayio import Group

from game.assets import cues
from game.loader import routes
from game.physics.units import COLUMNS, ROWS, TILE_PIXELS
from game.rules.level_keys import SURVIVE
from game.rules.marks import MARKS, TARGET
from game.rules.reach import sealed_in
from game.save import sections
from game.save.filing import file_those_due
from game.saving import open_store
from game.screens.levels.editor.brushes import BrushBox, TopBar
from game.screens.levels.editor.canvas import Canvas
from game.screens.levels.editor.menus import offer_par, show_main_menu
from game.screens.levels.editor.overlay import Grid
from game.screens.levels.editor.tools import Stroke
from game.screens.levels.editor.work import Work
from game.screens.screen import Screen
from game.view.geometry import HUD_HEIGHT
from handheld import keys
from handheld.memory import Memory

if TYPE_CHECKING:
    from game.app import App
    from game.rules.level import Level
    from game.screens.levels.draft import Draft
    from game.screens.levels.editor.overlay import Overlay
    from game.screens.screen import Route

# Someone still hammering A at the end of a try must not draw with it.
_INPUT_LOCK_TICKS = 30
_BLINK_TICKS = 40
_CURSOR_SHOWN_TICKS = 30


class Editor(Screen):
    def __init__(self, app: App, draft: Draft) -> None:
        super().__init__(app, "editor")
        self.draft = draft
        self.work = Work(app, draft)
        self.cursor = Grid(COLUMNS, ROWS, 0, HUD_HEIGHT, TILE_PIXELS, TILE_PIXELS, draft.place)
        self.overlay: Overlay | None = None
        # This is the place of a target or an enemy that nothing can reach.
        self.sealed: int | None = None
        self._edits_checked = -1
        self._stroke: Stroke | None = None
        self._cursor_age = 0
        self._input_lock_ticks = 0 if draft.winning_shells is None else _INPUT_LOCK_TICKS
        self._bar_layers = Group()
        app.layers.append(self._bar_layers)
        self.load_theme()
        self.refresh_under_box()
        if draft.winning_shells:
            offer_par(self, draft.winning_shells)
        draft.winning_shells = None

    def grid(self) -> Grid | None:
        """Returns the grid on which the direction buttons now move the cursor."""
        if self._input_lock_ticks:
            return None
        return self.overlay.grid if self.overlay else self.cursor

    def tune(self) -> str:
        """The editor has no music, since a tune would repeat too often during a long edit."""
        return ""

    def tick(self) -> None:
        buttons = self.app.buttons
        if buttons.pressed & ~keys.DIRECTIONS:
            self._stroke = None
        if self._input_lock_ticks:
            self._input_lock_ticks -= 1
        elif self.overlay:
            self.overlay.tick()
        elif buttons.pressed & keys.SELECT:
            self.cover(BrushBox(self.app, self.draft, self.bar, self.uncover))
        elif buttons.pressed & keys.START:
            show_main_menu(self)
        elif buttons.pressed & keys.B:
            self.app.sound.play(cues.BACK if self.work.history.undo() else cues.REFUSE)
        else:
            self._answer_on_level()
        # No save follows a press in a menu, which may have been a choice to quit unsaved.
        if self.work.is_due() and not (self.overlay and buttons.pressed):
            self.work.save()

    def draw(self) -> None:
        # The arena would be painted over the box.
        if not self.overlay:
            self._draw_level()

    def save_before_stopping(self) -> None:
        self.work.save()

    def try_level(self, level: Level) -> None:
        self.work.pack()
        self.app.go(_try, self.draft, level)

    def save_and_quit(self) -> None:
        self.work.pack_for_good()
        self.app.go(_leave, self.draft)

    def quit_unsaved(self) -> None:
        """Leaves the editor, and takes back whatever was saved while it was open."""
        self.draft.data = self.draft.original
        self.app.go(_leave, self.draft)

    def point_at(self, place: int) -> None:
        self.draft.place = self.cursor.index = place
        self._cursor_age = 0

    def cover(self, overlay: Overlay) -> None:
        if self.overlay:
            self.uncover()
        self.overlay = overlay
        self.app.layers.append(overlay.box.layers)
        self.app.handheld.refresh_large_area()

    def uncover(self) -> None:
        overlay, self.overlay = self.overlay, None
        if overlay:
            box = overlay.box
            self.app.layers.remove(box.layers)
            self._show_brush()
            self.app.handheld.display.refresh()
            self._canvas.painter.repaint_in_bands(box.left, box.top, box.right, box.bottom)
            self.app.handheld.clock.forget_lateness()

    def load_theme(self) -> None:
        """Loads the pictures of the level's theme."""
        while len(self._bar_layers):
            self._bar_layers.pop()
        self.bar = TopBar(self.app, self.work.theme())
        for grid in self.bar.grids:
            self._bar_layers.append(grid)
        app = self.app
        self._canvas = Canvas(app.handheld.display, app.atlas, self.work.history, self.work.theme())
        self._show_brush()

    def refresh_under_box(self) -> None:
        """Paints all of the level, and then whatever box lies over it."""
        overlay = self.overlay
        self.uncover()
        # displayio goes first, since it blanks whatever it has no layer for.
        self.app.handheld.display.refresh()
        self._canvas.paint_all()
        self._draw_level()
        if overlay:
            self.cover(overlay)

    def _answer_on_level(self) -> None:
        buttons = self.app.buttons
        history = self.work.history
        edits = history.edits
        if buttons.pressed & keys.A:
            self._stroke = Stroke(history, self.draft, self.cursor.index)
        elif self._stroke and not buttons.held & keys.A:
            self._stroke.end()
            self._stroke = None
        self._cursor_age += 1
        if buttons.typed & keys.DIRECTIONS:
            # A fresh press goes round the edge. A stroke or a held button stops at it.
            self.cursor.move(buttons.typed, wraps=bool(buttons.pressed) and not self._stroke)
            self.point_at(self.cursor.index)
            if self._stroke:
                self._stroke.move_to(self.cursor.index)
        if history.edits != edits:
            self.app.sound.play(cues.MOVE)
        elif not self._stroke and self._edits_checked != self.work.edits():
            self._look_for_sealed()

    def _look_for_sealed(self) -> None:
        self._edits_checked = self.work.edits()
        work = self.work
        # Nothing has to be reached by a player who need only survive.
        must_reach = not work.keys.get("goal", "").startswith(SURVIVE)
        self.sealed = sealed_in(work.marks, "par" in work.keys) if must_reach else None
        self._show_brush()

    def _show_brush(self) -> None:
        warning = ""
        if self.sealed is not None:
            is_target = MARKS[self.work.marks[self.sealed]].role == TARGET
            warning = ("A target" if is_target else "An enemy") + " is sealed in!"
        self.bar.show_brush(self.draft, warning)

    def _draw_level(self) -> None:
        self._canvas.draw_changes()
        shown = self._cursor_age % _BLINK_TICKS < _CURSOR_SHOWN_TICKS
        place = self.cursor.index if shown else None
        self._canvas.draw_cursors(place, self.draft.symmetry, self.sealed)


def _try(app: App, draft: Draft, level: Level) -> None:
    app.save({sections.SLOT_TAGS[draft.slot]: draft.data})
    app.open_mode(_trial, draft, level)


def _leave(app: App, draft: Draft) -> None:
    """Saves the slot, and then writes the files that are due, if that is safe now."""
    app.save({sections.SLOT_TAGS[draft.slot]: draft.data})
    app.save(file_those_due(Memory(), open_store().sections))
    app.go(routes.level_list, "", draft.slot)


# compiler: chunk after play
def _trial() -> Route[Draft, Level]:
    from game.screens.levels.routes import try_drawing

    return try_drawing
