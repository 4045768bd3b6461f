"""The stars won on level files. They are kept by a level's content, whatever its file is called."""

from __future__ import annotations

import struct
from binascii import crc32

from game.modes.catalogue import MAX_STARS

MAX_RESULTS_BYTES = 2200
# A result is a level's key, then its stars. The latest comes last.
_KEY_BYTES = 4
RESULT_BYTES = _KEY_BYTES + 1


def result_key(marks: bytes | bytearray, keys: dict[str, str], for_two: bool = False) -> bytes:
    """Returns a checksum of all that affects play, so a new name or theme keeps the stars."""
    rules = keys.get("par", "") + "," + keys.get("bounces", "")
    rules += keys.get("boss", "") + keys.get("goal", "") + (",two" if for_two else "")
    return struct.pack("<I", crc32(rules.encode(), crc32(marks)))


def stars_in(results: bytes, key: bytes) -> int:
    at = _find(results, key)
    return min(results[at + _KEY_BYTES], MAX_STARS) if at >= 0 else 0


def with_result(results: bytes, key: bytes, stars: int) -> bytes:
    """Adds a result, unless a better one is there. When there is no room, the oldest goes."""
    if stars <= stars_in(results, key):
        return results
    at = _find(results, key)
    if at >= 0:
        results = results[:at] + results[at + RESULT_BYTES :]
    return (results + key + bytes((stars,)))[-MAX_RESULTS_BYTES:]


def _find(results: bytes, key: bytes) -> int:
    at = results.find(key)
    while at > 0 and at % RESULT_BYTES:
        at = results.find(key, at + 1)
    return at if at + RESULT_BYTES <= len(results) else -1
