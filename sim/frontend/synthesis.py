"""Makes samples from the notes that the game holds, as the firmware's synthio does."""

from array import array
from operator import add

from sim.firmware.synthio import Envelope, Speaker, Stage, Voice

SAMPLE_RATE = 11025
_SQUARE = (-32768, 32767)
_PLAIN = Envelope(attack_time=0, decay_time=0, release_time=0, sustain_level=1)
# The firmware plays a note of full amplitude at half scale.
_GAIN = 0.5
_MAX_SAMPLE = 32767
_PHASE_BITS = 16
_MAX_BEND_OCTAVES = 12


def render(speaker: Speaker, count: int) -> bytes:
    """Returns the next `count` samples, signed and 16 bits each."""
    synthesizer = speaker.source
    if synthesizer is None or not synthesizer.voices:
        return bytes(2 * count)
    mix = [0.0] * count
    for key, voice in list(synthesizer.voices.items()):
        note = voice.note
        _advance_envelope(
            voice, note.envelope or synthesizer.envelope or _PLAIN, count / SAMPLE_RATE
        )
        if not voice.level:
            del synthesizer.voices[key]
            continue
        wave = note.waveform or synthesizer.waveform or _SQUARE
        period = len(wave) << _PHASE_BITS
        hertz = note.frequency * 2 ** min(note.bend, _MAX_BEND_OCTAVES)
        step = max(1, round(hertz * period / SAMPLE_RATE))
        end = voice.phase + step * count
        gain = _GAIN * voice.level * max(-1, min(1, note.amplitude)) * speaker.is_on
        samples = [wave[at % period >> _PHASE_BITS] * gain for at in range(voice.phase, end, step)]
        mix = list(map(add, mix, samples))
        voice.phase = end % period
    if max(mix) > _MAX_SAMPLE or min(mix) < -_MAX_SAMPLE:
        mix = [max(-_MAX_SAMPLE, min(_MAX_SAMPLE, sample)) for sample in mix]
    return array("h", map(int, mix)).tobytes()


def _advance_envelope(voice: Voice, envelope: Envelope, seconds: float) -> None:
    """Moves the voice's level along its envelope."""
    peak = envelope.attack_level
    sustained = peak * envelope.sustain_level

    def change(span: float, duration: float) -> float:
        return span * seconds / duration if duration else 1.0

    if voice.stage is Stage.ATTACK:
        voice.level = min(peak, voice.level + change(peak, envelope.attack_time))
        if voice.level == peak:
            voice.stage = Stage.DECAY
    elif voice.stage is Stage.DECAY:
        voice.level = max(sustained, voice.level - change(peak - sustained, envelope.decay_time))
    else:
        voice.level = max(0.0, voice.level - change(sustained or peak, envelope.release_time))
