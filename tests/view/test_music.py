"""The game's own tunes, as they reach the speaker."""

import pytest

from game.view.music import TUNES, Music
from sim.packing.own_pack import own_pack

SECOND = 60
NOISE = 3


class Recorder:
    def __init__(self):
        self.ticks = []

    def tone(self, voice, wave, pitch, volume):
        if pitch:
            self.ticks[-1] += ((voice, wave, pitch, volume),)


def recording(name, ticks):
    """The notes that begin in each tick, as voice, wave, pitch and volume."""
    recorder = Recorder()
    music = Music(recorder, own_pack())
    music.choose(name)
    for _ in range(ticks):
        recorder.ticks.append(())
        music.tick()
    return recorder.ticks


@pytest.mark.parametrize("name", TUNES)
def test_a_tune_lasts_40_seconds_before_it_repeats(name):
    ticks = recording(name, 120 * SECOND)
    assert next(n for n in range(1, len(ticks)) if ticks[n:] == ticks[:-n]) >= 40 * SECOND


@pytest.mark.parametrize("name", TUNES)
def test_a_tune_is_quieter_than_an_effect_and_within_a_small_speakers_range(name):
    notes = [note for tick in recording(name, 60 * SECOND) for note in tick]
    assert max(volume for _, _, _, volume in notes) < 6
    assert all(45 <= pitch <= 93 for _, wave, pitch, _ in notes if wave != NOISE)
