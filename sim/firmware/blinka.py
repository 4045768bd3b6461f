"""Blinka's displayio, which keeps the scene and composes its pixels.

The stand-ins wrap its objects and do not subclass them: its fast paths need the exact types, and
a wrapper hides what the firmware lacks.
"""

from collections.abc import Callable
from importlib import import_module
from typing import Any

# Imported by name, since the type checker knows these names as the firmware's modules.
displayio: Any = import_module("displayio")
vectorio: Any = import_module("vectorio")
bitmaptools: Any = import_module("bitmaptools")
structs: Any = import_module("displayio._structs")
Area: Any = import_module("displayio._area").Area

# It would poll every millisecond for displays to refresh, and ours is not one of them.
displayio._stop_background()


class Wrapper:
    __slots__ = ("_blinka",)
    _blinka: Any


def forwarded(name: str, check: Callable[[Any, str], object] | None = None) -> Any:
    """A property of the wrapped object. It is read-only unless there is a check for new values."""

    def read(self: Wrapper) -> object:
        return getattr(self._blinka, name)

    if check is None:
        return property(read)
    return property(read, lambda self, value: setattr(self._blinka, name, check(value, name)))


def unwrap(value: object, kind: type[Wrapper], name: str) -> Any:
    if not isinstance(value, kind):
        raise TypeError(f"{name} must be of type {kind.__name__}, not {type(value).__name__}")
    return value._blinka
