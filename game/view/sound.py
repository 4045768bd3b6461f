"""Plays effects and tunes, a step at a time, on the speaker's voices."""

from __future__ import annotations

from micropython import const

TYPE_CHECKING = const(0.0)
if TYPE_CHECKING:
    from handheld.parts import Speaker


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
        self.speaker = speaker
        self.data = data
        self.starts = starts
        self.voices = [Voice(number) for number in range(4)]
        self.now = 1

    def play(self, name: str | int) -> None:
        """`name` may also be the number of an event, or `~` that of a kind of shot.

        An effect never cuts off one that has more left to play.
        """
        start = self.starts[name]
        if name in ("win", "lose", "star"):
            self.play_tune(self.data, start, False)
            return
        voices = self.voices
        voice = voices[3] if voices[3].left < voices[2].left else voices[2]
        if self.data[start] >= voice.left:
            self.begin(voice, self.data, start, False)

    def play_tune(self, data: bytes, start: int, loops: bool) -> None:
        self.begin(self.voices[0], data, start, loops)
        self.begin(self.voices[1], data, start + 2 + 3 * data[start], loops)

    def hush(self) -> None:
        """Silences every voice at once, since a note would drone on while the game loads."""
        for voice in self.voices:
            self.begin(voice, b"\0", 0, False)
        self.tick()

    def tick(self) -> None:
        tick = self.now
        self.now = tick + 1
        for voice in self.voices:
            if voice.due == tick:
                data = voice.data
                start = voice.start
                left = voice.left or voice.loops * data[start]
                if left:
                    at = start + 2 + 3 * (data[start] - left)
                    self.speaker.tone(voice.number, data[start + 1], data[at], data[at + 2])
                    voice.due = tick + data[at + 1]
                    voice.left = left - 1
                else:
                    self.speaker.tone(voice.number, 0, 0, 0)

    def begin(self, voice: Voice, data: bytes, start: int, loops: bool) -> None:
        voice.data = data
        voice.start = start
        voice.loops = loops
        voice.left = data[start]
        voice.due = self.now
