"""A screen that is not play: a walled yard with a heading, some text, and a menu."""

from __future__ import annotations

from typing import TYPE_CHECKING

from adafruit_display_text import wrap_text_to_lines
from displayio import Bitmap, Group

from game.physics.units import SECOND, TILE_PIXELS
from game.screens.screen import Screen
from game.ui.menu import ROW_PITCH, Menu, Row
from game.view.floor import PLAIN_LOOK, WALL_ABOVE, WALL_BELOW, WALL_LEFT, WALL_RIGHT
from game.view.font import GOLD, GREY, LETTER_WIDTH, NIGHT
from game.view.geometry import HEIGHT, WIDTH
from game.view.pictures import Picture, load_picture, palette_of
from handheld import keys

if TYPE_CHECKING:
    from collections.abc import Callable

    from displayio import TileGrid

    from game.app import App
    from game.screens.screen import Data, Route
    from game.ui.menu import Rows

# This many letters fit from wall to wall.
PAGE_LETTERS = 23
PAGE_LEFT = 11
PAGE_TOP = 29
PAGE_BOTTOM = 118
HINT_TOP = 110
TEXT_PITCH = 10
_MAX_ROWS = 7
_HEADING_TOP = 10
_NOTICE_TOP = PAGE_TOP + 2
_HEADING_SCALE = 2
# A changed option is saved once the buttons have rested this long.
_SAVE_AFTER_TICKS = 2 * SECOND
# A page that follows play ignores the buttons at first. While A is still being hammered, it goes on
# ignoring A until there is a gap, or until the page has been up for long enough to be read.
_LOCK_TICKS = SECOND // 2
_HAMMERING_GAP_TICKS = SECOND // 3
_MAX_LOCK_TICKS = 3 * SECOND // 2
_COLUMNS = WIDTH // TILE_PIXELS
_ROWS = HEIGHT // TILE_PIXELS


class Page(Screen):
    def __init__(self, app: App, name: str, heading: str = "", theme: str = "foundry") -> None:
        """The yard is built of the theme's tiles. With no theme, the page starts out dark."""
        super().__init__(app, name)
        self.menu: Menu | None = None
        self.ticks_shown = 0
        # These two are values of `ticks_shown`.
        self._locked_until = self._hammered_until = 0
        self._hint = app.font.strip(PAGE_LETTERS, PAGE_LEFT, HINT_TOP, GREY)
        self._hint.grid.hidden = True
        app.layers.append(_yard(app, theme) if theme else _darkness())
        app.layers.append(self._hint.grid)
        if heading:
            left = (WIDTH - _HEADING_SCALE * LETTER_WIDTH * len(heading)) // 2 + 1
            large = Group(scale=_HEADING_SCALE, x=left, y=_HEADING_TOP)
            large.append(app.font.line(heading, 0, 0, GOLD))
            app.layers.append(large)

    def lock_input(self) -> None:
        """Keeps a player who is still firing from choosing blind."""
        self._locked_until = self._hammered_until = _LOCK_TICKS

    def show_lines(self, text: str, top: int) -> None:
        """Centres a text whose lines all fit, as a block."""
        lines = text.split("\n")
        left = (WIDTH - LETTER_WIDTH * max(map(len, lines))) // 2
        for number, line in enumerate(lines):
            self.app.layers.append(self.app.font.line(line, left, top + TEXT_PITCH * number))

    def show_menu(
        self,
        rows: Callable[[], Rows],
        back: Callable[[], None],
        index: int = 0,
        top: int = PAGE_TOP,
        max_shown: int = _MAX_ROWS,
        pitch: int = ROW_PITCH,
    ) -> None:
        app = self.app
        self.menu = Menu(app, app.layers, rows, back, top, max_shown, index=index, pitch=pitch)
        self.cursor_moved(self.menu)

    def show_choices(
        self, choices: list[Row], back: Callable[[], None] | None = None, bottom: int = PAGE_BOTTOM
    ) -> int:
        """Shows a short menu at the page's foot, and returns its top. B takes the last choice."""
        top = bottom - ROW_PITCH * len(choices)
        self.show_menu(lambda: choices, back or choices[-1].choose or self.app.go_home, top=top)
        return top

    def show_hint(self, text: str) -> None:
        self._hint.write(" " * ((PAGE_LETTERS - len(text)) // 2) + text)
        if self._hint.grid.hidden == bool(text):
            self._hint.grid.hidden = not text

    def cursor_moved(self, menu: Menu) -> None:
        self.show_hint(menu.rows[menu.index].hint)

    def answer_buttons(self) -> None:
        if self.menu and self.menu.tick():
            self.cursor_moved(self.menu)

    def animate(self) -> None:
        """Moves whatever moves on the page. It is called every tick."""

    def tick(self) -> None:
        self.ticks_shown += 1
        self.animate()
        pressed = self.app.buttons.pressed
        if pressed & keys.A and self.ticks_shown <= self._hammered_until:
            gap_ends = min(self.ticks_shown + _HAMMERING_GAP_TICKS, _MAX_LOCK_TICKS)
            self._hammered_until = max(self._hammered_until, gap_ends)
        elif self.ticks_shown > self._locked_until:
            if pressed:
                # A player who presses anything else is looking.
                self._hammered_until = 0
            self.answer_buttons()
        if self.app.idle_ticks == _SAVE_AFTER_TICKS:
            self.app.save()


def link(
    app: App,
    label: str,
    route: Route[*Data],
    *data: *Data,
    hint: str = "",
    value: str = "",
) -> Row:
    """Returns a row that leads to another screen."""
    return Row(label, lambda: app.go(route, *data), hint, value)


def notice(
    app: App,
    name: str,
    heading: str,
    text: str,
    choices: list[Row],
    back: Callable[[], None] | None = None,
) -> Page:
    """Returns a page with a few lines to read and a short menu."""
    page = Page(app, name, heading)
    room = (page.show_choices(choices, back) - _NOTICE_TOP) // TEXT_PITCH
    page.show_lines("\n".join(wrapped(text)[:room]), _NOTICE_TOP)
    return page


def wrapped(text: str) -> list[str]:
    """Wraps the text to the page's width, keeping its own line breaks."""
    lines = []
    for line in text.split("\n"):
        if len(line) <= PAGE_LETTERS:
            lines.append(line)
        else:
            lines += wrap_text_to_lines(line, PAGE_LETTERS)
    return lines


def _darkness() -> TileGrid:
    """Without this, the display would be black where the text's background is not."""
    tile = Picture(
        Bitmap(TILE_PIXELS, TILE_PIXELS, 2), palette_of((NIGHT,)), TILE_PIXELS, TILE_PIXELS
    )
    return tile.grid(0, 0, _COLUMNS, _ROWS)


def _yard(app: App, theme: str) -> TileGrid:
    yard = load_picture(app.pack, "themes/" + theme, opaque=True)
    app.font.set_background(yard.palette[0] or 0)
    grid = yard.grid(0, 0, _COLUMNS, _ROWS, PLAIN_LOOK)
    last = _COLUMNS * _ROWS - 1
    for place in range(_COLUMNS):
        grid[place] = grid[last - place] = WALL_LEFT + WALL_RIGHT
    for place in range(0, last, _COLUMNS):
        grid[place] = grid[last - place] = WALL_ABOVE + WALL_BELOW
    grid[0] = WALL_RIGHT + WALL_BELOW
    grid[_COLUMNS - 1] = WALL_LEFT + WALL_BELOW
    grid[last - _COLUMNS + 1] = WALL_RIGHT + WALL_ABOVE
    grid[last] = WALL_LEFT + WALL_ABOVE
    return grid
