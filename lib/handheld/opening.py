"""Claims the pins. It is apart from the parts so that its heap can be given back."""

from __future__ import annotations

from array import array

import analogio
import audioio
import board
import digitalio
import keypad
import synthio
from micropython import const

from handheld import Handheld
from handheld.keys import Buttons
from handheld.parts import Clock, Lights, Speaker
from handheld.profiles import Profile

# Just under a tick. Each scan takes 0.13 ms.
_SCAN_SECONDS = 0.015
_VOICES = const(4)
_PEAK = const(32000)


def open_handheld(profile: Profile) -> Handheld:
    handheld = Handheld()
    handheld.display = board.DISPLAY
    handheld.display.auto_refresh = False
    keys = keypad.ShiftRegisterKeys(
        clock=board.BUTTON_CLOCK,
        data=board.BUTTON_OUT,
        latch=board.BUTTON_LATCH,
        key_count=profile.keys,
        value_when_pressed=True,
        interval=_SCAN_SECONDS,
        max_events=32,
    )
    stick = [analogio.AnalogIn(getattr(board, pin)) for pin in profile.stick]
    handheld.buttons = Buttons(keys, keypad.Event(), stick)
    handheld.lights = Lights(_open("NEOPIXEL"), profile.lights)
    handheld.speaker = _open_speaker()
    handheld.clock = Clock()
    return handheld


def _open(name: str) -> digitalio.DigitalInOut | None:
    if not hasattr(board, name):
        return None
    pin = digitalio.DigitalInOut(getattr(board, name))
    pin.switch_to_output()
    return pin


def _open_speaker() -> Speaker:
    """synthio goes straight into AudioOut: audiomixer is near silent on 10.0 to 10.2."""
    envelope = synthio.Envelope(attack_time=0, decay_time=0, release_time=0.02, sustain_level=1)
    synthesizer = synthio.Synthesizer(sample_rate=11025, envelope=envelope)
    output = None
    if hasattr(board, "SPEAKER"):
        output = audioio.AudioOut(board.SPEAKER)
        output.play(synthesizer)  # type: ignore[arg-type]
    notes = [synthio.Note(frequency=440) for _ in range(_VOICES)]
    return Speaker(output, _open("SPEAKER_ENABLE"), synthesizer, notes, waves())


def waves() -> tuple[array[int], ...]:
    """Square, saw, triangle and noise."""
    sample = array("h", bytes(512))
    state = 1
    for index in range(len(sample)):
        state = state * 75 % 65537
        sample[index] = (state - 32768) * 15 // 16
    return (
        array("h", [_PEAK if step < 8 else -_PEAK for step in range(16)]),
        array("h", [_PEAK * (2 * step - 15) // 15 for step in range(16)]),
        array("h", [_PEAK * (abs(step - 8) - 4) // 4 for step in range(16)]),
        sample,
    )
