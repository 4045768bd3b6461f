"""Reads a sound file's text, and lays it out for the game: see docs/art.md."""

from collections.abc import Mapping

from game.assets.layouts import SCORE_HEAD_BYTES, STEP_BYTES
from sim.build.asset_text import AssetText

_WAVES = ("square", "saw", "triangle", "noise")
_LOWEST_PITCH = 24
_HIGHEST_PITCH = 100
_LONGEST_TICKS = 60
_LOUDEST = 9
_USUAL_VOLUME = "6"
_MOST_STEPS = 96
_LONGEST_NAME = 32
_TUNE_VOICES = ("lead", "bass")


def read_scores(text: AssetText) -> dict[str, bytes]:
    """Each sound in a file. Raises UserError, with the file and the line."""
    scores: dict[str, bytearray] = {}
    for name, *words in text:
        if len(words) < 2 or words[0].lower() not in _WAVES:
            raise text.error(f"a sound is a name, one of {', '.join(_WAVES)}, and its steps")
        if len(name) > _LONGEST_NAME:
            raise text.error(f"a sound's name has at most {_LONGEST_NAME} letters")
        wave = _WAVES.index(words[0].lower())
        score = scores.setdefault(name, bytearray([0, wave]))
        if score[1] != wave:
            raise text.error(f"{name!r} began as {_WAVES[score[1]]}, and a sound has one wave")
        if score[0] + len(words) - 1 > _MOST_STEPS:
            raise text.error(f"{name!r} has over {_MOST_STEPS} steps")
        for step in words[1:]:
            score += _step(text, step)
            score[0] += 1
    return {name: bytes(score) for name, score in scores.items()}


def read_tune(text: AssetText) -> bytes:
    scores = read_scores(text)
    if scores.keys() != set(_TUNE_VOICES):
        raise text.error("a tune has two voices, lead and bass")
    lead, bass = (sum(scores[voice][SCORE_HEAD_BYTES + 1 :: STEP_BYTES]) for voice in _TUNE_VOICES)
    if lead != bass:
        raise text.error(f"the lead lasts {lead} ticks and the bass {bass}; they must be the same")
    return b"".join(scores[voice] for voice in _TUNE_VOICES)


def pack_effects(effects: Mapping[str, bytes], jingles: Mapping[str, bytes]) -> bytes:
    return b"".join(
        bytes([len(name.encode())]) + name.encode() + bytes([voices]) + scores
        for voices, sounds in ((1, effects), (len(_TUNE_VOICES), jingles))
        for name, scores in sorted(sounds.items())
    )


def _step(text: AssetText, step: str) -> bytes:
    parts = step.split(":")
    if len(parts) not in (2, 3):
        raise text.error(f"{step[:20]!r} is not a step; write PITCH:TICKS or PITCH:TICKS:VOLUME")
    pitch, ticks, volume = [*parts, _USUAL_VOLUME][:3]
    return bytes(
        [
            0 if pitch == "0" else text.number(pitch, _LOWEST_PITCH, _HIGHEST_PITCH, "a pitch"),
            text.number(ticks, 1, _LONGEST_TICKS, "a step's ticks"),
            text.number(volume, 1, _LOUDEST, "a volume"),
        ]
    )
