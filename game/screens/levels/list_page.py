"""A list of levels with thumbnails. It reads one level a tick, so its length costs nothing."""

from __future__ import annotations

from typing import TYPE_CHECKING

from displayio import Group

from game.assets import cues
from game.physics.units import ROWS
from game.rules.level import THEMES
from game.rules.marks import MARKS
from game.screens.page import PAGE_LEFT, PAGE_LETTERS, Page, wrapped
from game.ui.menu import Menu, Row
from game.ui.thumbnail import thumbnail
from game.view.font import GOLD, GREY, LETTER_HEIGHT
from handheld import keys

if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from game.app import App
    from game.rules.level_file import LevelFile
    from game.save.drawing import Drawing

    # A job is done one step a tick. A step may yield a text for the foot of the page.
    Job = Iterator[str]

SHOWN = 5
_HEADING_TOP = 9
_COLOURS = [mark.colour for mark in MARKS]
_PICTURES_LEFT = 130
_PICTURES_TOP = 19
_PITCH = ROWS + 1
_ROWS_LEFT = 18
_ROW_LETTERS = 18
_FOOT_TOP = 95
_FOOT_LINES = 3
# A job waits until the cursor has rested this long.
_REST_TICKS = 12


class Entry:
    """A row of the list. Under the cursor it shows `about`, and then what `study` finds."""

    def __init__(self, label: str, about: str, choose: Callable[[], Job | None]) -> None:
        self.label = label
        self.about = about
        self.choose = choose
        self.value = ""
        self.study: Callable[[], Job] | None = None
        # If the row is a level, this reads it. SELECT opens a copy.
        self.read: Callable[[], Drawing | LevelFile | None] | None = None
        # START calls this if it is set, and otherwise does what A does.
        self.play: Callable[[], None] | None = None
        # The marks are kept only until the thumbnail is made.
        self.marks: bytes | bytearray = b""
        self.theme = THEMES[0]

    def show(self, marks: bytes | bytearray, level_keys: dict[str, str]) -> Entry:
        """Takes a level's picture, and its name if it has one."""
        self.marks = marks
        self.theme = level_keys.get("theme", self.theme)
        self.label = level_keys.get("name") or self.label
        return self


class ListPage(Page):
    def __init__(
        self, app: App, heading: str, copy: Callable[[Drawing | LevelFile | None], None]
    ) -> None:
        super().__init__(app, "levellist")
        self._copy = copy
        # These are the visible entries that have been read, by index.
        self.entries: dict[int, Entry] = {}
        self._job: Job | None = None
        self._idle_ticks = 0
        self._pictures = Group()
        self._foot = [
            app.font.strip(PAGE_LETTERS, PAGE_LEFT, _FOOT_TOP + LETTER_HEIGHT * line, GREY)
            for line in range(_FOOT_LINES)
        ]
        app.layers.append(app.font.centred(heading[:PAGE_LETTERS], _HEADING_TOP, GOLD))
        app.layers.append(self._pictures)
        for strip in self._foot:
            app.layers.append(strip.grid)

    def fill(
        self, count: int, read_entry: Callable[[int], Entry], index: int, back: Callable[[], None]
    ) -> ListPage:
        app = self.app
        self._count = count
        self._read_entry = read_entry
        top = _PICTURES_TOP + (ROWS - LETTER_HEIGHT) // 2
        self.menu = self._menu = Menu(
            app, app.layers, lambda: self, back, top, SHOWN, _ROW_LETTERS, index, _PITCH, _ROWS_LEFT
        )
        self._first = self._menu.first
        return self

    def __len__(self) -> int:
        return self._count

    def __getitem__(self, index: int) -> Row:
        entry = self.entries.get(index)
        label, value = (entry.label, entry.value) if entry else ("", "")
        return Row(label, self._choose, value=value, adjust=self._turn_page)

    def tick(self) -> None:
        menu = self._menu
        index = menu.index
        if self.app.buttons.pressed & keys.SELECT:
            read = self.current().read
            self.app.sound.play(cues.CHOOSE if read else cues.REFUSE)
            if read:
                self._copy(read())
        elif not menu.tick():
            self._work()
        elif menu.index != index:
            self._job = None
            self._idle_ticks = 0

    def _work(self) -> None:
        """Reads the row under the cursor, then the other rows, and then runs the first's job."""
        first = self._menu.first
        entry = self.current()
        self._idle_ticks += 1
        if self._idle_ticks == 1:
            self._show_footer(entry.about)
            self._job = entry.study() if entry.study else None
            return
        for index in range(first, min(first + SHOWN, self._count)):
            if index not in self.entries:
                self._read(index)
                return
        if self._job and self._idle_ticks > _REST_TICKS:
            for text in self._job:
                if text:
                    self._show_footer(text)
                return
            self._job = None

    def current(self) -> Entry:
        """Returns the entry under the cursor."""
        menu = self._menu
        if menu.first != self._first:
            self._first = menu.first
            self.entries.clear()
            while len(self._pictures):
                self._pictures.pop()
        if menu.index not in self.entries:
            self._read(menu.index)
        return self.entries[menu.index]

    def _read(self, index: int) -> None:
        entry = self.entries[index] = self._read_entry(index)
        if entry.marks:
            top = _PICTURES_TOP + _PITCH * (index - self._first)
            self._pictures.append(
                thumbnail(
                    self.app.pack,
                    entry.marks,
                    _COLOURS,
                    entry.theme,
                    _PICTURES_LEFT,
                    top,
                    1,
                )
            )
            entry.marks = b""
        self._menu.refresh()

    def _choose(self) -> None:
        entry = self.current()
        if entry.play and self.app.buttons.typed & keys.START:
            entry.play()
        else:
            self._start(entry.choose())

    def _start(self, job: Job | None) -> None:
        self._job = job
        self._idle_ticks = _REST_TICKS

    def _turn_page(self, step: int) -> None:
        self._menu.move_to(max(0, min(self._menu.index + step * SHOWN, self._count - 1)))

    def _show_footer(self, text: str) -> None:
        lines = wrapped(text) + [""] * _FOOT_LINES
        for strip, line in zip(self._foot, lines):
            strip.write(line)
