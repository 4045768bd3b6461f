"""Plays one scene: goes there, pauses once so that the heap can be read, then follows a script."""

from __future__ import annotations

import gc
from typing import TYPE_CHECKING

from game.modes.match import OVER
from game.screens.pacing import BANNER, FIGHT, PAUSED
from game.screens.play import Play
from handheld import keys
from sim.bench.guest import reports
from sim.bench.guest.director import Director

if TYPE_CHECKING:
    from collections.abc import Callable

    from game.modes.match import Match
    from game.screens.screen import Route

    # Given the match and the number of frames played so far.
    Meddler = Callable[[Match, int], None]


class SceneDirector(Director):
    def __init__(
        self, script: bytes, frames: int, meddle: Meddler, route: Route[()] | None
    ) -> None:
        """`script` has the buttons for each frame of play, and repeats."""
        self._script = script
        self._frames = frames
        self._meddle = meddle
        self._route = route
        self._played = self._round = 0
        self._has_paused = self._playing = False

    def turn(self) -> int:
        self.held = 0
        if self._route:
            self.app.go(self._route)
            self._route = None
            return reports.IDLE
        play = self.app.screen
        if not isinstance(play, Play):
            raise RuntimeError("the scene is not in play")
        report = self._report(play)
        match = play.match
        self._meddle(match, self._played)
        if self._has_paused and play.state != PAUSED:
            if self._played > self._frames or (match.finished and match.phase == OVER):
                raise SystemExit
            self._playing = play.state != BANNER
            # A press of A could skip to the next screen.
            if not match.finished:
                self.held = self._script[self._played % len(self._script)]
        return report

    def _report(self, play: Play) -> int:
        if play.match.round != self._round:
            self._round = play.match.round
            return reports.NEW_ROUND if self._round > 1 else reports.IDLE
        if play.state == PAUSED:
            gc.collect()
            self._has_paused = True
            self.held = keys.B
            return reports.HEAP_PAUSED
        if play.state == FIGHT and not self._has_paused:
            gc.collect()
            self.held = keys.START
            return reports.HEAP_IN_PLAY
        self._played += self._playing
        return reports.PLAYED if self._playing else reports.IDLE
