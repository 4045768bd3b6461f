from game.view.sound import Sound

# Steps, wave, then pitch, ticks and volume.
SHORT = bytes((1, 0, 60, 2, 5))
LONG = bytes((3, 1, 70, 1, 9, 0, 2, 6, 72, 1, 3))


class Speaker:
    def __init__(self):
        self.heard = []
        self.now = 0

    def tone(self, voice, wave, pitch, volume):
        self.heard.append((self.now, voice, pitch))


def sound_and_speaker():
    speaker = Speaker()
    return Sound(speaker, SHORT + LONG, {"short": 0, "long": len(SHORT)}), speaker


def run(sound, speaker, ticks):
    for _ in range(ticks):
        sound.tick()
        speaker.now += 1
    return speaker.heard


def test_each_step_lasts_its_ticks_and_then_the_voice_rests():
    sound, speaker = sound_and_speaker()
    sound.play("long")
    assert run(sound, speaker, 9) == [(0, 2, 70), (1, 2, 0), (3, 2, 72), (4, 2, 0)]


def test_a_short_effect_does_not_cut_off_long_ones():
    sound, speaker = sound_and_speaker()
    for name in ("long", "long", "short"):
        sound.play(name)
    assert run(sound, speaker, 1) == [(0, 2, 70), (0, 3, 70)]


def test_a_tune_loops_until_hushed():
    sound, speaker = sound_and_speaker()
    sound.play_tune(SHORT + SHORT, 0, True)
    assert [now for now, voice, pitch in run(sound, speaker, 5) if voice and pitch] == [0, 2, 4]
    sound.hush()
    assert not any(pitch for now, _, pitch in run(sound, speaker, 9) if now >= 5)
