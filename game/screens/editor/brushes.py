"""The bar over the level, with the brush and the buttons, and the box to choose a brush from."""

from __future__ import annotations

from displayio import Group
from micropython import const

from game.rules.enemies import LEVEL_KINDS
from game.screens.editor.canvas import PLAYER, cell_of
from game.view import block, sprite
from game.view.floor import PLAIN
from game.view.text import GOLD, GREY, NIGHT
from handheld import keys

TYPE_CHECKING = const(0.0)
if TYPE_CHECKING:
    from typing import Any

    from game.app import App
    from game.screens.editor.canvas import Canvas

# Cells of marks.txt.
CURSOR = const(15)
_ERASER = const(16)
# The marks as the box lays them out, five to a row.
_MARKS = b"\3\2\1\0\4\5\6\7\x08\x09\x0a\x0b\x0c\x0d\x13\x0e\x0f\x10\x11\x12"
# By mark: the theme's cell under it, and its name unless it is a tank.
_LOOKS = b"\x10\x16\x13\0" + b"\x10" * 15 + b"\x1b"
_NAMES = (
    "Eraser,Pit,Brick,Wall,,,,,,,,,,,"
    "Sentry up,Sentry right,Sentry down,Sentry left,Crate spot,Target"
)


class Brushes:
    def __init__(self, app: App, canvas: Canvas, mark: int) -> None:
        self.app = app
        self.open = False
        self.mark = self.old = mark
        font = app.font
        self.name = font.strip(12, 13, 0, GOLD)
        self.hint = font.strip(26, 2, 8, GREY)
        self.prompt = font.strip(12, 86, 0, GREY)
        floor = canvas.floor.grid
        sprites: Any = (floor.bitmap, floor.pixel_shader), canvas.picture
        self.icons = [sprite(picture, 8, 8) for picture in sprites]
        app.stage.append(sprite(block(8, 8, NIGHT), 8, 8, 20, 2))
        for grid in self.icons + [self.name.grid, self.prompt.grid, self.hint.grid]:
            app.stage.append(grid)
        # A blank cell lies between the brushes, and round them.
        self.box = app.font.box("", 92, 76)
        layers = [sprite(picture, 8, 8, 11, 9) for picture in sprites]
        for place in range(99):
            layers[0][place] = PLAIN
        for index, shown in enumerate(_MARKS):
            place = index // 5 * 22 + index % 5 * 2 + 12
            layers[0][place] = _LOOKS[shown]
            layers[1][place] = cell_of(shown) if shown else _ERASER
        for grid in layers:
            grid.x = grid.y = 36
            self.box.append(grid)
        self._cursor = Group(scale=2)
        grid = sprite(canvas.picture, 8, 8)
        grid[0] = CURSOR
        self._cursor.append(grid)
        self.box.append(self._cursor)
        self.show(mark)

    def tick(self) -> None:
        app = self.app
        typed = app.buttons.typed
        mark = self.mark
        if typed & (keys.A | keys.B | keys.SELECT | keys.START):
            self.open = not self.open
            if self.open:
                self.old = mark
                app.stage.append(self.box)
            else:
                app.stage.pop()
            app.sound.play("back" if typed & keys.B else "choose")
            self.show(self.old if typed & keys.B else mark)
        elif typed:
            index = list(_MARKS).index(mark)
            column = index + bool(typed & keys.RIGHT) - bool(typed & keys.LEFT)
            row = index // 5 + bool(typed & keys.DOWN) - bool(typed & keys.UP)
            app.sound.play("move")
            self.show(_MARKS[row % 4 * 5 + column % 5])

    def show(self, mark: int) -> None:
        self.mark = mark
        index = list(_MARKS).index(mark)
        self._cursor.x = 40 + index % 5 * 16
        self._cursor.y = 40 + index // 5 * 16
        self.icons[0][0] = _LOOKS[mark]
        self.icons[1][0] = cell_of(mark) if mark else _ERASER
        name = _NAMES.split(",")[mark] or LEVEL_KINDS[mark - PLAYER].name
        self.name.write(name[0].upper() + name[1:])
        self.prompt.write("" if self.open else "SELECT brush")
        self.hint.write("A choose  B cancel" if self.open else "A draw  B undo  START menu")
