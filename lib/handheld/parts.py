"""The small parts: a speaker, a row of lights and a clock."""

from __future__ import annotations

import time

import supervisor
from micropython import const
from neopixel_write import neopixel_write
from synthio import midi_to_hz

TYPE_CHECKING = const(0.0)
if TYPE_CHECKING:
    from array import array

    from audioio import AudioOut
    from digitalio import DigitalInOut
    from synthio import Note, Synthesizer

# For each setting, what one of a sound's nine steps of volume is worth.
_GAINS = (0, 0.008, 0.018, 0.035, 0.06, 0.1)

# Out of 256, for each setting. They dazzle at a fraction of full power.
_BRIGHTNESS = (0, 3, 6, 12, 24, 48)
# Where `ticks_ms` wraps.
_MASK = const((1 << 29) - 1)
_TICK = const(50)
# The time lost in a longer frame is written off, since racing through it is worse.
_MOST_MS = const(67)


class Speaker:
    """A few voices, each of which holds one tone."""

    def __init__(
        self,
        output: AudioOut | None,
        amplifier: DigitalInOut | None,
        synthesizer: Synthesizer,
        notes: list[Note],
        waves: tuple[array[int], ...],
    ) -> None:
        self.output = output
        self.amplifier = amplifier
        self.synthesizer = synthesizer
        self.notes = notes
        self.waves = waves
        self.amplitude: float = 0

    def set_level(self, level: int) -> None:
        """From 0, which is silent, to 5."""
        self.amplitude = _GAINS[level]
        if self.amplifier:
            self.amplifier.value = level > 0

    def tone(self, voice: int, waveform: int, pitch: int, amplitude: int) -> None:
        """`pitch` is a MIDI note, or 0 for silence."""
        note = self.notes[voice]
        if pitch and self.amplitude:
            note.waveform = self.waves[waveform]
            note.frequency = midi_to_hz(pitch)
            note.amplitude = amplitude * self.amplitude
            self.synthesizer.press(note)
        else:
            self.synthesizer.release(note)


class Lights:
    def __init__(self, pin: DigitalInOut | None, count: int) -> None:
        self.pin = pin
        self.buffer = bytearray(3 * count)
        self.level = 0

    def show(self, count: int = 0, colour: int = 0, others: int = 0, other: int = 0) -> None:
        """Lights `count` from the left in one colour, and `others` from the right in another."""
        buffer = self.buffer
        brightness = _BRIGHTNESS[self.level]
        for index in range(0, len(buffer), 3):
            value = (
                colour if index < 3 * count else other if len(buffer) - index <= 3 * others else 0
            )
            buffer[index] = (value >> 8 & 255) * brightness >> 8
            buffer[index + 1] = (value >> 16) * brightness >> 8
            buffer[index + 2] = (value & 255) * brightness >> 8
        if self.pin:
            neopixel_write(self.pin, buffer)


class Clock:
    """Sixty ticks a second."""

    def __init__(self) -> None:
        self.since = supervisor.ticks_ms()
        # How far behind we are, in thirds of a millisecond, of which a tick has fifty.
        self.late = 0
        # How long the last frame worked before it slept.
        self.busy_ms = 0

    def wait(self) -> int:
        """Sleeps until the next tick is due, and says how many are: one, unless we are late."""
        late = self.late - _TICK
        self.busy_ms = busy = (supervisor.ticks_ms() - self.since) & _MASK
        wait = -late - 3 * busy if busy < _TICK else 0
        time.sleep((wait + 2) // 3 / 1000 if wait > 0 else 0)
        now = supervisor.ticks_ms()
        interval = (now - self.since) & _MASK
        self.since = now
        late = late + 3 * interval if interval < _MOST_MS else 0
        ticks = late // _TICK if late > 0 else 0
        self.late = late - ticks * _TICK
        return 1 + ticks
