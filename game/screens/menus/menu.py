"""A list with a cursor, and the walled yard in which a menu shows one."""

from __future__ import annotations

from displayio import Group
from micropython import const

from game.app import Screen
from game.view.backdrop import DOWN, RIGHT, UP, backdrop
from game.view.text import GOLD, GREY, WHITE, WIDE
from handheld import keys

TYPE_CHECKING = const(0.0)
if TYPE_CHECKING:
    from game.app import App

PITCH = const(11)
LETTERS = const(21)
# The letters that fit from wall to wall.
WHOLE_LINE = const(23)
ROWS = const(7)
TOP = const(29)


class Chooser(Screen):
    """Up and down move, left and right adjust, A or START chooses, and B goes back."""

    def __init__(
        self, app: App, layers: Group, count: int, rows: int, top: int, letters: int, index: int = 0
    ) -> None:
        super().__init__(app)
        self.count = count
        self.index = index
        self.first = max(0, min(index - rows // 2, count - rows))
        left = 83 - letters * WIDE // 2
        font = app.font
        self.rows = [font.strip(letters, left, top + PITCH * n) for n in range(min(rows, count))]
        self._cursor = font.strip(1, left - 8, top, GOLD, RIGHT).grid
        self.above = font.strip(1, left - 8, top, GREY)
        self.below = font.strip(1, left - 8, top + PITCH * (rows - 1), GREY)
        for strip in self.rows + [self.above, self.below]:
            layers.append(strip.grid)
        layers.append(self._cursor)
        self.refresh()

    def line(self, index: int) -> str:
        raise NotImplementedError

    def choose(self, index: int) -> None:
        raise NotImplementedError

    def back(self) -> None:
        raise NotImplementedError

    def adjust(self, index: int, step: int) -> None:
        """Left is -1 and right is 1."""

    def tick(self) -> None:
        typed = self.app.buttons.typed
        if typed & keys.B:
            self.app.sound.play("back")
            self.back()
        elif typed & (keys.A | keys.START):
            self.app.sound.play("choose")
            self.choose(self.index)
        elif typed & (keys.UP | keys.DOWN):
            self.app.sound.play("move")
            self.move_to((self.index + (1 if typed & keys.DOWN else -1)) % self.count)
        elif typed & (keys.LEFT | keys.RIGHT):
            self.adjust(self.index, 1 if typed & keys.RIGHT else -1)

    def move_to(self, index: int) -> None:
        self.index = index
        rows = len(self.rows)
        if self.first <= index < self.first + rows:
            self.point()
        else:
            # By the page, since scrolling would redraw every row at each step.
            first = index if index > self.first else index - rows + 1
            self.first = max(0, min(first, self.count - rows))
            self.refresh()

    def rewrite_line(self) -> None:
        """The one at the cursor."""
        self.rows[self.index - self.first].write(self.line(self.index))

    def refresh(self) -> None:
        for number, row in enumerate(self.rows):
            row.write(self.line(self.first + number))
        self.point()

    def point(self) -> None:
        place = self.index - self.first
        last = len(self.rows) - 1
        self._cursor.y = self.rows[place].grid.y
        for number, row in enumerate(self.rows):
            ink = self.app.font.inks[GOLD if number == place else WHITE]
            if row.grid.pixel_shader is not ink:
                row.grid.pixel_shader = ink
        self.above.write(UP if self.first and place else "")
        self.below.write(DOWN if self.first + last + 1 < self.count and place < last else "")


class Menu(Chooser):
    """It fills the screen, with a heading and a hint."""

    def __init__(
        self, app: App, heading: str, count: int, index: int = 0, top: int = TOP, rows: int = ROWS
    ) -> None:
        app.stage.insert(0, backdrop())
        group = Group(scale=2, x=-79, y=10)
        group.append(app.font.centred(heading, 0, GOLD))
        app.stage.append(group)
        self.footer = app.font.strip(WHOLE_LINE, 11, 110, GREY)
        app.stage.append(self.footer.grid)
        super().__init__(app, app.stage, count, rows, top, LETTERS, index)
        self.move_to(index)

    def hint(self, index: int) -> str:
        return ""

    def back(self) -> None:
        self.app.go("menus.main.MainMenu")

    def move_to(self, index: int) -> None:
        super().move_to(index)
        hint = self.hint(index)
        self.footer.write(" " * ((WHOLE_LINE - len(hint)) // 2) + hint)


def spread(left: str, right: str) -> str:
    """A line with a text at each end."""
    left = left[: LETTERS - len(right) - 1]
    return left + " " * (LETTERS - len(left) - len(right)) + right


def wrap(text: str) -> list[str]:
    """Breaks a text into whole lines. The library's wrapper would take half a second to import."""
    lines = []
    for line in text.split("\n"):
        while len(line) > WHOLE_LINE:
            end = line[: WHOLE_LINE + 1].rfind(" ")
            end = end if end > 0 else WHOLE_LINE
            lines.append(line[:end])
            line = line[end:].lstrip(" ")
        lines.append(line)
    return lines
