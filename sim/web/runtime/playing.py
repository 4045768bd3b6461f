"""What the visitor is looking at, or has just played or drawn."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from io import BytesIO
from typing import Any

from game.assets.levels import mission_name, trick_name
from game.rules.level_file import LevelError, LevelFile, read_level_file
from sim.frontend.pausing import is_play
from sim.machine import Machine
from sim.machine.saves import levels_in_slots, record_in
from sim.machine.trace import run_fields
from sim.replay.starts.missions import LevelStart, MissionStart
from sim.replay.starts.start import Start
from sim.web.runtime.bundle import Bundle
from sim.web.runtime.links import ArcadeLink


def screen_name(machine: Machine) -> str:
    """As the trace has it."""
    return str(machine.app.screen.name) if machine.app else ""


@dataclass(frozen=True)
class RunSoFar:
    # The link has no score to beat.
    link: ArcadeLink
    score: int
    arena: int
    upgrades: list[str]
    is_over: bool


def run_on(screen: Any) -> RunSoFar | None:
    if not (run := screen.run):
        return None
    fields = run_fields(run, getattr(screen, "match", None))
    link = ArcadeLink(run.seed, run.tank, run.rank)
    return RunSoFar(link, fields["score"], fields["round"], fields["upgrades"], not run.lives)


class Playing:
    def __init__(self, machine: Machine, bundle: Bundle) -> None:
        # This is the arcade run, if that was the last thing to be played.
        self.run: RunSoFar | None = None
        self._machine = machine
        self._bundle = bundle
        # This is the editor's slot, if nothing else has been played since it was open.
        self._slot: int | None = None

    def watch(self) -> None:
        """Call it after each tick."""
        screen = self._machine.app.screen
        if screen.name == "editor":
            self.run, self._slot = None, screen.draft.slot
        elif screen.run or is_play(screen):
            self.run, self._slot = run_on(screen), None

    def level(self, played: Start | None) -> bytes | None:
        """Returns the level that is on the screen or under the cursor, or else the last one."""
        if name := self._built_in_under_cursor():
            return self._bundle.built_in_levels.get(name)
        if shown := self._shown():
            return self._file_of(shown)
        if self._slot is not None:
            saved = levels_in_slots(record_in(self._machine.save)).get(self._slot)
            return self._file_of(saved) if saved else None
        if isinstance(played, LevelStart) and played.file:
            return self._file_of(played.file)
        name = played.built_in if isinstance(played, MissionStart) else ""
        return self._bundle.built_in_levels.get(name)

    def _built_in_under_cursor(self) -> str:
        match screen_name(self._machine):
            case "campaignmenu":
                return mission_name(self._machine.app.screen.number)
            case "trickmenu":
                return trick_name(self._machine.app.screen.menu.index + 1)
        return ""

    def _shown(self) -> LevelFile | None:
        level = None
        match screen_name(self._machine):
            case "editor":
                level = self._machine.app.screen.work
            case "levellist":
                entry = self._machine.app.screen.current()
                level = entry.read and entry.read()
        return level and LevelFile(level.marks, dict(level.keys))

    def _file_of(self, level: LevelFile) -> bytes:
        """The game drops a file's comments and other keys, such as its author, which this finds."""
        files = self._machine.drive.files
        own = [bytes(files[path]) for path in files if path.startswith("/levels/")]
        return (
            _first_like(level, [*own, *self._bundle.built_in_levels.values()])
            or level.text().encode()
        )


def _first_like(level: LevelFile, files: Iterable[bytes]) -> bytes | None:
    rows = LevelFile(level.marks, {}).text().encode().lower().split()
    # Reading a file is slow, and the visitor may have two thousand.
    for data in (data for data in files if all(row in data.lower() for row in rows)):
        with suppress(LevelError):
            file = read_level_file(BytesIO(data), all_keys=False)
            if (file.marks, file.keys) == (level.marks, level.keys):
                return data
    return None
