"""Plays effects and jingles a step at a time, and the music, on the speaker's voices."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.assets.layouts import CUE_START_BYTES, SCORE_HEAD_BYTES, STEP_BYTES
from game.view.music import Music
from handheld.speaker import VOICES

if TYPE_CHECKING:
    from game.assets.pack import Pack
    from handheld.speaker import Speaker

# The music waits this long after a jingle.
_TICKS_AFTER_JINGLE = 20


class Voice:
    """A voice plays a score that is among the cues."""

    def __init__(self, number: int) -> None:
        self.number = number
        self.start = self.steps_left = 0
        # This counts down to the next step, and is negative once the voice is silent.
        self.ticks_left = -1

    def begin(self, cues: bytes, start: int) -> None:
        self.start = start
        self.steps_left = cues[start]
        self.ticks_left = 0

    def step(self, cues: bytes, speaker: Speaker) -> None:
        start = self.start
        if self.steps_left:
            at = start + SCORE_HEAD_BYTES + STEP_BYTES * (cues[start] - self.steps_left)
            self.steps_left -= 1
            self.ticks_left = cues[at + 1] - 1
            speaker.tone(self.number, cues[start + 1], cues[at], cues[at + 2])
        else:
            self.ticks_left = -1
            speaker.tone(self.number, 0, 0, 0)


class Sound:
    """A jingle or else the music has the first two voices, and the effects share the others."""

    def __init__(self, speaker: Speaker, pack: Pack) -> None:
        self._speaker = speaker
        self._voices = [Voice(number) for number in range(VOICES)]
        self._music = Music(speaker, pack)
        self._has_music = False
        self._cues = pack.read("sounds/cues")

    def play(self, cue: int, urgent: bool = False) -> None:
        """Plays an effect or a jingle. Only an urgent effect cuts off one with more to play."""
        data = self._cues
        start = data[CUE_START_BYTES * cue] << 8 | data[CUE_START_BYTES * cue + 1]
        lead, bass, one, other = self._voices
        if data[start] > 1:
            lead.begin(data, start + 1)
            bass.begin(data, start + 1 + SCORE_HEAD_BYTES + STEP_BYTES * data[start + 1])
            self._music.rewind(_TICKS_AFTER_JINGLE)
            return
        voice: Voice = other if other.steps_left < one.steps_left else one
        if urgent or data[start + 1] >= voice.steps_left:
            voice.begin(data, start + 1)

    def set_tune(self, name: str) -> None:
        """Goes on with a tune, or with no name stops the music. A jingle plays on to its end."""
        if name:
            self._music.choose(name)
        elif self._has_music and self._voices[0].ticks_left < 0:
            self._music.rewind(0)
            # At their next step, the voices find that they have no score and fall silent.
            self._voices[0].ticks_left = self._voices[1].ticks_left = 0
        self._has_music = bool(name)

    def tick(self) -> None:
        for voice in self._voices:
            ticks_left = voice.ticks_left
            if ticks_left > 0:
                voice.ticks_left = ticks_left - 1
            elif not ticks_left:
                voice.step(self._cues, self._speaker)
        if self._has_music and self._voices[0].ticks_left < 0:
            self._music.tick()
