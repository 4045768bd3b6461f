"""Reads the sound files: see docs/art.md."""

from game.view.assets import AssetError, lines_of
from handheld.speaker import WAVES

_USUAL_VOLUME = b"6"


def read_scores(name: str) -> dict[str, bytes]:
    """Each sound in a file: its wave's number, then a pitch, ticks and volume for each step."""
    scores: dict[str, bytes] = {}
    try:
        for line in lines_of("sounds/" + name):
            words = line.split()
            sound = str(words[0], "utf-8")
            score = bytearray(scores.get(sound) or (WAVES.index(str(words[1], "utf-8")),))
            for step in words[2:]:
                pitch, ticks, volume = (step.split(b":") + [_USUAL_VOLUME])[:3]
                score.extend(bytes((int(pitch), int(ticks), int(volume))))
            scores[sound] = bytes(score)
    except (OSError, ValueError, IndexError):
        raise AssetError("sounds/" + name)
    return scores


def read_tune(name: str) -> tuple[bytes, bytes]:
    scores = read_scores(name)
    if "lead" not in scores or "bass" not in scores:
        raise AssetError("sounds/" + name)
    return scores["lead"], scores["bass"]
