"""Blinka's displayio, which keeps the scene and composes its pixels.

The stand-ins wrap its objects and do not subclass them: its fast paths need the exact types, and
a wrapper hides what the firmware lacks.
"""

import threading
from collections.abc import Callable
from importlib import import_module
from typing import Any


def _import_without_threads(name: str) -> Any:
    """Keeps displayio from starting its polling thread, which a browser could not run."""
    start, threading.Thread.start = threading.Thread.start, lambda self: None  # type: ignore[method-assign]
    try:
        return import_module(name)
    finally:
        threading.Thread.start = start  # type: ignore[method-assign]


# The modules are imported by name, since the type checker takes these names for the firmware's.
displayio: Any = _import_without_threads("displayio")
vectorio: Any = import_module("vectorio")
bitmaptools: Any = import_module("bitmaptools")
structs: Any = import_module("displayio._structs")
Area: Any = import_module("displayio._area").Area


class Wrapper:
    __slots__ = ("_blinka",)
    _blinka: Any


def forwarded(name: str, check: Callable[[Any, str], object] | None = None) -> Any:
    """Makes a property of the wrapped object, which is read-only unless `check` is given."""

    def read(self: Wrapper) -> object:
        return getattr(self._blinka, name)

    if check is None:
        return property(read)
    return property(read, lambda self, value: setattr(self._blinka, name, check(value, name)))


def unwrap(value: object, kind: type[Wrapper], name: str) -> Any:
    if not isinstance(value, kind):
        raise TypeError(f"{name} must be of type {kind.__name__}, not {type(value).__name__}")
    return value._blinka
