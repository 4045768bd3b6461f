"""The speaker's few voices, each of which holds one tone, and the row of NeoPixels."""

from __future__ import annotations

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


class Speaker:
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
