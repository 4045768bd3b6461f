"""The bar over the level, with the brush and the buttons, and the box to choose a brush from."""

from __future__ import annotations

from typing import TYPE_CHECKING

from displayio import Bitmap

from game.assets import cues
from game.physics.tiles import BRICK, PIT, WALL, picture_of
from game.physics.units import TILE_PIXELS
from game.rules.marks import ENEMY, LETTERS, MARK_FLOOR, MARKS, TARGET
from game.rules.tank_specs import LEVEL_SPECS
from game.screens.levels.editor.overlay import Grid, GridOverlay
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

# The box has five rows. Its first columns hold these marks, row by row, over the tools.
_FIRST_BRUSHES = "#%o.P123456789x^>v<+"
_FIRST_COLUMNS = 5
_ROWS = 5
# A choice is a mark's number, or a tool's number plus this.
_FIRST_TOOL = len(MARKS)
_NO_CHOICE = -1
_PITCH = 2 * TILE_PIXELS
_TOOL_NAMES = ("Pen", "Rectangle", "Fill", "Mirror sides", "Mirror down")
_AXES = (LEFT_RIGHT, TOP_BOTTOM)
_TOOL_VERBS = ("draw", "drag", "fill")
# This is a theme's image for each tile but the floor and the special ones.
_TILE_LOOKS = {PIT: PIT_EDGE_LOOK, BRICK: BRICK_LOOK, WALL: 0}
_BLANK_LOOKS = (PLAIN_LOOK, 0, 0)
# These are images of marks.txt.
_ERASER_LOOK = 15
_TOOL_LOOK = 17
_TOOL_IN_USE_LOOK = 22
_NAME_LEFT = 12
_NAME_LETTERS = 24
_HINT_LEFT = 2
_HINT_LETTERS = 26
_PROMPT = "SELECT brush"


def name_of(choice: int) -> str:
    """Returns the name of a brush or a tool."""
    if choice >= _FIRST_TOOL:
        return _TOOL_NAMES[choice - _FIRST_TOOL]
    if choice == _NO_CHOICE:
        return ""
    mark = MARKS[choice]
    name = LEVEL_SPECS[mark.variant].name if mark.role == ENEMY else mark.name
    return name[:1].upper() + name[1:]


def box_choices() -> list[int]:
    """Returns the choice in each square of the box, row by row. Further marks add columns."""
    first = [LETTERS.find(letter) for letter in _FIRST_BRUSHES]
    further = [mark for mark in range(len(MARKS)) if mark not in first]
    further += [_NO_CHOICE] * (-len(further) % _ROWS)
    first += [_FIRST_TOOL + tool for tool in range(len(_TOOL_NAMES))]
    choices = []
    for row in range(_ROWS):
        choices += first[row * _FIRST_COLUMNS : (row + 1) * _FIRST_COLUMNS]
        choices += [further[index] for index in range(row, len(further), _ROWS)]
    return choices


class TopBar:
    def __init__(self, app: App, theme: str) -> None:
        font = app.font
        self.pictures = (
            load_picture(app.pack, "themes/" + theme, opaque=True),
            load_picture(app.pack, "tiles"),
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

    def show(self, looks: tuple[int, int, int], name: str) -> None:
        for icon, look in zip(self._icons, looks):
            icon[0] = look
        self._name.write(name)

    def show_keys(self, text: str) -> None:
        self._prompt.write("")
        self._hint.write(text)
        self._hint.grid.pixel_shader = self._inks[GREY]


def _looks_of(number: int) -> tuple[int, int, int]:
    """Returns a mark's image in each of the bar's pictures, from the lowest up."""
    mark = MARKS[number]
    ground = TARGET_LOOK if mark.role == TARGET else _TILE_LOOKS.get(mark.tile, PLAIN_LOOK)
    return ground, picture_of(mark.tile), _ERASER_LOOK if number == MARK_FLOOR else mark.icon


class BrushBox(GridOverlay):
    def __init__(self, app: App, draft: Draft, bar: TopBar, close: Callable[[], None]) -> None:
        self._choices = box_choices()
        columns = len(self._choices) // _ROWS
        # A blank tile lies between the brushes, and round them.
        across, down = 2 * columns + 1, 2 * _ROWS + 1
        width = across * TILE_PIXELS
        box = Box(app.font, "Brush and tool", width // LETTER_WIDTH, down * TILE_PIXELS)
        GridOverlay.__init__(self, app, box, close)
        self._draft = draft
        self._bar = bar
        left, top = (WIDTH - width) // 2, box.text_bottom - 1
        looks = [self._looks(choice) for choice in self._choices]
        for layer, picture in enumerate(bar.pictures):
            icons = picture.grid(left, top, across, down, _BLANK_LOOKS[layer])
            for index, look in enumerate(looks):
                row, column = divmod(index, columns)
                icons[(2 * row + 1) * across + 2 * column + 1] = look[layer]
            box.layers.append(icons)
        index = self._choices.index(draft.brush)
        inset = TILE_PIXELS // 2
        self.show_grid(Grid(columns, _ROWS, left + inset, top + inset, _PITCH, _PITCH, index))
        bar.show_keys("A choose  B cancel")

    def tick(self) -> None:
        typed = self.app.buttons.typed
        if typed & keys.B:
            self.app.sound.play(cues.BACK)
            self.close()
        elif typed & ~keys.DIRECTIONS:
            self.app.sound.play(cues.CHOOSE)
            self._choose(self._choices[self.grid.index])
            self.close()
        elif typed:
            self.move_cursor(typed)
            choice = self._choices[self.grid.index]
            self._bar.show(self._looks(choice), name_of(choice))

    def _choose(self, choice: int) -> None:
        tool = choice - _FIRST_TOOL
        if tool > FILL:
            self._draft.symmetry ^= _AXES[tool - FILL - 1]
        elif tool >= 0:
            self._draft.tool = tool
        elif choice != _NO_CHOICE:
            self._draft.brush = choice

    def _looks(self, choice: int) -> tuple[int, int, int]:
        tool = choice - _FIRST_TOOL
        if tool < 0:
            return _BLANK_LOOKS if choice == _NO_CHOICE else _looks_of(choice)
        draft = self._draft
        in_use = draft.symmetry & _AXES[tool - FILL - 1] if tool > FILL else tool == draft.tool
        return PLAIN_LOOK, 0, (_TOOL_IN_USE_LOOK if in_use else _TOOL_LOOK) + tool
