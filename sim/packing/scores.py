"""Reads a sound file's text, and lays it out for the game: see docs/art.md."""

import re
from collections.abc import Collection, Mapping
from itertools import accumulate

from game.assets.layouts import CUE_START_BYTES, SCORE_HEAD_BYTES, STEP_BYTES
from sim.errors import UserError
from sim.packing.asset_text import AssetText

WAVES = ("square", "saw", "triangle", "noise")
MIN_PITCH = 24
MAX_PITCH = 100
_MAX_TICKS = 60
MAX_VOLUME = 9
_DEFAULT_VOLUME = "6"
_MAX_STEPS = 96
_MAX_NAME = 32
_JINGLE_VOICES = ("lead", "bass")
_CUE = re.compile(r"(?m)^(\w+) *= *(\d+)")


def read_scores(text: AssetText) -> dict[str, bytes]:
    """Returns each sound in a file. Raises UserError, with the file and the line."""
    scores: dict[str, bytearray] = {}
    for name, *words in text:
        if len(words) < 2 or words[0].lower() not in WAVES:
            raise text.error(f"a sound is a name, one of {', '.join(WAVES)}, and its steps")
        if len(name) > _MAX_NAME:
            raise text.error(f"a sound's name has at most {_MAX_NAME} letters")
        wave = WAVES.index(words[0].lower())
        score = scores.setdefault(name, bytearray([0, wave]))
        if score[1] != wave:
            raise text.error(f"{name!r} began as {WAVES[score[1]]}, and a sound has one wave")
        if score[0] + len(words) - 1 > _MAX_STEPS:
            raise text.error(f"{name!r} has over {_MAX_STEPS} steps")
        for step in words[1:]:
            score += _step(text, step)
            score[0] += 1
    return {name: bytes(score) for name, score in scores.items()}


def read_jingle(text: AssetText) -> bytes:
    scores = read_scores(text)
    if scores.keys() != set(_JINGLE_VOICES):
        raise text.error("a jingle has two voices, lead and bass")
    lead, bass = (
        sum(scores[voice][SCORE_HEAD_BYTES + 1 :: STEP_BYTES]) for voice in _JINGLE_VOICES
    )
    if lead != bass:
        raise text.error(f"the lead lasts {lead} ticks and the bass {bass}; they must be the same")
    return b"".join(scores[voice] for voice in _JINGLE_VOICES)


def read_cues(source: bytes, path: str) -> dict[str, int]:
    """Reads each sound's number from the text of cues.py, which may be newer than its import."""
    numbers: dict[str, int] = {}
    for name, digits in _CUE.findall(source.decode("utf-8-sig", "replace")):
        if int(digits) != len(numbers):
            raise UserError(f"{path}: {name} must be {len(numbers)}, the next number")
        numbers[name.lower()] = int(digits)
    return numbers


def pack_cues(
    names: Collection[str], effects: Mapping[str, bytes], jingles: Mapping[str, bytes]
) -> bytes:
    sounds = {name: bytes([1]) + score for name, score in effects.items()}
    sounds |= {name: bytes([len(_JINGLE_VOICES)]) + scores for name, scores in jingles.items()}
    parts = [sounds[name] for name in names]
    starts = accumulate(map(len, parts), initial=CUE_START_BYTES * len(parts))
    table = [start.to_bytes(CUE_START_BYTES, "big") for start in starts]
    return b"".join(table[:-1] + parts)


def _step(text: AssetText, step: str) -> bytes:
    parts = step.split(":")
    if len(parts) not in (2, 3):
        raise text.error(f"{step[:20]!r} is not a step; write PITCH:TICKS or PITCH:TICKS:VOLUME")
    pitch, ticks, volume = [*parts, _DEFAULT_VOLUME][:3]
    return bytes(
        [
            0 if pitch == "0" else text.number(pitch, MIN_PITCH, MAX_PITCH, "a pitch"),
            text.number(ticks, 1, _MAX_TICKS, "a step's ticks"),
            text.number(volume, 1, MAX_VOLUME, "a volume"),
        ]
    )
