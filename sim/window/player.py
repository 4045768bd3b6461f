"""The window's loop: input, a tick, sound and picture, sixty times a second."""

import sys
import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial

import pygame

from sim.errors import UserError, printable
from sim.frontend.legends import Entry, player_legends, solo_legend
from sim.frontend.playthrough import Playthrough
from sim.frontend.seating import Seating
from sim.machine import Machine
from sim.machine.recording import Recording
from sim.watcher import Watcher
from sim.window.captures import Captures
from sim.window.casing import Legend
from sim.window.controls import Controls
from sim.window.key_changer import KeyChanger
from sim.window.keyboard import KEY_NAMES, layout_caps
from sim.window.overlay import Overlay
from sim.window.ownership import Ownership
from sim.window.screen_events import ScreenEvents
from sim.window.sound import Sound
from sim.window.view import View

_FRAME_SECONDS = 1 / 60
_MAX_FRAMES_BEHIND = 4
_NOTICE_FRAMES = 240
_FRAMES_BETWEEN_LOOKS = 10
_SLOWNESSES = (1, 4, 16)
_ENTER_KEYS = (pygame.K_RETURN, pygame.K_KP_ENTER)
_REPAINT_EVENTS = (pygame.WINDOWSIZECHANGED, pygame.WINDOWEXPOSED)
_TAKEN_OVER = """\
Another Ricochet window has your save now.
This one saved its progress first.

Press Enter to take the save back, and play here.
"""


class Player:
    def __init__(
        self,
        start: Callable[[], Recording],
        sources: Watcher,
        levels: Watcher,
        keeps_save: bool,
        scale: int | None,
        built: bool = False,
        pads: int | None = None,
    ) -> None:
        """`start` is asked again at each restart, since a level or the save may have changed."""
        self._start = start
        self._sources = sources
        self._levels = levels
        self._keeps_save = keeps_save
        self._pads = pads
        self._switch_on = partial(Machine.of, built=built)
        self._ownership = Ownership()
        self._power_on()
        self.is_open = True
        self._captures = Captures(lambda: self.playthrough, self._announce)
        self._tools = {
            pygame.K_F1: ("F1", "overlay", self._toggle_overlay),
            pygame.K_F2: ("F2", "pause", self._toggle_pause),
            pygame.K_F3: ("F3", "step", self._step),
            pygame.K_F4: ("F4", "slow", self._slow_down),
            pygame.K_F5: ("F5", "restart", self._restart),
            pygame.K_F6: ("F6", "picture", self._captures.save_screenshot),
            pygame.K_F7: ("F7", "GIF", self._captures.toggle_gif),
            pygame.K_F8: ("F8", "replay file", self._captures.save_recording),
            pygame.K_F9: ("F9", "keys", self._change_keys),
            pygame.K_ESCAPE: ("Esc", "quit", self.quit),
        }
        self._seating = Seating(has_keyboard=True, pads=pads)
        self._seating.keys.caps = layout_caps()
        self._key_changer = KeyChanger(self._seating.keys, self._announce)
        self._view = View(self.playthrough.machine.hardware.board, self._legends(), scale)
        self._controls = Controls(self._seating, self._view.button_at, self._announce)
        self._screen = ScreenEvents(lambda: self.playthrough.machine.app, self._view.pixel_at)
        self._sound = Sound()
        self._shows_overlay = False
        self._paused = False
        self._slowness = 1
        self._frames = 0
        self._notice = ""
        self._notice_ends = 0

    def run(self) -> None:
        due = time.perf_counter()
        while self.is_open:
            self.frame()
            now = time.perf_counter()
            due = max(due + _FRAME_SECONDS, now - _MAX_FRAMES_BEHIND * _FRAME_SECONDS)
            time.sleep(max(0.0, due - now))

    def frame(self) -> None:
        self._frames += 1
        for event in pygame.event.get():
            self._handle(event)
        if self._frames % _FRAMES_BETWEEN_LOOKS == 0 and self._ownership.is_asked_for():
            self._give_up_save()
        if not self._is_taken_over and self._files_changed():
            self._restart()
        if not (self._paused or self._key_changer.prompt) and self._frames % self._slowness == 0:
            self._tick()
        self._view.show_legends(self._legends())
        playthrough = self.playthrough
        if playthrough.fault:
            self._view.show_fault(playthrough.fault)
        else:
            overlay = self._overlay if self._shows_overlay else None
            self._view.show_handheld(playthrough.machine, overlay)
        self._view.show_status(self.status)
        self._view.present()

    def close(self) -> None:
        self._announce(*self.playthrough.finish())
        self._ownership.release()
        if self._captures.gif:
            self._captures.toggle_gif()

    def quit(self) -> None:
        """Ends `run` after this frame."""
        self.is_open = False

    @property
    def status(self) -> str:
        if self._key_changer.prompt:
            return self._key_changer.prompt
        if self._frames < self._notice_ends:
            return self._notice
        if self._is_taken_over:
            return "Press Enter to take the save back"
        if self.playthrough.fault:
            return "Save a fix, or press F5, to restart"
        playback = self.playthrough.playback
        notes = [
            self._paused and f"Paused at tick {self.playthrough.machine.tick}",
            self._slowness > 1 and f"1/{self._slowness} speed",
            self.playthrough.replaying and "Replaying",
            playback and playback.is_over and "The end: F5 shows it again",
            self._captures.gif and "Recording a GIF",
            self._shows_overlay and self._overlay.summary,
        ]
        return "   |   ".join(note for note in notes if note)

    @property
    def _is_taken_over(self) -> bool:
        return self.playthrough.fault == _TAKEN_OVER

    def _files_changed(self) -> bool:
        return self._sources.changed() or (
            self._levels.changed() and self.playthrough.levels_changed()
        )

    def _give_up_save(self) -> None:
        self._announce(*self.playthrough.finish(), _TAKEN_OVER.splitlines()[0])
        self._ownership.release()
        self.playthrough.fault = _TAKEN_OVER

    def _legends(self) -> list[Legend]:
        if not (self._seating.is_shared or self._key_changer.prompt):
            tools = [Entry((cap,), meaning) for cap, meaning, _ in self._tools.values()]
            return [solo_legend(self._seating.keys), tools]
        blue, red, *others = player_legends(self._seating)
        return [blue + red, [*sum(others, []), Entry(("F9",), "change keys")]]

    def _handle(self, event: pygame.Event) -> None:
        if event.type == pygame.QUIT:
            self.quit()
        elif event.type in _REPAINT_EVENTS:
            self._view.repaint()
        elif event.type == pygame.KEYMAPCHANGED:
            self._seating.keys.caps = layout_caps()
        elif event.type == pygame.KEYDOWN and event.mod & pygame.KMOD_ALT:
            # Any other key with Alt, such as F4 or Space, is meant for the desktop.
            if event.key in _ENTER_KEYS:
                self._view.toggle_full_screen()
                self._screen.input.set_away(True)
        elif event.type == pygame.KEYDOWN and self._key_changer.prompt:
            self._key_changer.press(KEY_NAMES.get(event.scancode, ""))
        elif event.type == pygame.KEYDOWN and self._is_taken_over and event.key in _ENTER_KEYS:
            self._restart()
        elif event.type == pygame.KEYDOWN and self._is_tool(event.key):
            self._tools[event.key][2]()
        elif not self._screen.handle(event):
            self._controls.handle(event)

    def _is_tool(self, key: int) -> bool:
        """While a name is being typed, Esc only closes the keyboard."""
        return key in self._tools and not (key == pygame.K_ESCAPE and self._screen.input.takes_text)

    def _tick(self) -> None:
        playthrough, buttons = self.playthrough, self._screen.take(self._seating.take())
        if playthrough.fault:
            return
        self._overlay.begin_tick(self._shows_overlay or self._paused)
        playthrough.tick(buttons | self._seating.plug(playthrough.machine.hardware.wiring))
        self._announce(*playthrough.store())
        self._captures.note_tick()
        if self._slowness == 1 and not self._paused:
            self._sound.play_tick(playthrough.machine.hardware.speaker)

    def _power_on(self) -> None:
        if self._keeps_save:
            self._ownership.take()
        start = self._start()
        if self._pads is None and not start.script.ticks:
            # The second set of keys has a pad from power-on.
            start = replace(start, scenario=replace(start.scenario, pads=1))
        self.playthrough = Playthrough(start, self._keeps_save, self._switch_on)
        self._overlay = Overlay(self.playthrough.machine)

    def _restart(self) -> None:
        self._notice_ends = 0
        self._announce(*self.playthrough.finish())
        self._paused = False
        try:
            self._power_on()
        except (UserError, OSError) as error:
            self.playthrough.fail(error)
        self._view.repaint()

    def _change_keys(self) -> None:
        self._key_changer.begin()
        self._screen.input.set_away(True)

    def _toggle_overlay(self) -> None:
        self._shows_overlay = not self._shows_overlay

    def _toggle_pause(self) -> None:
        self._paused = not self._paused

    def _step(self) -> None:
        self._paused = True
        self._tick()

    def _slow_down(self) -> None:
        self._slowness = _SLOWNESSES[(_SLOWNESSES.index(self._slowness) + 1) % len(_SLOWNESSES)]

    def _announce(self, *texts: str) -> None:
        for text in texts:
            print(printable(text), file=sys.stderr)
            self._notice, self._notice_ends = text, self._frames + _NOTICE_FRAMES
