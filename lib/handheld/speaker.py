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
        self._output = output
        self._amplifier = amplifier
        self._synthesizer = synthesizer
        self._notes = notes
        self._waves = waves
        self._gain: float = 0

    def set_level(self, level: int) -> None:
        """From 0, which is silent, to 5."""
        self._gain = _GAINS[level]
        if self._amplifier:
            self._amplifier.value = level > 0

    def tone(self, voice: int, wave: int, pitch: int, volume: int) -> None:
        """`pitch` is a MIDI note, or 0 for silence."""
        note = self._notes[voice]
        if pitch and self._gain:
            note.waveform = self._waves[wave]
            note.frequency = midi_to_hz(pitch)
            note.amplitude = volume * self._gain
            self._synthesizer.press(note)
        else:
            self._synthesizer.release(note)
