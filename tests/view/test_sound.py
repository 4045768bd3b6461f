import pytest

WIN, SHORT, LONG = 0, 1, 2
FILES = {
    "game/assets/cues.py": "WIN = 0\nSHORT = 1\nLONG = 2",
    "game/assets/sounds/effects.txt": "short square 60:2\nlong saw 70:1 0:2 72:1",
    "game/assets/sounds/music/a.txt": "lead saw 80:2\nbass saw 40:2",
    "game/assets/sounds/win.txt": "lead saw 81:3 82:1\nbass saw 41:4",
    "code.py": "",
}


class Speaker:
    def __init__(self):
        self.heard = []
        self.now = 0

    def tone(self, voice, wave, pitch, volume):
        self.heard.append((self.now, voice, pitch))


@pytest.fixture
def speaker():
    return Speaker()


@pytest.fixture
def sound(handheld, speaker):
    machine = handheld(files=FILES)
    return machine.load("game.view.sound").Sound(speaker, machine.load("game.assets.pack").Pack())


def run(sound, speaker, ticks):
    """What is heard meanwhile, as tick, voice and pitch."""
    speaker.heard = []
    for speaker.now in range(ticks):
        sound.tick()
    return speaker.heard


def test_each_step_lasts_its_ticks_and_then_the_voice_rests(sound, speaker):
    sound.play(LONG)
    assert run(sound, speaker, 9) == [(0, 2, 70), (1, 2, 0), (3, 2, 72), (4, 2, 0)]


@pytest.mark.parametrize(("urgent", "pitch"), [(False, 70), (True, 60)])
def test_a_short_effect_cuts_off_a_long_one_only_if_it_is_urgent(sound, speaker, urgent, pitch):
    sound.play(LONG)
    sound.play(LONG)
    sound.play(SHORT, urgent)
    assert run(sound, speaker, 1) == [(0, 2, pitch), (0, 3, 70)]


def test_a_tune_loops_under_the_effects_until_it_is_stopped(sound, speaker):
    sound.loop_tune("music/a")
    sound.play(SHORT)
    heard = run(sound, speaker, 5)
    assert [now for now, _, pitch in heard if pitch == 80] == [0, 2, 4] and (0, 2, 60) in heard
    sound.stop_tune()
    assert run(sound, speaker, 9) == [(0, 0, 0), (0, 1, 0)]


def test_a_tune_that_is_asked_for_again_does_not_start_again(sound, speaker):
    sound.loop_tune("music/a")
    run(sound, speaker, 1)
    sound.loop_tune("music/a")
    assert not run(sound, speaker, 1)


def test_a_jingle_replaces_the_tune_and_plays_to_its_end(sound, speaker):
    sound.loop_tune("music/a")
    sound.play(WIN)
    sound.stop_tune()
    assert [pitch for _, _, pitch in run(sound, speaker, 9) if pitch] == [81, 41, 82]
