"""A few voices, each of which holds one tone."""

from __future__ import annotations

from micropython import const
from synthio import midi_to_hz

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from array import array

    from audioio import AudioOut
    from digitalio import DigitalInOut
    from synthio import Note, Synthesizer

# For each setting, what one of a sound's nine steps of volume is worth.
_GAINS = (0, 0.008, 0.018, 0.035, 0.06, 0.1)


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
