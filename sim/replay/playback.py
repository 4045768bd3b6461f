"""Plays a shared replay on a machine, or lets its owner play from a replay's start."""

from collections import deque
from collections.abc import Callable
from itertools import islice
from types import ModuleType
from typing import Any

from game.modes.match import OVER
from game.screens.pacing import FIGHT
from sim.firmware.boards import ALL_BUTTONS, PLAYER_SHIFT
from sim.machine import Machine
from sim.replay.replay import SKIP, Replay
from sim.replay.starts.start import Start
from sim.replay.steering import make_controls


class Playback:
    """The last frame stays on the screen, and the machine's buttons do nothing."""

    def __init__(self, machine: Machine, replay: Replay) -> None:
        """Make it before the machine's first tick."""
        self.is_over = False
        self._machine = machine
        self._parts = deque(replay.parts)
        self._start = replay.parts[0].start
        self._later_presses = iter(replay.presses)
        # These are what is left of the part that is playing.
        self._presses: deque[int] = deque()
        _in_place_of_the_title(machine, self._go_on)

    def _go_on(self) -> None:
        if self._parts:
            start, ticks = self._parts.popleft()
            self._presses = deque(islice(self._later_presses, ticks))
            news, self._start = start.news_since(self._start), start
            _open(self._machine, lambda: self._make_play(start, news))
        else:
            self.is_over = True

    def _make_play(self, start: Start, news: list[str]) -> Any:
        app, play = self._machine.app, start.make_play(self._machine)
        match, presses = play.match, self._presses
        tick, prepare, step = play.tick, match.prepare, match.step
        controls = [make_controls(self._machine, steering) for steering in start.steering]
        app.may_sleep = False

        def replayed_tick() -> None:
            app.buttons.pressed = 0
            while play.state == FIGHT and presses and presses[0] == SKIP:
                presses.popleft()
                match.skip()
            if play.state == FIGHT and (not presses or (match.finished and match.phase == OVER)):
                self._go_on()
            else:
                tick()

        def prepare_with_news() -> None:
            prepare()
            match.banner = "\n".join([match.banner, *news])
            news.clear()

        def replayed_step() -> None:
            held = presses.popleft()
            for tank, own in zip(match.humans, controls, strict=False):
                if not match.world.tick:
                    own.begin_round()
                match.commands[tank.number] = own.command(held & ALL_BUTTONS, tank.heading)
                held >>= PLAYER_SHIFT
            step()

        play.tick, match.prepare, match.step = replayed_tick, prepare_with_news, replayed_step
        return play


def play_from(machine: Machine, start: Start) -> None:
    """Has a machine that is yet to run begin here, under its owner's buttons and options."""
    _in_place_of_the_title(machine, lambda: _open(machine, lambda: start.make_play(machine)))


def _open(machine: Machine, make_play: Callable[[], Any]) -> None:
    def door() -> Any:
        # The loader keeps what a door imports, so the screen is made here and not in its route.
        resident = machine.load("game.loader.resident")
        resident.boss()
        resident.for_two()
        play = make_play()
        return lambda app: play

    machine.app.open_mode(door)


def _in_place_of_the_title(machine: Machine, begin: Callable[[], None]) -> None:
    watch = machine.after_import

    def replace_tick(module: ModuleType) -> None:
        if watch:
            watch(module)
        if module.__name__ == "game.screens.title":
            module.Title.tick = lambda title: begin()
            machine.after_import = watch

    machine.after_import = replace_tick
