"""The editor's slots, then the level files in /levels."""

from __future__ import annotations

from micropython import const

from game.save.progress import SLOTS
from game.screens.editor.folder import FOLDER, Folder
from game.screens.menus.menu import WHOLE_LINE, Menu, spread, wrap
from game.view.text import GREY

TYPE_CHECKING = const(0.0)
if TYPE_CHECKING:
    from game.app import App

# Reading a file takes several frames, so it waits until the cursor rests.
_WAIT_TICKS = const(24)


class LevelList(Menu):
    def __init__(self, app: App, path: str = "", slot: int = 0, marks: bytes = b"") -> None:
        """`path` or `slot` is where the cursor starts. `marks` is the editor's work on the slot."""
        self.load(app, slot, marks)
        app.shed()
        self.lines = [app.font.strip(WHOLE_LINE, 11, y, GREY) for y in (90, 100, 110)]
        name = path[len(FOLDER) + 1 :]
        self.folder = folder = Folder()
        index = folder.read(name)
        index = SLOTS + index if name in folder.names else slot
        super().__init__(app, "Levels", SLOTS + max(1, folder.count), index, rows=5)
        for strip in self.lines:
            app.stage.append(strip.grid)

    def tick(self) -> None:
        # On 9.2 super() leaves `self` on the C stack, which keeps the menu in the heap for play.
        Menu.tick(self)
        self.wait -= 1
        if not self.wait and self.name(self.index):
            self.write(_check(self.name(self.index)))

    def line(self, index: int) -> str:
        if index < SLOTS:
            return spread(f"Slot {index + 1}", "edit" if any(self.levels[index]) else "empty")
        name = self.name(index) or "(no level files)"
        name = name[:-4] if name[-4:].lower() == ".txt" else name
        # Long names tend to differ at the end.
        return name if len(name) <= 21 else name[:12] + ".." + name[-7:]

    def move_to(self, index: int) -> None:
        super().move_to(index)
        self.wait = _WAIT_TICKS
        if index >= SLOTS:
            text = "Copy level files into a folder named levels on CIRCUITPY"
            if self.folder.count:
                text = ""
        elif self.readonly:
            text = "Locked, so as to spare the save from a newer Ricochet"
        else:
            text = "Draw a level of your own and try it out"
        self.write(text)

    def choose(self, index: int) -> None:
        app = self.app
        if index >= SLOTS:
            if self.name(index):
                app.go("matches.file", FOLDER + "/" + self.name(index), app.seed())
        elif self.readonly:
            # Nothing drawn could be kept.
            app.go("menus.notice.NewerSave")
        else:
            app.go("editor.editor.Editor", index, self.levels[index])

    def load(self, app: App, slot: int, marks: bytes) -> None:
        from game.save.store import open_store

        store = open_store()
        self.levels = store.levels()
        if marks:
            self.levels[slot] = bytes(marks)
            store.save(app.numbers, self.levels)
        self.readonly = store.from_newer_game

    def write(self, text: str) -> None:
        for strip, line in zip(self.lines, wrap(text) + ["", ""]):
            strip.write(line)

    def name(self, index: int) -> str:
        return self.folder.name(index - SLOTS)


def _check(name: str) -> str:
    from game.rules.level_file import try_level

    level = try_level(FOLDER + "/" + name)
    return level if isinstance(level, str) else "Play " + level.keys.get("name", name)
