"""Plays effects and tunes, a step at a time, on the speaker's voices."""

from __future__ import annotations

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.speaker import Speaker

_STEP_BYTES = const(3)


class _Voice:
    def __init__(self, number: int) -> None:
        self.number = number
        self.score = b""
        self.loops = False
        # The next step's place in the score, and the tick at which it is due: 0 when silent.
        self.place = self.due = 0


class Sound:
    """A tune has two voices and the effects share the other two."""

    def __init__(
        self, speaker: Speaker, effects: dict[str, bytes], jingles: dict[str, tuple[bytes, bytes]]
    ) -> None:
        self._speaker = speaker
        self._effects = effects
        self._jingles = jingles
        self._voices = [_Voice(number) for number in range(4)]
        self._tick = 1

    def play(self, name: str) -> None:
        """Plays an effect or a jingle. A longer sound outranks a shorter one."""
        if name in self._jingles:
            self.play_tune(self._jingles[name], False)
            return
        score = self._effects[name]
        voice = self._voices[2]
        other = self._voices[3]
        if len(other.score) < len(voice.score):
            voice = other
        if len(score) >= len(voice.score) - voice.place:
            self._start(voice, score, False)

    def play_tune(self, tune: tuple[bytes, bytes], loops: bool) -> None:
        self._start(self._voices[0], tune[0], loops)
        self._start(self._voices[1], tune[1], loops)

    def hush(self) -> None:
        """Silences every voice at once, since a note would drone on while the game loads."""
        for voice in self._voices:
            self._start(voice, b"", False)
            self._step(voice)

    def tick(self) -> None:
        tick = self._tick
        for voice in self._voices:
            if voice.due == tick:
                self._step(voice)
        self._tick = tick + 1

    def _start(self, voice: _Voice, score: bytes, loops: bool) -> None:
        voice.score = score
        voice.loops = loops
        voice.place = 1
        voice.due = self._tick

    def _step(self, voice: _Voice) -> None:
        score = voice.score
        place = 1 if voice.loops and voice.place == len(score) else voice.place
        if place < len(score):
            self._speaker.tone(voice.number, score[0], score[place], score[place + 2])
            voice.due = self._tick + score[place + 1]
            voice.place = place + _STEP_BYTES
        else:
            self._speaker.tone(voice.number, 0, 0, 0)
            voice.score = b""
            voice.place = voice.due = 0
