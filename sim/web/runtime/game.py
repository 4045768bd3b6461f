"""The handheld on the page: how it starts, and each tick with its picture and sound."""

import json
import random
import time
from dataclasses import replace
from typing import Any, cast

from sim.firmware.boards import BITS
from sim.firmware.display import backlight_level
from sim.frontend import userdata
from sim.frontend.pausing import is_paused, is_play
from sim.frontend.playthrough import Playthrough, with_data_folder
from sim.frontend.synthesis import render
from sim.machine.recording import Recording
from sim.machine.scenario import SEED_LIMIT, Scenario
from sim.machine.script import spell_buttons
from sim.replay.playback import play_from
from sim.replay.recorder import Recorder
from sim.replay.replay import Replay
from sim.replay.starts.start import Start
from sim.web.runtime.bar import LINKED_LEVEL, Bar
from sim.web.runtime.bundle import Bundle
from sim.web.runtime.controls import Controls
from sim.web.runtime.links import ArcadeLink, LevelLink, Link, ReplayLink, StartLink
from sim.web.runtime.playing import Playing, screen_name
from sim.web.runtime.storage import Storage

# How much of a frame goes on running the unseen start of a replay.
_SKIPPING_SECONDS = 0.03
# A cursor takes two ticks for each step, which is slower than a pointer.
_POINTER_TICKS_PER_TICK = 6
# The game waits up to a minute to spare its flash memory, which a browser need not.
_TICKS_BETWEEN_SAVES = 60
# No match takes this long from its result to the screen that records it.
_MAX_ENDING_TICKS = 600
_FAULT_NOTE = "Sorry, the game stopped. Your save is safe."
_REPORT_NOTE = " Share has a replay for a bug report."


class Game:
    def __init__(self, bundle: Bundle, storage: Storage) -> None:
        self.bundle = bundle
        self.storage = storage
        self.link: Link | None = None
        self.controls = Controls(lambda: self.playthrough.machine.app)
        self._notes: list[str] = []
        self.is_on = False
        self._ticks = 0
        self._has_pressed = False

    def start(self, link: Link | None = None, level_path: str = "", address: str = "") -> None:
        """Switches on afresh: as a link says, or in a level on the drive, or else at the title.

        `address` is the link's text, if the address is to have it.
        """
        self.stop()
        start = link.recording if isinstance(link, ReplayLink) else self._own(link, level_path)
        keeps_save = not isinstance(link, ReplayLink)
        self.playthrough = Playthrough(start, keeps_save, self.bundle.switch_on)
        self.controls.screen.set_away(False)
        self._has_pressed = False
        machine = self.playthrough.machine
        self._recorder = None if self.playthrough.playback else Recorder(machine)
        if isinstance(link, StartLink):
            play_from(machine, link.start)
        self.playing, self.bar = Playing(machine, self.bundle), Bar(link, address)
        self.link, self.is_on = link, True

    def stop(self) -> None:
        """Has the game save all its work, and switches it off."""
        if self.is_on:
            self.is_on = False
            self._note(self.playthrough.finish())
            self.storage.keep()

    def save_now(self) -> None:
        """For a tab that is being hidden, since a phone may then close it without a word."""
        if self._is_visitors_own:
            self._run_to_result()
            self._save_outside_play()
            self._store()

    def at_stake(self) -> dict[str, str] | None:
        """Returns the question to ask before starting afresh, if that would end anything."""
        screen = self._screen
        if not (self._is_visitors_own and self._has_pressed and screen):
            return None
        if screen.run and screen.run.lives:
            arena = screen.run.arena
            text = f"You can go on with it later, from arena {arena}."
            if arena == 1:
                text = "It has won no arena yet, so it ends here."
            return {"title": "Leave this run?", "text": text}
        if is_play(screen) and not screen.match.finished:
            return {"title": "Leave this game?", "text": "What you are playing ends here."}
        return None

    def replays(self) -> list[Replay]:
        """Returns the replay that is being watched, or else those of the last play."""
        if self._recorder:
            return self._recorder.replays()
        return [cast(Replay, self.playthrough.recording)]

    @property
    def last_start(self) -> Start | None:
        """How the last round began, or the last play of a replay."""
        return self._recorder.last_start if self._recorder else self.replays()[0].parts[-1].start

    def tick(self, sample_count: int) -> bytes:
        """Runs a tick, and gives that many samples of its sound."""
        if self._is_over:
            return b""
        if self._ticks_to_skip:
            self._skip()
            return b""
        self._step()
        for _ in range(_POINTER_TICKS_PER_TICK - 1):
            if self.controls.screen.is_busy and not self._is_over:
                self._step()
        self._ticks += 1
        if self._ticks % _TICKS_BETWEEN_SAVES == 0 and self._is_visitors_own:
            self._save_outside_play()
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
                "seats": self.controls.seating.plan,
                "lights": machine.lights,
                "backlight": backlight_level(machine.display.brightness),
                "skipped": machine.tick / (machine.tick + skipping) if skipping else None,
                "over": self._is_over,
                "unstored": self.storage.trouble,
                "superseded": self.storage.is_superseded,
                "notes": notes,
                "mode": self.bar.mode,
            }
        )

    @property
    def _screen(self) -> Any:
        return getattr(self.playthrough.machine.app, "screen", None)

    @property
    def _is_visitors_own(self) -> bool:
        return self.is_on and not isinstance(self.link, ReplayLink)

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
            scenario = Scenario(seed=link.seed, start="arcade", kit=link.kit)
        elif isinstance(link, LevelLink):
            scenario = replace(scenario, start=LINKED_LEVEL, files={LINKED_LEVEL: link.data})
        return with_data_folder(replace(scenario, files={**self.bundle.packs, **scenario.files}))

    def _skip(self) -> None:
        display = self.playthrough.machine.display
        display.drawing = False
        end = time.perf_counter() + _SKIPPING_SECONDS
        while self._ticks_to_skip and not self._is_over and time.perf_counter() < end:
            self._step()
        display.drawing = True

    def _step(self, extra_buttons: int = 0) -> None:
        playthrough = self.playthrough
        buttons = self.controls.take() | extra_buttons
        # START may be the pause of a visitor who has only looked.
        self._has_pressed |= bool(buttons & ~BITS["START"])
        was_play = is_play(self._screen)
        playthrough.tick(buttons | self.controls.seating.plug(playthrough.machine.hardware.wiring))
        if self._screen:
            self._watch()
        if playthrough.machine.halted:
            self._notes.append(f"The game has stopped. Reload the page. {playthrough.fault}")
            self.stop()
        elif playthrough.fault:
            # The game has a screen of its own for that, and restarts from it.
            playthrough.fault = ""
            self._notes.append(_FAULT_NOTE + _REPORT_NOTE * (was_play and bool(self.replays())))

    def _watch(self) -> None:
        self.playing.watch()
        named = self.bar.link
        self._notes += self.bar.watch(self._screen, self.playing.run)
        if isinstance(named, LevelLink) and self.bar.link != named:
            # The game lists what is on its drive, and must not list a level that is not kept.
            drive = self.playthrough.machine.drive
            del drive.files[LINKED_LEVEL]
            if self.bar.kept_path:
                drive.put(self.bar.kept_path, named.data)

    def _run_to_result(self) -> None:
        """The game records a finished match only once its verdict has been shown."""
        screen = self._screen
        for tick in range(_MAX_ENDING_TICKS):
            if not (self._screen is screen and is_play(screen) and screen.match.finished):
                return
            self._step(BITS["B"] if is_paused(screen) and tick % 2 else 0)

    def _save_outside_play(self) -> None:
        screen = self._screen
        if screen and not hasattr(screen, "match"):
            if screen.name == "editor":
                screen.work.save()
            screen.app.save()

    def _store(self) -> None:
        if self.is_on and self.playthrough.has_news:
            self._note(self.playthrough.store())
            self.storage.keep()

    def _note(self, notes: list[str]) -> None:
        """A browser shows no data folder, so its files go by their names in it."""
        self._notes += [note.replace(f"{userdata.data_folder()}/", "") for note in notes]
