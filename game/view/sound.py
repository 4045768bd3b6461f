"""Plays effects and tunes, a step at a time, on the speaker's voices."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.assets.layouts import CUE_START_BYTES, SCORE_HEAD_BYTES, STEP_BYTES
from handheld.speaker import VOICES

if TYPE_CHECKING:
    from game.assets.pack import Pack
    from handheld.speaker import Speaker

_SILENCE = bytes(SCORE_HEAD_BYTES)


class Voice:
    """A voice plays the score that is at `start` in `data`."""

    def __init__(self, number: int) -> None:
        self.number = number
        self.data = _SILENCE
        self.start = 0
        self.loops = False
        self.steps_left = 0
        # This counts down to the next step, and is negative once the voice is silent.
        self.ticks_left = -1

    def begin(self, data: bytes, start: int, loops: bool) -> None:
        self.data = data
        self.start = start
        self.loops = loops
        self.steps_left = data[start]
        self.ticks_left = 0

    def step(self, speaker: Speaker) -> None:
        data = self.data
        start = self.start
        steps = data[start]
        if self.loops and not self.steps_left:
            self.steps_left = steps
        if self.steps_left:
            at = start + SCORE_HEAD_BYTES + STEP_BYTES * (steps - self.steps_left)
            self.steps_left -= 1
            self.ticks_left = data[at + 1] - 1
            speaker.tone(self.number, data[start + 1], data[at], data[at + 2])
        else:
            self.ticks_left = -1
            speaker.tone(self.number, 0, 0, 0)


class Sound:
    """A tune has the first two voices, and the effects share the others."""

    def __init__(self, speaker: Speaker, pack: Pack) -> None:
        self._speaker = speaker
        self._pack = pack
        self._voices = [Voice(number) for number in range(VOICES)]
        # The last tune is kept, so that it can start again in a crowded heap.
        self._tune = _SILENCE
        self._tune_name = ""
        self._cues = pack.read("sounds/cues")

    def play(self, cue: int, urgent: bool = False) -> None:
        """Plays an effect or a jingle. Only an urgent effect cuts off one with more to play."""
        data = self._cues
        start = data[CUE_START_BYTES * cue] << 8 | data[CUE_START_BYTES * cue + 1]
        if data[start] > 1:
            self._begin_tune(data, start + 1, False)
            return
        _, _, one, other = self._voices
        voice: Voice = other if other.steps_left < one.steps_left else one
        if urgent or data[start + 1] >= voice.steps_left:
            voice.begin(data, start + 1, False)

    def loop_tune(self, name: str) -> None:
        """Starts a tune, unless it is already playing."""
        if name != self._tune_name:
            self._tune = self._pack.read("sounds/" + name)
            self._tune_name = name
        elif self._voices[0].loops:
            return
        self._begin_tune(self._tune, 0, True)

    def stop_tune(self) -> None:
        """Stops the tune, but lets a jingle play on to its end."""
        for voice in self._voices:
            if voice.loops:
                voice.begin(_SILENCE, 0, False)

    def tick(self) -> None:
        for voice in self._voices:
            ticks_left = voice.ticks_left
            if ticks_left > 0:
                voice.ticks_left = ticks_left - 1
            elif not ticks_left:
                voice.step(self._speaker)

    def _begin_tune(self, data: bytes, start: int, loops: bool) -> None:
        self._voices[0].begin(data, start, loops)
        self._voices[1].begin(data, _end_of_score(data, start), loops)


def _end_of_score(data: bytes, start: int) -> int:
    return start + SCORE_HEAD_BYTES + STEP_BYTES * data[start]
