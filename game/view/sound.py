"""Plays effects and tunes, a step at a time, on the speaker's voices."""

from __future__ import annotations

from micropython import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from handheld.speaker import Speaker


class Voice:
    def __init__(self, number: int) -> None:
        self.number = number
        self.data = b""
        self.loops = False
        # Where its score starts, the steps left, and the tick of the next.
        self.start = self.left = self.due = 0


class Sound:
    """A tune has the first two voices, and the effects share the others. See `scores`."""

    def __init__(self, speaker: Speaker, data: bytes, starts: dict[str | int, int]) -> None:
        self._speaker = speaker
        self._data = data
        self._starts = starts
        self._voices = [Voice(number) for number in range(4)]
        self._tick = 1

    def play(self, name: str | int) -> None:
        """`name` may also be the number of an event, or `~` that of a kind of shot.

        An effect never cuts off one that has more left to play.
        """
        start = self._starts[name]
        if name in ("win", "lose", "star"):
            self.play_tune(self._data, start, False)
            return
        voices = self._voices
        voice = voices[3] if voices[3].left < voices[2].left else voices[2]
        if self._data[start] >= voice.left:
            self._begin(voice, self._data, start, False)

    def play_tune(self, data: bytes, start: int, loops: bool) -> None:
        self._begin(self._voices[0], data, start, loops)
        self._begin(self._voices[1], data, start + 2 + 3 * data[start], loops)

    def hush(self) -> None:
        """Silences every voice at once, since a note would drone on while the game loads."""
        for voice in self._voices:
            self._begin(voice, b"\0", 0, False)
        self.tick()

    def tick(self) -> None:
        tick = self._tick
        self._tick = tick + 1
        for voice in self._voices:
            if voice.due == tick:
                data = voice.data
                start = voice.start
                left = voice.left or voice.loops * data[start]
                if left:
                    at = start + 2 + 3 * (data[start] - left)
                    self._speaker.tone(voice.number, data[start + 1], data[at], data[at + 2])
                    voice.due = tick + data[at + 1]
                    voice.left = left - 1
                else:
                    self._speaker.tone(voice.number, 0, 0, 0)

    def _begin(self, voice: Voice, data: bytes, start: int, loops: bool) -> None:
        voice.data = data
        voice.start = start
        voice.loops = loops
        voice.left = data[start]
        voice.due = self._tick
