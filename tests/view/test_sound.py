import pytest

WIN, SHORT, LONG = 0, 1, 2
# A bar lasts 12 ticks. The lead is pitches 72 and 73, and the bass 48.
TUNE = "ticks 3\nrows 4\nvoice saw 2 legato\nup C5:2 C#5:1 -:1\nvoice saw 4 staccato\nlow C3:4\n"
FILES = {
    "game/assets/cues.py": "WIN = 0\nSHORT = 1\nLONG = 2",
    "game/assets/sounds/effects.txt": "short square 60:2\nlong saw 70:1 0:2 72:1",
    "game/assets/sounds/music/yard.txt": TUNE + "play up/low up+2/low",
    "game/assets/sounds/music/menu.txt": TUNE + "play" + "".join(f" up+{n}/low" for n in range(8)),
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


def lead(heard):
    return [(now, pitch) for now, voice, pitch in heard if voice == 0 and pitch]


def test_a_tune_plays_its_bars_in_order_and_round_again_under_the_effects(sound, speaker):
    sound.set_tune("yard")
    sound.play(SHORT)
    heard = run(sound, speaker, 25)
    assert lead(heard) == [(0, 72), (6, 73), (12, 74), (18, 75), (24, 72)] and (0, 2, 60) in heard
    # A legato note ends just before the next, and a staccato note half way.
    assert (4, 0, 0) in heard and (6, 1, 0) in heard


def test_a_tune_that_is_stopped_falls_silent_and_later_takes_up_its_bar(sound, speaker):
    sound.set_tune("yard")
    run(sound, speaker, 15)
    sound.set_tune("")
    assert run(sound, speaker, 30) == [(0, 0, 0), (0, 1, 0)]
    sound.set_tune("yard")
    assert lead(run(sound, speaker, 7)) == [(0, 74), (6, 75)]


def test_a_tune_that_is_asked_for_again_does_not_start_again(sound, speaker):
    sound.set_tune("yard")
    run(sound, speaker, 2)
    sound.set_tune("yard")
    assert lead(run(sound, speaker, 5)) == [(4, 73)]


@pytest.mark.parametrize(("bars", "pitch"), [(1, 76), (4, 76), (6, 72)])
def test_a_tune_that_gave_way_to_another_comes_back_with_its_next_phrase(
    sound, speaker, bars, pitch
):
    sound.set_tune("menu")
    run(sound, speaker, 12 * bars + 5)
    sound.set_tune("yard")
    assert lead(run(sound, speaker, 15))[0] == (0, 72)
    sound.set_tune("menu")
    assert lead(run(sound, speaker, 1)) == [(0, pitch)]


def test_the_tune_waits_for_a_jingle_and_then_takes_up_its_bar(sound, speaker):
    sound.set_tune("yard")
    run(sound, speaker, 15)
    sound.play(WIN)
    assert lead(run(sound, speaker, 25)) == [(0, 81), (3, 82), (24, 74)]


def test_a_jingle_plays_to_its_end_when_the_music_is_stopped(sound, speaker):
    sound.set_tune("yard")
    sound.play(WIN)
    run(sound, speaker, 1)
    sound.set_tune("")
    assert lead(run(sound, speaker, 40)) == [(2, 82)]
