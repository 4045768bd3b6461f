"""Watches a machine's play, and keeps the last run or match as a replay."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from types import ModuleType
from typing import Any

from sim.firmware.boards import PLAYER_SHIFT
from sim.machine import Machine
from sim.machine.script import Script
from sim.replay.replay import SKIP, Part, Replay, replay_of
from sim.replay.starts import start_of
from sim.replay.starts.start import Start
from sim.replay.steering import buttons_of, steering_of


@dataclass
class _Round:
    """In a mode whose rounds are not separate, this is the whole match."""

    match: Any
    start: Start
    presses: Script = field(default_factory=Script)

    @property
    def has_begun(self) -> bool:
        return bool(self.match.verdict) or any(held for _, held in self.presses.stretches)


class Recorder:
    def __init__(self, machine: Machine) -> None:
        """Make it before the machine's first tick."""
        self._machine = machine
        self._rounds: list[_Round] = []
        self._held = 0
        machine.after_import = self._watch_plays

    @property
    def last_start(self) -> Start | None:
        return self._rounds[-1].start if self._rounds else None

    def replays(self) -> list[Replay]:
        """Returns the last round, and then the whole run or match if there is more to it."""
        rounds = [one for one in self._rounds if one.presses.stretches]
        # The next round starts while the player is reaching for Share.
        if len(rounds) > 1 and rounds[-1] is self._rounds[-1] and not rounds[-1].has_begun:
            rounds.pop()
        choices = [rounds[-1:], rounds] if len(rounds) > 1 else [rounds]
        return [_replay(chosen) for chosen in choices if chosen]

    def _watch_plays(self, module: ModuleType) -> None:
        if module.__name__ != "game.screens.play":
            return
        opening_steps = module.Play.opening_steps

        def watched_steps(play: Any) -> tuple[Callable[[], None], ...]:
            start = start_of(self._machine, play)
            return (*opening_steps(play), lambda: self._begin_round(play, start))

        module.Play.opening_steps = watched_steps

    def _begin_round(self, play: Any, start: Start | None) -> None:
        match, rounds = play.match, self._rounds
        if not match.humans:
            return
        steering = tuple(map(steering_of, play.controls))
        if start is None or not all(steering):
            rounds.clear()
            return
        start = replace(start, steering=steering)
        if not rounds or rounds[-1].match is not match:
            if not (rounds and rounds[-1].match.finished and start.follows(rounds[-1].start)):
                rounds.clear()
            self._watch_match(play)
        elif not start.has_separate_rounds:
            return
        rounds.append(_Round(match, start))

    def _watch_match(self, play: Any) -> None:
        match = play.match
        step, skip = match.step, match.skip

        def noted_step() -> None:
            self._rounds[-1].presses.add(1, self._held)
            self._held = 0
            step()

        def noted_skip() -> None:
            self._rounds[-1].presses.add(1, SKIP)
            skip()

        match.step, match.skip = noted_step, noted_skip
        for player, controls in enumerate(play.controls):
            self._watch_controls(controls, player)

    def _watch_controls(self, controls: Any, player: int) -> None:
        def noted_command(held: int, heading: int) -> Any:
            self._held |= buttons_of(controls, held) << PLAYER_SHIFT * player
            return type(controls).command(controls, held, heading)

        controls.command = noted_command


def _replay(rounds: list[_Round]) -> Replay:
    parts: list[Part] = []
    presses, match = Script(), None
    for one in rounds:
        start, ticks = parts.pop() if one.match is match else (one.start, 0)
        parts.append(Part(start, ticks + one.presses.ticks))
        match = one.match
        for stretch in one.presses.stretches:
            presses.add(*stretch)
    return replay_of(parts, presses)
