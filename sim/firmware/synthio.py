"""`synthio` and `audioio`. They keep the notes; `sim.frontend.synthesis` makes them audible."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import KW_ONLY, dataclass
from enum import Enum

from sim.firmware.checks import real, within
from sim.firmware.pins import Pin, PinUser

_MAX_VOICES = 12
_MAX_WAVEFORM = 16384
_NOTE_RANGES = {"frequency": (0, 32767)} | dict.fromkeys(
    ("amplitude", "bend", "panning"), (-math.inf, math.inf)
)

Stage = Enum("Stage", "ATTACK DECAY RELEASE")


def midi_to_hz(note: float, /) -> float:
    return 440 * math.pow(2, (note - 69) / 12)


def _check_waveform(waveform: Sequence[int] | None) -> None:
    if waveform is not None:
        view = memoryview(waveform)  # type: ignore[arg-type]
        if view.format != "h":
            raise ValueError("waveform must be array of type 'h'")
        within(len(view), 2, _MAX_WAVEFORM, "waveform length")


@dataclass(frozen=True, kw_only=True)
class Envelope:
    attack_time: float = 0.1
    decay_time: float = 0.05
    release_time: float = 0.2
    attack_level: float = 1.0
    sustain_level: float = 0.8

    def __post_init__(self) -> None:
        for name, value in vars(self).items():
            real(value, 0, 1 if name.endswith("level") else math.inf, name)


@dataclass(eq=False, slots=True)
class Note:
    frequency: float
    _: KW_ONLY
    panning: float = 0.0
    waveform: Sequence[int] | None = None
    envelope: Envelope | None = None
    amplitude: float = 1.0
    bend: float = 0.0

    def __setattr__(self, name: str, value: object) -> None:
        if name in _NOTE_RANGES:
            low, high = _NOTE_RANGES[name]
            value = real(value, low, high, name)
        elif name == "waveform":
            _check_waveform(value)  # type: ignore[arg-type]
        elif name == "envelope" and not isinstance(value, Envelope | None):
            raise TypeError("envelope must be of type Envelope")
        object.__setattr__(self, name, value)


@dataclass
class Voice:
    """A note that is sounding."""

    note: Note
    stage: Stage = Stage.ATTACK
    level: float = 0.0
    phase: int = 0


Notes = Note | int | Iterable[Note | int]


def _each(notes: Notes) -> Iterable[Note | int]:
    return (notes,) if isinstance(notes, (Note, int)) else notes


class Synthesizer:
    max_polyphony = _MAX_VOICES

    def __init__(
        self,
        *,
        sample_rate: int = 11025,
        channel_count: int = 1,
        waveform: Sequence[int] | None = None,
        envelope: Envelope | None = None,
    ) -> None:
        self.channel_count = within(channel_count, 1, 2, "channel_count")
        _check_waveform(waveform)
        self.sample_rate = within(sample_rate, 1, 350_000, "sample_rate")
        self.envelope = envelope
        self.waveform = waveform
        self.voices: dict[Note | int, Voice] = {}
        self.presses = 0

    def press(self, notes: Notes, /) -> None:
        for key in _each(notes):
            note = key if isinstance(key, Note) else Note(midi_to_hz(within(key, 0, 127, "note")))
            self.presses += 1
            if key in self.voices:
                self.voices[key].stage = Stage.ATTACK
            elif len(self.voices) < _MAX_VOICES or self._drop_a_fading_voice():
                self.voices[key] = Voice(note)

    def release(self, notes: Notes, /) -> None:
        for key in _each(notes):
            if key in self.voices:
                self.voices[key].stage = Stage.RELEASE

    def release_all(self) -> None:
        self.release(self.voices)

    def release_all_then_press(self, notes: Notes, /) -> None:
        self.release_all()
        self.press(notes)

    def change(self, release: Notes = (), press: Notes = ()) -> None:
        self.release(release)
        self.press(press)

    release_then_press = change

    @property
    def pressed(self) -> tuple[Note | int, ...]:
        return tuple(key for key, voice in self.voices.items() if voice.stage is not Stage.RELEASE)

    def deinit(self) -> None:
        self.voices.clear()

    def _drop_a_fading_voice(self) -> bool:
        fading = [key for key, voice in self.voices.items() if voice.stage is Stage.RELEASE]
        if fading:
            del self.voices[min(fading, key=lambda key: self.voices[key].level)]
        return bool(fading)


class Speaker:
    """What is being fed to the amplifier."""

    def __init__(self, enable: Pin) -> None:
        self.source: Synthesizer | None = None
        # This is how many of the headphones' two sides the source reaches.
        self.channels = 1
        self.paused = False
        self._enable = enable

    @property
    def is_on(self) -> bool:
        return self._enable.high and not self.paused


class AudioOut(PinUser):
    def __init__(
        self,
        speaker: Speaker,
        /,
        left_channel: Pin,
        *,
        right_channel: Pin | None = None,
        quiescent_value: int = 0x8000,
    ) -> None:
        if isinstance(left_channel, Pin) and left_channel.name != "A0":
            raise ValueError("Invalid left_channel pin")
        if isinstance(right_channel, Pin) and right_channel.name != "A1":
            raise ValueError("Invalid right_channel pin")
        super().__init__(left_channel, *([] if right_channel is None else [right_channel]))
        self._speaker = speaker

    def play(self, sample: Synthesizer, *, loop: bool = False) -> None:
        self._check_alive()
        if not isinstance(sample, Synthesizer):
            raise TypeError("The simulator plays only a synthio.Synthesizer")
        self._speaker.source = sample
        self._speaker.paused = False
        self._speaker.channels = min(len(self._pins), sample.channel_count)

    def pause(self) -> None:
        if not self.playing:
            raise RuntimeError("Not playing")
        self._speaker.paused = True

    def resume(self) -> None:
        self._speaker.paused = False

    def stop(self) -> None:
        self._speaker.source = None

    @property
    def playing(self) -> bool:
        return self._speaker.source is not None

    def deinit(self) -> None:
        self.stop()
        super().deinit()
