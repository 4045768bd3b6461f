"""One run of the game in the window or the page, from power-on. It is recorded all the while."""

import sys
from collections.abc import Callable
from dataclasses import replace

from sim.errors import UserError, complain
from sim.frontend.level_folder import LevelFolder, level_files
from sim.frontend.save_folder import SaveFolder, read_copies
from sim.machine import Crash, Machine
from sim.machine.recording import Recording
from sim.machine.scenario import Scenario
from sim.machine.script import Script
from sim.replay.playback import Playback
from sim.replay.replay import Replay

# No tick takes this long, even one that loads a screen on a busy PC.
_STUCK_SECONDS = 5.0
_TICKS_BETWEEN_TRIES = 600


def with_data_folder(scenario: Scenario) -> Recording:
    """Returns the same start, with the player's save and levels."""
    nvm, file = read_copies()
    files = {**level_files(), **scenario.files}
    return Recording(replace(scenario, save=nvm, save_file=file, files=files))


class Playthrough:
    def __init__(
        self,
        start: Recording,
        keeps_save: bool,
        switch_on: Callable[[Scenario], Machine] = Machine.of,
    ) -> None:
        """Plays the buttons of `start` first, and then the player's."""
        self.fault = ""
        try:
            self.machine = switch_on(start.scenario)
        except (UserError, OSError) as error:
            # The art, sound or levels are bad. The window stays open until they are mended.
            self.machine = Machine(start.scenario.board, with_game=False)
            self.fail(error)
        self.machine.echo = sys.stderr
        self.machine.timeout = _STUCK_SECONDS
        self.playback = Playback(self.machine, start) if isinstance(start, Replay) else None
        # No button changes a shared replay, so it is its own recording.
        self.recording = (
            replace(start, script=Script()) if self.playback else Recording(start.scenario)
        )
        self._replayed = iter(start.script)
        self._replay_ticks = start.script.ticks
        self._levels = LevelFolder(self.machine.drive)
        self._folders: list[SaveFolder | LevelFolder] = (
            [SaveFolder(self.machine), self._levels] if keeps_save else []
        )
        # These are the steps of flash writes already stored, and when to retry after a failure.
        self._steps_seen = 0
        self._retry_tick: int | None = None

    @property
    def replaying(self) -> bool:
        if self.playback:
            return not self.playback.is_over
        return self.machine.tick < self._replay_ticks

    def levels_changed(self) -> bool:
        """Returns whether another program has changed the level files since the game started."""
        return bool(self._folders) and self._levels.changed_by_others()

    def fail(self, error: Exception) -> None:
        self.fault = str(error)
        complain(error)

    def tick(self, buttons: int) -> None:
        """Runs one tick. After a crash, `fault` holds the traceback."""
        buttons = next(self._replayed, buttons)
        self.recording.script.add(1, buttons)
        try:
            self.machine.run(1, buttons)
        except Crash as crash:
            self.fault = str(crash)
        if self.machine.halted and not self.fault:
            self.fault = "code.py has ended."
        if self.fault:
            self.machine.save_before_stopping()
            if self.playback:
                self.playback.is_over = True

    @property
    def has_news(self) -> bool:
        """Returns whether `store` has anything to do."""
        return self.machine.power.steps != self._steps_seen or self.machine.tick == self._retry_tick

    def store(self) -> list[str]:
        """Copies what the game has written to the data folder. Returns what to tell the player."""
        if not self.has_news:
            return []
        self._steps_seen, self._retry_tick = self.machine.power.steps, None
        notes = []
        for folder in self._folders:
            try:
                notes += folder.keep()
            except OSError as error:
                notes.append(f"Cannot keep the save: {error}")
                self._retry_tick = self.machine.tick + _TICKS_BETWEEN_TRIES
        return notes

    def finish(self) -> list[str]:
        """Has the game save its work, stores that, and switches off. Returns as `store` does."""
        self.machine.save_before_stopping()
        if self._retry_tick is not None:
            self._retry_tick = self.machine.tick
        notes = self.store()
        self.machine.close()
        # The folder may now pass to another window.
        self._folders = []
        return notes
