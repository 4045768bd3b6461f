"""What Python's own types lack on the board, by the firmware's source in its folder py/.

`dialect` puts a call of one of these guards round each operand that may need it.
"""

from array import array
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from types import SimpleNamespace
from typing import Any

_TEXT = (
    "center count endswith find format index isalpha isdigit islower isspace isupper join lower "
    "lstrip partition replace rfind rindex rpartition rsplit rstrip split splitlines startswith "
    "strip upper"
)
_ATTRIBUTES: dict[type, str] = {
    str: f"{_TEXT} encode",
    bytes: f"{_TEXT} decode fromhex hex",
    bytearray: f"{_TEXT} decode fromhex hex append extend",
    int: "bit_length from_bytes to_bytes",
    float: "",
    range: "start step stop",
    memoryview: "cast hex",
    array: "append extend",
    deque: "append appendleft extend pop popleft",
}
_MISSING = {
    kind: {name for name in dir(kind) if not name.startswith("_")} - set(present.split())
    for kind, present in _ATTRIBUTES.items()
}
_BUFFERS = (bytearray, array, memoryview)
_STRINGS = (str, bytes, bytearray)
_WITHOUT_KEYWORDS = (bytearray, bytes, int, pow, round, str, sum, zip)


def _lacks(error: type[Exception], what: str) -> Exception:
    return error(f"CircuitPython has no {what}")


def _name_of(value: object) -> str:
    return type(value).__name__


def _takes_text(text: object = "", /, *_: object) -> bool:
    return isinstance(text, _STRINGS)


def _starts(text: object, _: int = 0, /) -> bool:
    return isinstance(text, str | bytes)


def _ends(text: object, /) -> bool:
    return isinstance(text, str | bytes)


def _takes_one(_: object = None, /) -> bool:
    return True


def _takes_other_set(_: object, /) -> bool:
    return True


def _splits(separator: object = None, _: int = -1, /) -> bool:
    return separator is None or isinstance(separator, str | bytes)


def _splits_from_right(separator: object = None, most: int = -1, /) -> bool:
    return _splits(separator) and (separator is not None or most < 0)


def _converts(encoding: str = "utf-8", errors: str = "strict", /) -> bool:
    """The firmware ignores both arguments."""
    return encoding.lower() in ("utf-8", "utf8", "ascii") and errors == "strict"


def _reads_number(data: object, /, byteorder: str = "big", *, signed: bool = False) -> bool:
    return isinstance(data, (bytes, *_BUFFERS)) and not signed


def _writes_number(_: int, /, byteorder: str = "big", *, signed: bool = False) -> bool:
    return True


_SEARCHES = "count find index lstrip partition replace rfind rindex rpartition rstrip strip"
# Each rule has the signature of the board's method, and says whether that takes these arguments.
_RULES: dict[str, Callable[..., bool]] = {
    **dict.fromkeys(_SEARCHES.split(), _takes_text),
    **dict.fromkeys(("cast", "center", "hex"), _takes_one),
    **dict.fromkeys(("intersection", "intersection_update", "union"), _takes_other_set),
    **dict.fromkeys(("decode", "encode"), _converts),
    "startswith": _starts,
    "endswith": _ends,
    "split": _splits,
    "rsplit": _splits_from_right,
    "from_bytes": _reads_number,
    "to_bytes": _writes_number,
}
_RULED = {*_STRINGS, int, memoryview, set, frozenset}
_VIEWS = ("items", "keys", "values")

# The methods and fields that need `having`, and the builtins that need `given_keywords`.
DOUBTFUL_METHODS = set(_RULES).union(_VIEWS, *_MISSING.values())
DOUBTFUL_FIELDS = {
    name for kind, names in _MISSING.items() for name in names if not callable(getattr(kind, name))
}
DOUBTFUL_BUILTINS = {builtin.__name__ for builtin in _WITHOUT_KEYWORDS}


def having(value: object, name: str) -> object:
    """Returns what to read this attribute of."""
    kind = value if type(value) is type else type(value)
    if name in _MISSING.get(kind, ()):
        raise _lacks(AttributeError, f"{kind.__name__}.{name}")
    if kind in _RULED and name in _RULES:
        return SimpleNamespace(**{name: partial(_call, value, name)})
    if kind is dict and name in _VIEWS:
        return SimpleNamespace(**{name: lambda: _View(getattr(value, name)())})
    return value


def _call(owner: object, name: str, /, *arguments: object, **keywords: object) -> object:
    # In `bytes.find(text, part)` the first argument is the owner.
    is_unbound = isinstance(owner, type) and name != "from_bytes"
    try:
        is_taken = _RULES[name](*arguments[is_unbound:], **keywords)
    except TypeError:
        is_taken = False
    if not is_taken:
        given = [*map(_name_of, arguments), *(f"{keyword}=" for keyword in keywords)]
        kind = getattr(owner, "__name__", _name_of(owner))
        raise _lacks(TypeError, f"{kind}.{name}({', '.join(given)}) with these arguments")
    return getattr(owner, name)(*arguments, **keywords)


class _View:
    """The board's views of a dict have no length and no operators."""

    def __init__(self, items: Iterable[object]) -> None:
        self._items = items

    def __iter__(self) -> Iterator[object]:
        return iter(self._items)


def given_keywords(function: Any) -> object:
    """Returns a function that is about to be called with keywords."""
    if function in _WITHOUT_KEYWORDS:
        raise _lacks(TypeError, f"keywords for {function.__name__}()")
    return function


def stepped(value: Any, start: int | None, stop: int | None, step: int | None) -> object:
    if step not in (None, 1) and not isinstance(value, list | range):
        raise _lacks(NotImplementedError, f"slice of a {_name_of(value)} with a step")
    return value[start:stop:step]


def operand(value: object) -> object:
    """Returns what to use after `in`, after `del`, or before a slice that is assigned."""
    return _Sequence(value) if type(value) in _SEQUENCES else value


class _Sequence:
    def __init__(self, items: Any) -> None:
        self._items = items

    def __getitem__(self, index: slice) -> object:
        return self._items[index]

    def __contains__(self, item: object) -> bool:
        if isinstance(self._items, _BUFFERS) and isinstance(item, int | float):
            raise _lacks(NotImplementedError, f"`in` for a number and a {_name_of(self._items)}")
        return item in self._items

    def __delitem__(self, index: int | slice) -> None:
        if not isinstance(self._items, list):
            raise _lacks(TypeError, f"`del` for part of a {_name_of(self._items)}")
        _check_step(index)
        del self._items[index]

    def __setitem__(self, index: slice, new: object) -> None:
        _check_step(index)
        is_list = isinstance(self._items, list)
        if not isinstance(new, (list, tuple) if is_list else (bytes, *_BUFFERS)):
            what = f"assignment of a {_name_of(new)} to a slice of a {_name_of(self._items)}"
            raise _lacks(TypeError if is_list else NotImplementedError, what)
        self._items[index] = new


_SEQUENCES = {list, deque, *_BUFFERS}


def _check_step(index: int | slice) -> None:
    if isinstance(index, slice) and index.step not in (None, 1):
        raise _lacks(NotImplementedError, "change to a slice with a step")
