"""The editor's slots, then the level files in /levels."""

from __future__ import annotations

import os

import storage
from micropython import const

from game.save.progress import SLOTS
from game.screens.menus.menu import Menu, spread
from game.view.text import GREY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

    from game.app import App

FOLDER = "/levels"
_FILE = const(0x8000)
_LETTERS = const(23)
# Only so many names on each side of one are held, since all of them might fill the heap.
_NEAR = const(8)
# Reading a file takes several frames, so it waits until the cursor rests.
_WAIT_TICKS = const(24)


class LevelList(Menu):
    def __init__(self, app: App, path: str = "", slot: int = 0, marks: bytes = b"") -> None:
        """`path` or `slot` is where the cursor starts. `marks` is the editor's work on the slot."""
        self._load(app, slot, marks)
        app.shed()
        self._lines = [app.font.strip(_LETTERS, 11, y, GREY) for y in (90, 100, 110)]
        name = path[len(FOLDER) + 1 :]
        index = self._read(name)
        index = SLOTS + index if name in self._names else slot
        super().__init__(app, "Levels", SLOTS + max(1, self._total), index, rows=5)
        for strip in self._lines:
            app.stage.append(strip.grid)

    def tick(self) -> None:
        # On 9.2 super() leaves `self` on the C stack, which keeps the menu in the heap for play.
        Menu.tick(self)
        self._wait -= 1
        if not self._wait and self._name(self.index):
            self._write(_check(self._name(self.index)))

    def line(self, index: int) -> str:
        if index < SLOTS:
            return spread(f"Slot {index + 1}", "edit" if any(self.levels[index]) else "empty")
        name = self._name(index) or "(no level files)"
        name = name[:-4] if name[-4:].lower() == ".txt" else name
        # Long names tend to differ at the end.
        return name if len(name) <= 21 else name[:12] + ".." + name[-7:]

    def move_to(self, index: int) -> None:
        super().move_to(index)
        self._wait = _WAIT_TICKS
        if index >= SLOTS:
            text = "" if self._total else "Copy level files into a folder named levels on CIRCUITPY"
        elif self._locked:
            text = "Locked, so as to spare the save from a newer Ricochet"
        else:
            text = "Draw a level of your own and try it out"
        self._write(text)

    def choose(self, index: int) -> None:
        app = self.app
        if index >= SLOTS:
            if self._name(index):
                app.go("rounds.level_file", FOLDER + "/" + self._name(index), app.seed())
        elif self._locked:
            # Nothing drawn could be kept.
            app.go("menus.newer_save")
        else:
            app.go("editor.editor", index, self.levels[index])

    def _load(self, app: App, slot: int, marks: bytes) -> None:
        from game.save.store import open_store

        store = open_store()
        self.levels = store.levels()
        if marks:
            self.levels[slot] = bytes(marks)
            store.save(app.numbers, self.levels)
        self._locked = store.from_newer_game

    def _write(self, text: str) -> None:
        for strip in self._lines:
            cut = text[: _LETTERS + 1].rfind(" ") if len(text) > _LETTERS else 0
            cut = cut if cut > 0 else _LETTERS
            strip.write(text[:cut])
            text = text[cut:].lstrip(" ")

    def _name(self, index: int) -> str:
        index -= SLOTS
        while 0 <= index < self._total:
            place = index - self._start
            if 0 <= place < len(self._names):
                return self._names[place]
            if index < _NEAR:
                self._read("")
            elif index >= self._total - _NEAR:
                self._read("\U0010ffff")
            else:
                self._read(self._names[0 if place < 0 else -1])
        return ""

    def _read(self, middle: str) -> int:
        """Holds the names nearest to this one in the alphabet, and says how many come before it."""
        self._names: list[str] = []
        middle = middle.lower()
        before: list[tuple[str, str]] = []
        after: list[tuple[str, str]] = []
        total = index = 0
        for entry in _entries():
            key = entry[0].lower()
            if entry[1] == _FILE and key[0] != ".":
                total += 1
                if key < middle:
                    index += 1
                    if len(before) < _NEAR or key > before[0][0]:
                        before = sorted(before + [(key, entry[0])])[-_NEAR:]
                elif len(after) < _NEAR or key < after[-1][0]:
                    after = sorted(after + [(key, entry[0])])[:_NEAR]
        self._names = [entry[1] for entry in before + after]
        self._start = index - len(before)
        self._total = total
        return index


def _entries() -> Iterable[Any]:
    """Each one's name and type. `os.listdir` is the last resort, as it holds them all at once."""
    drive: Any = storage.getmount("/")
    try:
        if hasattr(drive, "ilistdir"):
            return drive.ilistdir(FOLDER)  # type: ignore[no-any-return]
        return [(name, os.stat(FOLDER + "/" + name)[0]) for name in os.listdir(FOLDER)]
    except OSError:
        return ()


def _check(name: str) -> str:
    from game.rules.level_file import load_level
    from game.rules.level_marks import LevelError

    try:
        keys = load_level(FOLDER + "/" + name).keys
    except LevelError as error:
        return f"Line {error.args[0]}: {error.args[1]}"
    except OSError:
        return "The file cannot be read."
    except MemoryError:
        return ""
    return "Play " + keys.get("name", name)
