"""Reads the sound files: see docs/art.md."""

from game.view.art import asset_lines, damaged

_WAVES = (b"square", b"saw", b"triangle", b"noise")
# The sound of each of `events`, and of each kind of shot.
_EVENTS = (
    "shot bounce clash hit blast blast crumble crate pickup "
    "hit burst charge mine empty target alarm"
)
SHOTS = "shot frag laser frag gatling homing steered ray frag"
# The sounds that are asked for by name.
_NAMES = "shield ready go point move choose back refuse win lose star"


def read_scores(name: str) -> dict[str, bytes]:
    """Each sound in a file: its number of steps, its wave, then each pitch, ticks and volume."""
    scores: dict[str, bytes] = {}
    try:
        for line in asset_lines("sounds/" + name):
            parts = line.split()
            sound = str(parts[0], "utf-8")
            score = bytearray(scores.get(sound) or (0, _WAVES.index(parts[1])))
            for step in parts[2:]:
                score.extend(bytes(map(int, (step + b":6").split(b":")[:3])))
                score[0] += 1
            if len(score) != 2 + 3 * score[0]:
                raise ValueError
            scores[sound] = bytes(score)
    except (OSError, ValueError, IndexError):
        raise damaged("sounds/" + name)
    return scores


def read_tune(name: str) -> bytes:
    """The lead's score, then the bass's."""
    scores = read_scores(name)
    if "lead" not in scores or "bass" not in scores:
        raise damaged("sounds/" + name)
    return scores["lead"] + scores["bass"]


def read_library() -> tuple[bytes, dict[str | int, int]]:
    """All the effects and jingles in one run of bytes, which halves their heap, and each start."""
    scores = read_scores("effects")
    for name in ("win", "lose", "star"):
        scores[name] = read_tune(name)
    data = b""
    places = {}
    for name, score in scores.items():
        places[name] = len(data)
        data += score
    starts: dict[str | int, int] = {}
    try:
        for name in _NAMES.split():
            starts[name] = places[name]
        for kind, name in enumerate(_EVENTS.split()):
            starts[kind] = places[name]
        for kind, name in enumerate(SHOTS.split()):
            starts[~kind] = places[name]
    except KeyError:
        raise damaged("sounds/effects")
    return data, starts
