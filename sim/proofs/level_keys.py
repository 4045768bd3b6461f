"""Tells a misspelling of one of the game's keys or values from a note of the author's own."""

from difflib import SequenceMatcher

from game.rules.level import BOSS_NAMES
from game.rules.level_keys import (
    BANK,
    KEYS,
    MAX_SURVIVE_SECONDS,
    SHARED_KEYS,
    SURVIVE,
    plain_value,
)

VALUES = {
    "boss": f"{', '.join(BOSS_NAMES[:-1])} or {BOSS_NAMES[-1]}",
    "goal": f"'{BANK}', or '{SURVIVE}' and 1 to {MAX_SURVIVE_SECONDS} seconds",
}
_FIRST_WORDS = {"boss": BOSS_NAMES, "goal": (BANK, SURVIVE)}
_MIN_LIKENESS = 0.8
# These real words are a letter away from a key, and are not taken for misspellings.
_OWN_WORDS = ("game", "part")


def meant_by(key: str, value: str) -> str | None:
    """Returns the game's key that `key` is a misspelling of, if any."""
    if key in KEYS or key in _OWN_WORDS:
        return None
    # Many real words are near to "boss" and "goal", so for those the value must fit too.
    fitting = (ours for ours in KEYS if ours not in SHARED_KEYS or plain_value(ours, value))
    return next((ours for ours in fitting if _is_near(key, ours)), None)


def is_misspelt(key: str, value: str) -> bool:
    """Says whether a shared key's unknown value was meant for the game, and is not a phrase."""
    first, *rest = value.lower().split() or [""]
    is_phrase = bool(rest) and rest[0][0].isalpha()
    return not is_phrase and any(_is_near(first, word) for word in _FIRST_WORDS[key])


def _is_near(key: str, ours: str) -> bool:
    one_wrong = len(key) == len(ours) and sum(a != b for a, b in zip(key, ours, strict=True)) == 1
    shuffled = sorted(key) == sorted(ours)
    return one_wrong or shuffled or SequenceMatcher(a=key, b=ours).ratio() >= _MIN_LIKENESS
