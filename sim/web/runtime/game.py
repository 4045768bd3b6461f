"""The handheld on the page: how it starts, and each tick with its picture and sound."""

import json
import random
import time
from dataclasses import replace

from sim.firmware.display import backlight_level
from sim.frontend import userdata
from sim.frontend.playthrough import Playthrough, with_data_folder
from sim.frontend.synthesis import render
from sim.machine.recording import Recording
from sim.machine.scenario import SEED_LIMIT, Scenario
from sim.machine.script import spell_buttons
from sim.web.runtime.bundle import Bundle
from sim.web.runtime.controls import Controls
from sim.web.runtime.links import ArcadeLink, LevelLink, Link, ReplayLink
from sim.web.runtime.playing import LastRun, drawing, is_in_play, save_without_stopping, screen_name
from sim.web.runtime.storage import Storage

# How much of a frame goes on running the unseen start of a replay.
_SKIPPING_SECONDS = 0.03
# The editor's cursor takes two ticks to cross a tile, which is slower than a pointer.
_EDITOR_TICKS_PER_TICK = 6
_TICKS_BETWEEN_SAVES = 60
# No dropped file gets a name with a capital letter, so this one hides none of the visitor's.
_LINKED_LEVEL = "Shared level!"
_FAULT_NOTE = "Sorry, the game stopped. Your save is safe. Share has a replay for a bug report."


class Game:
    def __init__(self, bundle: Bundle, storage: Storage) -> None:
        self.bundle = bundle
        self.storage = storage
        self.link: Link | None = None
        self.controls = Controls(lambda: self.playthrough.machine.app)
        self._notes: list[str] = []
        self.is_on = False
        self._ticks = 0
        self._drawing_text = ""

    def start(self, link: Link | None = None, level_path: str = "") -> None:
        """Switches on afresh: as a link says, or in a level on the drive, or else at the title."""
        self.stop()
        with self.storage.in_step():
            start = link.recording if isinstance(link, ReplayLink) else self._own(link, level_path)
            keeps_save = not isinstance(link, ReplayLink)
            self.playthrough = Playthrough(start, keeps_save, self.bundle.switch_on)
        self.link, self.last_run, self.is_on = link, LastRun(), True

    def stop(self) -> None:
        """Has the game save all its work, and switches it off."""
        if self.is_on:
            self.is_on = False
            with self.storage.in_step():
                self._note(self.playthrough.finish())

    def save_now(self) -> None:
        """For a tab that is being hidden, since a phone may then close it without a word."""
        if self.is_on and not isinstance(self.link, ReplayLink):
            save_without_stopping(self.playthrough.machine)
            self._store()

    def tick(self, sample_count: int) -> bytes:
        """Runs a tick, and gives that many samples of its sound."""
        if self._is_over:
            return b""
        if self._ticks_to_skip:
            self._skip()
            return b""
        self._step()
        for _ in range(_EDITOR_TICKS_PER_TICK - 1):
            if self.controls.editor.is_busy and not self._is_over:
                self._step()
        self._save_drawing_if_due()
        self._store()
        return render(self.playthrough.machine.hardware.speaker, sample_count)

    def pixels(self) -> memoryview:
        """RGB565."""
        return self.playthrough.machine.display.pixels

    def state(self) -> str:
        """All else that the page shows, as JSON. Each note is given once."""
        machine = self.playthrough.machine
        notes, self._notes = self._notes, []
        skipping = self._ticks_to_skip
        return json.dumps(
            {
                "screen": screen_name(machine),
                "held": spell_buttons(machine.hardware.wiring.held),
                "lights": machine.lights,
                "backlight": backlight_level(machine.display.brightness),
                "skipped": machine.tick / (machine.tick + skipping) if skipping else None,
                "over": self._is_over,
                "storageRefused": self.storage.is_refused,
                "notes": notes,
            }
        )

    @property
    def is_in_play(self) -> bool:
        return is_in_play(self.playthrough.machine)

    @property
    def _is_over(self) -> bool:
        is_replay = isinstance(self.link, ReplayLink)
        return not self.is_on or (is_replay and not self.playthrough.replaying)

    @property
    def _ticks_to_skip(self) -> int:
        first_tick = self.link.first_tick if isinstance(self.link, ReplayLink) else 0
        return max(0, first_tick - 1 - self.playthrough.machine.tick)

    def _own(self, link: Link | None, level_path: str) -> Recording:
        scenario = Scenario(seed=random.randrange(SEED_LIMIT), start=level_path)
        if isinstance(link, ArcadeLink):
            scenario = Scenario(seed=link.seed, start="arcade")
        elif isinstance(link, LevelLink):
            scenario = scenario.in_level(_LINKED_LEVEL, link.data)
        return with_data_folder(replace(scenario, files={**self.bundle.packs, **scenario.files}))

    def _skip(self) -> None:
        display = self.playthrough.machine.display
        display.drawing = False
        end = time.perf_counter() + _SKIPPING_SECONDS
        while self._ticks_to_skip and not self._is_over and time.perf_counter() < end:
            self._step()
        display.drawing = True

    def _step(self) -> None:
        playthrough = self.playthrough
        playthrough.tick(self.controls.take())
        self.last_run.watch(playthrough.machine)
        if playthrough.machine.halted:
            self._notes.append(f"The game has stopped. Reload the page. {playthrough.fault}")
            self.stop()
        elif playthrough.fault:
            # The game has a screen of its own for that, and restarts from it.
            playthrough.fault = ""
            self._notes.append(_FAULT_NOTE)

    def _save_drawing_if_due(self) -> None:
        """The game waits most of a minute to spare its flash memory, which a browser need not."""
        self._ticks += 1
        if self._ticks % _TICKS_BETWEEN_SAVES == 0:
            drawn = drawing(self.playthrough.machine)
            text, self._drawing_text = self._drawing_text, drawn.text() if drawn else ""
            if drawn and text != self._drawing_text:
                self.save_now()

    def _store(self) -> None:
        if self.is_on and self.playthrough.has_news:
            with self.storage.in_step():
                self._note(self.playthrough.store())

    def _note(self, notes: list[str]) -> None:
        """They are worded for the window, and name files of its data folder."""
        for note in notes:
            plain = note.replace(f"{userdata.data_folder()}/", "")
            self._notes.append(plain.replace("window", "tab"))
