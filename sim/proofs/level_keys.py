"""Tells a misspelling of one of the game's keys from a key of the author's own."""

from difflib import SequenceMatcher

_OUR_KEYS = ("name", "theme", "hint", "par", "bounces")
_MIN_LIKENESS = 0.8
# These real words are a letter away from a key, and are not taken for misspellings.
_OWN_WORDS = ("game", "part")


def meant_by(key: str) -> str | None:
    """Returns the game's key that `key` is a misspelling of, if any."""
    if key in _OUR_KEYS or key in _OWN_WORDS:
        return None
    return next((ours for ours in _OUR_KEYS if _is_near(key, ours)), None)


def _is_near(key: str, ours: str) -> bool:
    one_wrong = len(key) == len(ours) and sum(a != b for a, b in zip(key, ours, strict=True)) == 1
    shuffled = sorted(key) == sorted(ours)
    return one_wrong or shuffled or SequenceMatcher(a=key, b=ours).ratio() >= _MIN_LIKENESS
