"""A few voices, each of which holds one tone. On a board with no speaker they are silent."""

from __future__ import annotations

from array import array
from typing import TYPE_CHECKING

import board

from handheld.pins import output_pin

if TYPE_CHECKING:
    from audioio import AudioOut
    from microcontroller import Pin
    from synthio import Note

    from handheld.profiles import Profile

VOICES = 4
# Each volume level has a gain, which is what one of a tone's nine steps of volume is worth.
_GAINS = (0, 0.008, 0.018, 0.035, 0.06, 0.1)
# The firmware mixes 256 samples at a time. At this rate they outlast a collection, which stops it.
_SAMPLE_RATE = 9600
_RELEASE_SECONDS = 0.02
_OCTAVE = 12
_PEAK = 32000
_WAVE_SAMPLES = 16
_NOISE_SAMPLES = 256


class Speaker:
    def __init__(self, profile: Profile) -> None:
        self._gain: float = 0
        self._pauses = 0
        self._amplifier = output_pin("SPEAKER_ENABLE")
        self._output: AudioOut | None = None
        self._notes: list[Note] = []
        if hasattr(board, "SPEAKER"):
            self._open(getattr(board, profile.right_ear_pin) if profile.right_ear_pin else None)

    def set_level(self, level: int) -> None:
        """Sets the volume level, from 0, which is silent, to 5."""
        self._gain = _GAINS[level]
        if self._amplifier:
            self._amplifier.value = level > 0

    def pause(self) -> None:
        """Stops the output while the board is too busy to mix, as the last sound would buzz."""
        self._pauses += 1
        if self._output:
            self._output.pause()

    def resume(self) -> None:
        """Call once for each `pause`."""
        self._pauses -= 1
        if self._output and not self._pauses:
            self._output.resume()

    def tone(self, voice: int, wave: int, pitch: int, volume: int) -> None:
        """Waves 0 to 3 are square, saw, triangle and noise.

        `pitch` is a MIDI note, or 0 to stop.
        """
        if not self._notes:
            return
        note = self._notes[voice]
        if pitch and self._gain:
            note.waveform = self._waves[wave]
            note.frequency = self._lowest_octave[pitch % _OCTAVE] * (1 << pitch // _OCTAVE)
            note.amplitude = volume * self._gain
            self._synthesizer.press(note)
        else:
            self._synthesizer.release(note)

    def _open(self, right_ear: Pin | None) -> None:
        """synthio goes straight into AudioOut: audiomixer is near silent on 10.0 to 10.2."""
        # The imports are here because firmware for a board with no speaker may lack the modules.
        from audioio import AudioOut
        from synthio import Envelope, Note, Synthesizer, midi_to_hz

        # These frequencies are kept, since working one out takes as long as the rest of `tone`.
        self._lowest_octave = [midi_to_hz(pitch) for pitch in range(_OCTAVE)]
        self._waves = make_waves()
        self._notes = [Note(frequency=440) for _ in range(VOICES)]
        self._synthesizer = Synthesizer(
            sample_rate=_SAMPLE_RATE,
            channel_count=2 if right_ear else 1,
            envelope=Envelope(
                attack_time=0, decay_time=0, release_time=_RELEASE_SECONDS, sustain_level=1
            ),
        )
        self._output = AudioOut(board.SPEAKER, right_channel=right_ear)
        self._output.play(self._synthesizer)  # type: ignore[arg-type]


def make_waves() -> tuple[array[int], ...]:
    """Returns the samples of a square, a saw, a triangle and noise."""
    noise = array("h", bytes(2 * _NOISE_SAMPLES))
    state = 1
    for index in range(_NOISE_SAMPLES):
        # This is Lehmer's random number generator, which covers 1 to 65,536.
        state = state * 75 % 65537
        noise[index] = (state - 32768) * 15 // 16
    steps = range(_WAVE_SAMPLES)
    last = _WAVE_SAMPLES - 1
    half = _WAVE_SAMPLES // 2
    quarter = _WAVE_SAMPLES // 4
    return (
        array("h", [_PEAK if step < half else -_PEAK for step in steps]),
        array("h", [_PEAK * (2 * step - last) // last for step in steps]),
        array("h", [_PEAK * (abs(step - half) - quarter) // quarter for step in steps]),
        noise,
    )
