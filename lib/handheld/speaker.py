"""A few voices of synthio, straight into AudioOut: audiomixer is near silent on 10.0 to 10.2."""

from __future__ import annotations

from array import array

import audioio
import board
import digitalio
import synthio
from micropython import const

VOICES = const(4)
WAVES = ("square", "saw", "triangle", "noise")
_PEAK = const(32000)
# For each setting, what one of a sound's nine steps of volume is worth.
_GAINS = (0, 0.008, 0.018, 0.035, 0.06, 0.1)


class Speaker:
    def __init__(self) -> None:
        self._waves = _waves()
        sharp = synthio.Envelope(attack_time=0, decay_time=0, release_time=0.02, sustain_level=1)
        self._synthesizer = synthio.Synthesizer(sample_rate=11025, envelope=sharp)
        self._notes = [synthio.Note(frequency=440) for _ in range(VOICES)]
        self._gain: float = 0
        self._amplifier = None
        if hasattr(board, "SPEAKER"):
            self._out = audioio.AudioOut(board.SPEAKER)
            self._out.play(self._synthesizer)  # type: ignore[arg-type]
        if hasattr(board, "SPEAKER_ENABLE"):
            self._amplifier = digitalio.DigitalInOut(board.SPEAKER_ENABLE)
            self._amplifier.switch_to_output()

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
            note.frequency = synthio.midi_to_hz(pitch)
            note.amplitude = volume * self._gain
            self._synthesizer.press(note)
        else:
            self._synthesizer.release(note)


def _waves() -> tuple[array[int], ...]:
    noise = array("h", bytes(512))
    state = 1
    for index in range(len(noise)):
        state = state * 75 % 65537
        noise[index] = (state - 32768) * 15 // 16
    return (
        array("h", [_PEAK if step < 8 else -_PEAK for step in range(16)]),
        array("h", [_PEAK * (2 * step - 15) // 15 for step in range(16)]),
        array("h", [_PEAK * (abs(step - 8) - 4) // 4 for step in range(16)]),
        noise,
    )
