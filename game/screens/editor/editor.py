"""Paints the level in one of the save's slots."""

from __future__ import annotations

from micropython import const

from game.app import Screen
from game.physics.tilemap import COLUMNS, ROWS, WALL
from game.screens.editor.brushes import CURSOR, Brushes
from game.screens.editor.canvas import PLAYER, SPOT, Canvas
from game.screens.editor.tools import Tools
from game.view import sprite
from handheld import keys

TYPE_CHECKING = const(0.0)
if TYPE_CHECKING:
    from array import array

    from game.app import App

_MIDDLE = const(130)


class Editor(Screen):
    def __init__(
        self,
        app: App,
        slot: int,
        marks: bytes,
        place: int = _MIDDLE,
        brush: int = WALL,
        history: array[int] | None = None,
        text: str = "",
        deaf: int = 0,
    ) -> None:
        """`text` is shown until a press. `deaf` is ticks for which the buttons are ignored."""
        self.app = app
        self.deaf = deaf
        self.slot = slot
        self.canvas = canvas = Canvas(bytearray(marks), history)
        self.saved = bytes(marks)
        self._cursor = sprite(canvas.picture, 8, 8)
        self._cursor[0] = CURSOR
        for grid in (canvas.floor.grid, canvas.grid, self._cursor):
            grid.y = 16
            app.stage.append(grid)
        self.brushes = Brushes(app, canvas, brush)
        # What lies over the level and takes the buttons.
        self.pause: Tools | None = None
        # Whether A has been down since it was pressed on the level, and whether letting go erases.
        self._drawing = self._erases = False
        self.move_to(place)
        self.text = text
        if text:
            layers = app.font.box(text, 140, 10 * text.count("\n") + 14)
            # Clear of the cursor.
            layers.y = 32 if place < ROWS // 2 * COLUMNS else -32
            app.stage.append(layers)
            app.sound.play("refuse")

    def tick(self) -> None:
        app = self.app
        buttons = app.buttons
        if buttons.pressed & ~keys.DIRECTIONS:
            self._drawing = False
        if self.deaf:
            self.deaf -= 1
        elif self.text:
            if buttons.pressed:
                self.text = ""
                app.stage.pop()
        elif self.pause:
            self.pause.tick()
        elif self.brushes.open or buttons.pressed & keys.SELECT:
            self.brushes.tick()
        elif buttons.pressed & keys.START:
            self.pause = Tools(app, self)
        elif buttons.pressed & keys.B:
            app.sound.play("back" if self.canvas.undo() else "refuse")
        else:
            self.step(buttons.typed, buttons.held)

    def doze(self) -> None:
        if self.changed():
            from game.save.store import open_store

            open_store().save_level(self.app.numbers, self.slot, self.canvas.marks)
            self.saved = bytes(self.canvas.marks)

    def changed(self) -> bool:
        return bytes(self.canvas.marks) != self.saved

    def move_to(self, place: int) -> None:
        self.place = place
        self._cursor.x = place % COLUMNS * 8
        self._cursor.y = place // COLUMNS * 8 + 16
        self.age = 0
        if self._cursor.hidden:
            self._cursor.hidden = False

    def step(self, typed: int, held: int) -> None:
        mark = self.brushes.mark
        if typed & keys.A:
            self._drawing = True
            # A second tap rubs a tile out. It waits for the release, as a line may start there.
            self._erases = self.canvas.marks[self.place] == mark
            self.canvas.begin()
            self.paint(mark)
        elif self._drawing and not held & keys.A:
            self._drawing = False
            if self._erases:
                self.paint(0)
        if typed & keys.DIRECTIONS:
            self._erases = False
            column = self.place % COLUMNS + bool(typed & keys.RIGHT) - bool(typed & keys.LEFT)
            row = self.place // COLUMNS + bool(typed & keys.DOWN) - bool(typed & keys.UP)
            # A fresh press goes round the edge. A line or a held button stops at it.
            if self._drawing or not self.app.buttons.pressed:
                column = max(0, min(column, COLUMNS - 1))
                row = max(0, min(row, ROWS - 1))
            self.move_to(row % ROWS * COLUMNS + column % COLUMNS)
            # Nobody wants a line of tanks or sentries.
            if self._drawing and not PLAYER <= mark < SPOT:
                self.paint(mark)
        self.age += 1
        if self.age % 40 in (0, 30):
            self._cursor.hidden = self.age % 40 > 0

    def paint(self, mark: int) -> None:
        if self.canvas.paint(self.place, mark):
            self.app.sound.play("move")
