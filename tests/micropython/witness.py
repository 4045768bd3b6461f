"""Goes on the drive in place of the directors, and prints the whole state of the match."""

from array import array
from binascii import crc32

import original

_EVERY_FRAMES = 120


def describe(value, seen):
    """The same text on both interpreters, whose reprs and dictionary orders differ."""
    if isinstance(value, (bool, int, float, str)) or value is None:
        return str(value)
    if id(value) in seen:
        return seen[id(value)]
    if isinstance(value, dict):
        return ",".join([f"{key}:{describe(value[key], seen)}" for key in sorted(value)])
    if isinstance(value, (bytes, bytearray)):
        return str(crc32(value))
    if isinstance(value, (list, tuple, array)):
        return "[" + ",".join([describe(item, seen) for item in value]) + "]"
    if hasattr(value, "__dict__") and not callable(value):
        seen[id(value)] = f"#{len(seen)}"
        return describe({name: getattr(value, name) for name in value.__dict__}, seen)
    return "?"


def witness(director):
    def direct(app, frame):
        director(app, frame)
        if frame % _EVERY_FRAMES == 0 and hasattr(app.screen, "match"):
            match = app.screen.match
            state = describe(match, {})
            print("state", frame, match.round, len(state), crc32(state.encode()))

    return direct


arsenal = witness(original.arsenal)
campaign = witness(original.campaign)
