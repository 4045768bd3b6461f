"""The bar over the level, with the brush and the buttons, and the box to choose a brush from."""

from __future__ import annotations

from typing import TYPE_CHECKING

from displayio import Bitmap

from game.assets import cues
from game.physics.tilemap import BRICK, FLOOR, PIT, WALL
from game.physics.units import TILE_PIXELS
from game.rules.builds import LEVEL_BUILDS
from game.rules.level_text import LEVEL_MARKS
from game.rules.marks import MARK_CRATE_SPOT, MARK_PLAYER, MARK_SENTRY, MARK_TARGET, MARKS
from game.screens.levels.editor.canvas import look_of
from game.screens.levels.editor.grid import Grid
from game.screens.levels.editor.overlay import GridOverlay
from game.screens.levels.editor.tools import FILL, LEFT_RIGHT, TOP_BOTTOM
from game.ui.box import Box
from game.view.floor import BRICK_LOOK, PIT_EDGE_LOOK, PLAIN_LOOK, TARGET_LOOK
from game.view.font import GOLD, GREY, LETTER_HEIGHT, LETTER_WIDTH, NIGHT
from game.view.geometry import HUD_HEIGHT, WIDTH
from game.view.pictures import Picture, load_picture, palette_of
from handheld import keys

if TYPE_CHECKING:
    from collections.abc import Callable

    from game.app import App
    from game.screens.levels.draft import Draft

# As the box lays them out, five to a row. The tools and the mirrors are the last row.
_LAYOUT = "#%o.P123456789x^>v<+"
_SIDE = 5
_PITCH = 2 * TILE_PIXELS
_TOOL_NAMES = ("Pen", "Rectangle", "Fill", "Mirror sides", "Mirror down")
_MIRRORS = (LEFT_RIGHT, TOP_BOTTOM)
_TOOL_VERBS = ("draw", "drag", "fill")
_TERRAIN_NAMES = ("Eraser", "Pit", "Brick", "Wall", "Player")
_DIRECTION_NAMES = ("up", "right", "down", "left")
# A theme's cell for each mark that is not on plain floor.
_GROUND_LOOKS = {PIT: PIT_EDGE_LOOK, BRICK: BRICK_LOOK, WALL: 0, MARK_TARGET: TARGET_LOOK}
# Cells of marks.txt.
_ERASER_LOOK = 15
_TOOL_LOOK = 17
_TOOL_IN_USE_LOOK = 22
_NAME_LEFT = 12
_NAME_LETTERS = 24
_HINT_LEFT = 2
_HINT_LETTERS = 26
_PROMPT = "SELECT brush"


def name_of(mark: int) -> str:
    if mark <= MARK_PLAYER:
        return _TERRAIN_NAMES[mark]
    if mark < MARK_SENTRY:
        name = LEVEL_BUILDS[mark - MARK_PLAYER].name
        return name[:1].upper() + name[1:]
    if mark < MARK_CRATE_SPOT:
        return "Sentry " + _DIRECTION_NAMES[mark - MARK_SENTRY]
    return "Target" if mark == MARK_TARGET else "Crate spot"


class TopBar:
    def __init__(self, app: App, theme: str) -> None:
        font = app.font
        self.pictures = (
            load_picture(app.pack, "themes/" + theme, opaque=True),
            load_picture(app.pack, "marks"),
        )
        night = Picture(Bitmap(WIDTH, 1, 1), palette_of((NIGHT,)), WIDTH, 1)
        self._icons = [picture.grid(_HINT_LEFT, 0) for picture in self.pictures]
        self._name = font.strip(_NAME_LETTERS - len(_PROMPT), _NAME_LEFT, 0, GOLD)
        self._prompt = font.strip(len(_PROMPT), WIDTH - 1 - LETTER_WIDTH * len(_PROMPT), 0, GREY)
        self._hint = font.strip(_HINT_LETTERS, _HINT_LEFT, LETTER_HEIGHT, GREY)
        self._inks = font.inks
        self.grids = [night.grid(0, 0, 1, HUD_HEIGHT)] + self._icons
        self.grids += [self._name.grid, self._prompt.grid, self._hint.grid]

    def show_brush(self, draft: Draft, warning: str) -> None:
        self.show(_looks_of(draft.brush), name_of(draft.brush))
        self._prompt.write(_PROMPT)
        self._hint.write(warning or f"A {_TOOL_VERBS[draft.tool]}  B undo  START menu")
        self._hint.grid.pixel_shader = self._inks[GOLD if warning else GREY]

    def show(self, looks: tuple[int, int], name: str) -> None:
        for icon, look in zip(self._icons, looks):
            icon[0] = look
        self._name.write(name)

    def show_keys(self, text: str) -> None:
        self._prompt.write("")
        self._hint.write(text)
        self._hint.grid.pixel_shader = self._inks[GREY]


def _looks_of(mark: int) -> tuple[int, int]:
    """A cell of the theme, and the cell of marks.txt that lies over it."""
    return _GROUND_LOOKS.get(mark, PLAIN_LOOK), _ERASER_LOOK if mark == FLOOR else look_of(mark)


class BrushBox(GridOverlay):
    def __init__(self, app: App, draft: Draft, bar: TopBar, close: Callable[[], None]) -> None:
        # A blank tile lies between the brushes, and round them.
        tiles = 2 * _SIDE + 1
        pixels = tiles * TILE_PIXELS
        box = Box(app.font, "Brush and tool", spare_height=pixels)
        GridOverlay.__init__(self, app, box, close)
        self._draft = draft
        self._bar = bar
        left, top = (WIDTH - pixels) // 2, box.text_bottom - 1
        for layer, blank in enumerate((PLAIN_LOOK, 0)):
            cells = bar.pictures[layer].grid(left, top, tiles, tiles, blank)
            for index in range(_SIDE * _SIDE):
                row, column = divmod(index, _SIDE)
                cells[(2 * row + 1) * tiles + 2 * column + 1] = self._looks(index)[layer]
            box.layers.append(cells)
        index = _LAYOUT.find(LEVEL_MARKS[draft.brush])
        inset = TILE_PIXELS // 2
        self.show_grid(Grid(_SIDE, _SIDE, left + inset, top + inset, _PITCH, _PITCH, index))
        bar.show_keys("A choose  B cancel")

    def tick(self) -> None:
        typed = self.app.buttons.typed
        if typed & keys.B:
            self.app.sound.play(cues.BACK)
            self.close()
        elif typed & ~keys.DIRECTIONS:
            self.app.sound.play(cues.CHOOSE)
            self._choose(self.grid.index)
            self.close()
        elif typed:
            self.move_cursor(typed)
            index = self.grid.index
            name = name_of(_mark_at(index)) if index < MARKS else _TOOL_NAMES[index - MARKS]
            self._bar.show(self._looks(index), name)

    def _choose(self, index: int) -> None:
        tool = index - MARKS
        if tool < 0:
            self._draft.brush = _mark_at(index)
        elif tool <= FILL:
            self._draft.tool = tool
        else:
            self._draft.mirrors ^= _MIRRORS[tool - FILL - 1]

    def _looks(self, index: int) -> tuple[int, int]:
        tool = index - MARKS
        if tool < 0:
            return _looks_of(_mark_at(index))
        draft = self._draft
        in_use = draft.mirrors & _MIRRORS[tool - FILL - 1] if tool > FILL else tool == draft.tool
        return PLAIN_LOOK, (_TOOL_IN_USE_LOOK if in_use else _TOOL_LOOK) + tool


def _mark_at(index: int) -> int:
    return LEVEL_MARKS.find(_LAYOUT[index])
