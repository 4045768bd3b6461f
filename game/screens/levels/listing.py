"""What the lists of levels hold: the editor's slots, the game's own levels, packs and files."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.assets.levels import DRAWING_OF, mission_name, trick_name
from game.loader import routes
from game.modes.catalogue import MAX_STARS, MISSIONS, TRICKS
from game.rules.level_file import LevelError
from game.rules.level_keys import is_fight
from game.rules.marks import ENEMY, MARKS, TARGET
from game.save import sections
from game.save.drawing import LEVELS, Drawing, drawing_path, pack_drawing, slots_in, unpack_drawing
from game.save.filing import file_is_untouched
from game.save.level_results import result_key, stars_in
from game.saving import open_store
from game.screens.levels.folder import (
    BUILT_IN_PACK,
    SLOTS_FOLDER,
    Folder,
    is_pack,
    level_after,
    names_in,
    number_in,
    read_for_play,
    read_path,
    sort_key,
    split_path,
)
from game.screens.levels.list_page import Entry, ListPage
from game.screens.page import PAGE_LETTERS
from game.view.font import NO_STAR, RIGHT_ARROW, STAR
from handheld.memory import Memory, is_drive_full

if TYPE_CHECKING:
    from collections.abc import Callable

    from game.app import App
    from game.rules.level import Level
    from game.rules.level_file import LevelFile
    from game.screens.levels.list_page import Job
    from game.screens.screen import Route, Screen

# Two rows follow the slots: one for a new level, and one for the built-in levels.
_FIXED_ROWS = 2
_FILE_AT_RESET = "Saved. Reset on a PC\nto file it. START play"
_FILE_LACKS_ROOM = "Saved, but has no file:\nthe drive is full"
_HOW_TO_ADD = "Copy level files into a folder named levels on CIRCUITPY"


def level_list(app: App, path: str, slot: int) -> Screen:
    """The cursor starts on this file, or on this slot."""
    lists = Lists(app, open_store().sections)
    folder, name = split_path(path)
    if is_pack(folder):
        return lists.pack(folder, name)
    if folder == SLOTS_FOLDER:
        slot = number_in(name) - 1
    return lists.top(name if folder == LEVELS else "", slot)


class Lists:
    def __init__(self, app: App, saved: dict[int, bytes]) -> None:
        self._app = app
        self._slots = slots_in(saved)
        self._results = saved.get(sections.LEVEL_RESULTS, b"")

    def top(self, name: str = "", slot: int = -1, on_built_in: bool = False) -> Screen:
        page = ListPage(self._app, "Levels for two" if self._app.players else "Levels", self._copy)
        slots = [one for one, data in enumerate(self._slots) if unpack_drawing(data)]
        # A drawing's own file has no row, since its slot's row stands for both.
        files = [_own_file(data) for data in self._slots]
        folder = Folder(LEVELS, name, files)
        if name and name in files:
            name, slot = "", files.index(name)
        files_at = len(slots) + _FIXED_ROWS
        pack_at = files_at + folder.count

        def entry(index: int) -> Entry:
            if index < len(slots):
                return self._slot(slots[index], files[slots[index]])
            if index == len(slots):
                return Entry(
                    "New level",
                    "Draw a level of your own and try it out",
                    lambda: self._edit(None, b""),
                )
            if index < files_at:
                return self._link("Built-in levels", "Open a copy of one to change", self.built_in)
            if index == pack_at:
                return self._pack(BUILT_IN_PACK)
            return self._in_folder(folder, index - files_at)

        # If there is no level file at all, a row says how to add some.
        count = pack_at + (1 if folder.count or any(files) else 2)
        index = slots.index(slot) if slot in slots else files_at - 1 if on_built_in else 0
        if name == BUILT_IN_PACK:
            index = pack_at
        elif name:
            index = min(files_at + folder.index, pack_at - 1)
        return page.fill(count, entry, index, self._app.go_home)

    def pack(self, path: str, name: str = "") -> Screen:
        title = split_path(path)[1]
        page = ListPage(self._app, title, self._copy)
        folder = Folder(path, name)

        def entry(index: int) -> Entry:
            if index:
                return self._in_folder(folder, index - 1)
            first = Entry("Continue", "", lambda: self._continue(path))
            first.study = lambda: self._progress(path)
            return first

        index = min(1 + folder.index, folder.count) if name else 0
        back = self._going(lambda: self.top(path if path == BUILT_IN_PACK else title + "/"))
        return page.fill(1 + folder.count, entry, index, back)

    def built_in(self) -> Screen:
        back = self._going(lambda: self.top(on_built_in=True))
        page = ListPage(self._app, "Built-in levels", self._copy)
        return page.fill(MISSIONS + TRICKS, self._built_in_entry, 0, back)

    def _going(self, page: Callable[[], Screen]) -> Callable[[], None]:
        return lambda: self._app.go(lambda app: page())

    def _link(self, label: str, about: str, page: Callable[[], Screen]) -> Entry:
        entry = Entry(label, about, self._going(page))
        entry.value = RIGHT_ARROW
        return entry

    def _copy(self, level: Drawing | LevelFile | None) -> None:
        """The copy has no file of its own yet."""
        if level:
            self._edit(None, pack_drawing(Drawing(level.marks, level.keys)))

    def _slot(self, slot: int, file: str) -> Entry:
        name = f"Slot {slot + 1}"
        entry = Entry(name, "START play", lambda: self._edit(slot, b""))
        entry.value = "edit"
        if drawing := unpack_drawing(self._slots[slot]):
            entry.show(drawing.marks, drawing.keys)
            entry.read = lambda: unpack_drawing(self._slots[slot])
            entry.play = lambda: self._play(SLOTS_FOLDER + "/" + name, self._slots[slot])
            if drawing.file_is_due:
                entry.about = _FILE_LACKS_ROOM if is_drive_full() else _FILE_AT_RESET
            elif file:
                entry.about = "Saved as " + file + "\nSTART play"
                entry.play = lambda: self._play(LEVELS + "/" + file)
            entry.about += "\nA edit   SELECT copy"
        return entry

    def _built_in_entry(self, index: int) -> Entry:
        number = index + 1 if index < MISSIONS else index + 1 - MISSIONS
        kind, name_of = ("Mission", mission_name) if index < MISSIONS else ("Trick", trick_name)

        def read() -> Drawing | None:
            return unpack_drawing(self._app.pack.read(DRAWING_OF + name_of(number)))

        drawing = read()
        entry = Entry("", f"{kind} {number}\nA edit a copy", lambda: self._copy(read()))
        entry.read = read
        return entry.show(drawing.marks, drawing.keys) if drawing else entry

    def _in_folder(self, folder: Folder, index: int) -> Entry:
        name = folder.name(index)
        if not name:
            return Entry("(no level files)", _HOW_TO_ADD, lambda: None)
        path = folder.path + "/" + name
        return self._pack(path[:-1]) if name.endswith("/") else self._file(path)

    def _pack(self, path: str) -> Entry:
        entry = self._link(split_path(path)[1], "", lambda: self.pack(path))
        entry.study = lambda: self._progress(path)
        first = _read(path + "/" + level_after(path))
        if first:
            entry.show(first.marks, {"theme": first.keys.get("theme", entry.theme)})
        return entry

    def _file(self, path: str) -> Entry:
        name = split_path(path)[1]
        label = name[:-4] if name[-4:].lower() == ".txt" else name
        entry = Entry(label, "", lambda: self._play(path))
        entry.study = lambda: _check(path)
        file = _read(path)
        if file:
            entry.show(file.marks, file.keys)
            entry.read = lambda: _read(path)
            entry.about = (
                f"{entry.label[:PAGE_LETTERS]}\n{name[:PAGE_LETTERS]}\nA play   SELECT edit"
            )
            if stars := self._stars(file):
                entry.value = STAR * stars + NO_STAR * (MAX_STARS - stars)
        else:
            entry.value = "bad"
        return entry

    def _stars(self, file: LevelFile) -> int:
        return stars_in(self._results, result_key(file.marks, file.keys, bool(self._app.players)))

    def _progress(self, path: str) -> Job:
        levels = won = stars = 0
        for name in names_in(path):
            yield ""
            file = _read(path + "/" + name)
            if file and _has_goal(file):
                earned = self._stars(file)
                levels += 1
                won += earned > 0
                stars += earned
        yield f"{won} of {levels} levels won\n{stars} of {MAX_STARS * levels} stars"

    def _continue(self, path: str) -> Job:
        """Plays the first level that is not won, or else the first of all."""
        first = ""
        for name in names_in(path):
            if not first or sort_key(name) < sort_key(first):
                file = _read(path + "/" + name)
                if file and _has_goal(file) and not self._stars(file):
                    first = name
                yield ""
        first = first or level_after(path)
        if first:
            self._play(path + "/" + first)

    def _play(self, path: str, slot: bytes = b"") -> None:
        app = self._app
        seed = app.rng.new_seed()
        # The reader is in the heap already, and would take a third of a second to load again.
        try:
            level, key = read_for_play(path, bool(app.players), slot)
        except LevelError as error:
            app.open_mode(_bad_level, path, str(error))
        else:
            app.open_mode(_level, level, seed, path, key)

    def _edit(self, slot: int | None, copy: bytes) -> None:
        self._app.go(routes.open_drawing, slot, copy)


def _own_file(slot: bytes) -> str:
    """Returns the name of a slot's file, or "" if it has none or someone has changed the file."""
    drawing = unpack_drawing(slot)
    if drawing and file_is_untouched(Memory(), drawing):
        return split_path(drawing_path(drawing.file_number))[1]
    return ""


def _read(path: str) -> LevelFile | None:
    try:
        return read_path(path)
    except LevelError:
        return None


def _has_goal(file: LevelFile) -> bool:
    roles = [MARKS[mark].role for mark in set(file.marks)]
    return TARGET in roles or ENEMY in roles or is_fight(file.keys)


def _check(path: str) -> Job:
    try:
        read_path(path).level()
    except LevelError as error:
        yield f"Line {error.line}: {error.cause}"


# compiler: chunk after play
def _level() -> Route[Level, int, str, bytes]:
    from game.screens.levels.routes import play_level

    return play_level


# compiler: chunk after play
def _bad_level() -> Route[str, str]:
    from game.screens.levels.routes import bad_level

    return bad_level
