"""Goes from screen to screen. It waits for each, so nothing depends on how long one takes."""

from __future__ import annotations

import gc
from typing import TYPE_CHECKING

from game.modes.match import PLAYING
from game.physics.units import SECOND
from game.screens.pacing import FIGHT, PAUSED
from game.screens.play import Play
from handheld import keys
from sim.bench.guest import reports
from sim.bench.guest.director import Director

if TYPE_CHECKING:
    from typing import Any

_MOST_TICKS_A_STEP = 30 * SECOND
# A press takes a tick, and so does letting go.
_TICKS_A_PRESS = 2


class TourDirector(Director):
    """Each line of the file is a screen's name, a verb and its words: see sim/bench/tour.txt."""

    def __init__(self, path: str) -> None:
        self._steps = open(path)  # noqa: SIM115
        self._name = self._verb = self._words = ""
        self._round = self._ticks = self._presses = 0

    def turn(self) -> int:
        # It uses the members of many kinds of screen, and importing those would load them.
        screen: Any = self.app.screen
        self.held = 0
        self._ticks += 1
        if screen.name:
            return self._arrive(screen)
        if self._verb == "stop":
            raise SystemExit
        if self._ticks > _MOST_TICKS_A_STEP:
            raise RuntimeError(f"the tour is stuck at: {self._name} {self._verb} {self._words}")
        if isinstance(screen, Play):
            return self._play(screen)
        if self._verb == "choose":
            self._choose(screen.menu)
        elif self._verb == "press":
            self._press()
        return reports.IDLE

    def _arrive(self, screen: Any) -> int:
        self._name = screen.name
        # This shows that it has been seen. To keep hold of it would keep it in the heap.
        screen.name = ""
        print("screen", self._name, isinstance(screen, Play))
        gc.collect()
        self._round = 1
        self._next_step()
        while self._verb in ("mission", "arena"):
            if self._verb == "mission":
                self.app.progress.furthest_mission = int(self._words)
            else:
                screen.run.arena = screen.run.score = int(self._words)
            self._next_step()
        return reports.NEW_SCREEN

    def _next_step(self) -> None:
        name, self._verb, self._words = self._steps.readline()[:-1].split(" ", 2)
        if name != self._name:
            raise RuntimeError(f"the tour expected {name}, and came to {self._name}")
        self._ticks = self._presses = 0

    def _play(self, play: Play) -> int:
        match = play.match
        if match.round != self._round:
            self._round = match.round
            self._ticks = 0
            gc.collect()
            return reports.NEW_ROUND
        if self._verb == "press":
            self._press()
        elif self._verb == "choose" and play.state == PAUSED:
            self._choose(play._pause)
            if self.held == keys.A:
                gc.collect()
                return reports.HEAP_PAUSED
        elif self._verb == "choose":
            self._tap(keys.START if play.state == FIGHT else keys.A)
        elif play.state == FIGHT and match.phase == PLAYING:
            self._settle(match)
        else:
            self._tap(keys.A)
        return reports.IDLE

    def _settle(self, match: Any) -> None:
        if self._verb == "rounds" and match.round > int(self._words):
            self._next_step()
        elif self._verb == "win" and self._name != "duel":
            match.won = True
            match.win()
        else:
            for tank in match.world.tanks:
                if tank.alive and (tank.number == 0) == (self._verb == "lose"):
                    tank.burn(match.world)

    def _choose(self, menu: Any) -> None:
        self._tap(keys.A if self._words in menu.rows[menu.index].label else keys.DOWN)

    def _press(self) -> None:
        presses = self._words.split()
        self._tap(int(presses[self._presses % len(presses)]))
        self._presses += self.held > 0

    def _tap(self, buttons: int) -> None:
        if self._ticks % _TICKS_A_PRESS == 0:
            self.held = buttons
