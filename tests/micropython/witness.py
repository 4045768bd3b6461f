"""Goes on the drive beside the game, and prints a digest of a match's whole state.

The build renames attributes, so an object counts by its values, in any order.
"""

from array import array
from binascii import crc32

_EVERY_FRAMES = 120
_SEQUENCES = (list, tuple, array)


def _parts(value):
    if isinstance(value, dict):
        return [part for key in sorted(value) for part in (key, value[key])]
    if isinstance(value, _SEQUENCES):
        return list(value)
    return [getattr(value, name) for name in value.__dict__]


def _plain(value):
    """The same text on both interpreters, or None for what has parts."""
    if isinstance(value, (bool, int, float, str)) or value is None:
        return str(value)
    if isinstance(value, (bytes, bytearray, memoryview)):
        return str(crc32(value))
    if isinstance(value, _SEQUENCES + (dict,)):
        return None
    return "code" if callable(value) or not hasattr(value, "__dict__") else None


def digest(match):
    seen, waiting, total = {id(match)}, [match], 0
    while waiting:
        value = waiting.pop()
        texts = []
        for part in _parts(value):
            texts.append(_plain(part) or "")
            if _plain(part) is None and id(part) not in seen:
                seen.add(id(part))
                waiting.append(part)
        if not isinstance(value, _SEQUENCES + (dict,)):
            texts.sort()
        total += crc32(",".join(texts).encode())
    return total


def witness(match_of, director):
    """A mark for the director."""
    marks = [0]

    def mark(report):
        marks[0] += 1
        if marks[0] % (2 * _EVERY_FRAMES) == 0 and match_of(director):
            print("state", marks[0] // 2, digest(match_of(director)))

    return mark
