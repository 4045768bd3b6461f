from array import array
from itertools import pairwise

import pygame
import pytest

from sim.frontend.synthesis import SAMPLE_RATE, render
from sim.window.sound import Sound

TONE = """
import audioio, board, digitalio, synthio, time
amplifier = digitalio.DigitalInOut(board.SPEAKER_ENABLE)
amplifier.switch_to_output({enabled})
synthesizer = synthio.Synthesizer()
audioio.AudioOut(board.SPEAKER).play(synthesizer)
envelope = synthio.Envelope(attack_time=0, release_time=0.1, sustain_level=1)
notes = [synthio.Note(220, bend=1, envelope=envelope) for _ in range({notes})]
synthesizer.press(notes)
time.sleep(0)
synthesizer.release(notes)
time.sleep(0)
"""


@pytest.fixture
def sounding(program):
    def start(enabled=True, notes=1):
        machine = program(TONE.format(enabled=enabled, notes=notes))
        machine.run()
        return machine

    return start


def samples(machine, count):
    return array("h", render(machine.hardware.speaker, count))


def test_a_note_has_its_pitch_and_bend(sounding):
    second = samples(sounding(), SAMPLE_RATE)
    assert sum(a < 0 < b for a, b in pairwise(second)) == 440


def test_a_released_note_fades_out(sounding):
    machine = sounding()
    held = max(samples(machine, 300))
    machine.run()
    peaks = [max(samples(machine, 300)) for _ in range(4)]
    assert held > peaks[0] > peaks[1] > peaks[2] > peaks[3] == 0


def test_a_loud_chord_is_clipped(sounding):
    assert max(samples(sounding(notes=12), 300)) == 32767


def test_the_amplifier_must_be_on(sounding):
    assert not any(samples(sounding(enabled=False), 300))


def test_samples_reach_the_device(sounding, unseen_display, monkeypatch):
    chunks, make = [], pygame.mixer.Sound
    monkeypatch.setattr(pygame.mixer, "Sound", lambda buffer: chunks.append(buffer) or make(buffer))
    sound, speaker = Sound(), sounding().hardware.speaker
    for _ in range(4):
        sound.play_tick(speaker)
    assert chunks[0] == samples(sounding(), len(chunks[0]) // 2).tobytes()


def test_no_sound_device_is_no_error(sounding, unseen_display, monkeypatch, capfd):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    Sound().play_tick(sounding().hardware.speaker)
    assert capfd.readouterr().err == "No sound device was found, so the game is silent.\n"
