"""A folder of levels that is as hard on the heap as the limits allow."""

from collections.abc import Callable, Iterable
from itertools import chain, count, cycle, islice, product
from random import Random
from string import ascii_lowercase

from sim.bench.saves import FULLEST_LEVEL
from sim.packing.layout import Files

# These are the limits that docs/players/levels.md promises, whatever the reader makes of them.
_MAX_FILE_BYTES = 2048
_MAX_LINE_BYTES = 200
# FAT allows 255 characters, and the firmware gives a name in full up to 255 bytes.
_MAX_NAME_BYTES = 255
# How many files each pack has. The first number is for the files that are in no pack.
_FILES_PER_FOLDER = (50, 125, 25, 25, 25)
# The first letter and the number of letters of Latin, Greek, Cyrillic, Arabic and Chinese.
_SCRIPTS = ((0x61, 26), (0x3B1, 17), (0x430, 32), (0x627, 20), (0x4E00, 5000))
_EMOJI = (0x1F600, 64)
_ROWS = b"".join(line for line in FULLEST_LEVEL.splitlines(True) if b":" not in line)

# Given a start and a number of bytes, it fills them up with letters.
_Filler = Callable[[str, int], str]


def _filler(chance: Random, script: tuple[int, int]) -> _Filler:
    first, letters = script

    def fill(start: str, size: int) -> str:
        text = start + "".join(chr(first + chance.randrange(letters)) for _ in range(size))
        return text.encode()[:size].decode(errors="ignore")

    return fill


def _filled(lines: Iterable[str]) -> bytes:
    """The fullest level's rows, after as many of these lines as fit."""
    text = b""
    for line in lines:
        if len(text) + len(line.encode()) + len(_ROWS) >= _MAX_FILE_BYTES:
            break
        text += line.encode() + b"\n"
    return text + _ROWS


def _many_keys(fill: _Filler) -> bytes:
    keys = (key for length in (1, 2) for key in product(ascii_lowercase, repeat=length))
    return _filled("".join(key) + ":" for key in keys if not {"v", "x", "o"} & set(key))


def _long_keys(fill: _Filler) -> bytes:
    starts = ["name: keys-long ", "hint: ", *(f"note {number}: " for number in range(9))]
    return _filled(["par: 9", *(fill(start, _MAX_LINE_BYTES) for start in starts)])


# By the start of their names, which is how the list shows them.
GOOD_KINDS: dict[str, Callable[[_Filler], bytes]] = {
    "keys-many": _many_keys,
    "keys-long": _long_keys,
    "comments": lambda fill: _filled(fill("# ", _MAX_LINE_BYTES) for _ in count()),
    "blank-lines": lambda fill: _filled("" for _ in count()),
}
BAD_KINDS: dict[str, Callable[[_Filler], bytes]] = {
    "bad-big": lambda fill: 3 * _long_keys(fill),
    "bad-line": lambda fill: fill("hint: ", _MAX_FILE_BYTES - len(_ROWS)).encode() + _ROWS,
    "bad-utf16": lambda fill: _ROWS.decode().encode("utf-16"),
    "bad-utf8": lambda fill: b"name: caf\xe9\n" + _ROWS,
    "bad-row": lambda fill: fill("", _MAX_LINE_BYTES).encode() + b"\n" + _ROWS,
    "bad-level": lambda fill: _many_keys(fill).replace(b"P", b"."),
    "bad-empty": lambda fill: b"",
}
# Each folder has one file of every kind, and the rest are of these, which are quicker to read.
_QUICK_KINDS = ("keys-long", "comments", "bad-row", "bad-big", "keys-long")


def worst_files() -> Files:
    """250 files. The names of the packs start with "Pack 1" and so on."""
    chance = Random(0)
    in_names = cycle([_filler(chance, script) for script in _SCRIPTS])
    in_lines = cycle([_filler(chance, script) for script in (*_SCRIPTS, _EMOJI)])
    every_kind = GOOD_KINDS | BAD_KINDS
    files = {}
    for pack, size in enumerate(_FILES_PER_FOLDER):
        folder = next(in_names)(f"Pack {pack} ", _MAX_NAME_BYTES) + "/" if pack else ""
        kinds = chain(every_kind, cycle(_QUICK_KINDS))
        for number, kind in enumerate(islice(kinds, size)):
            name = next(in_names)(f"{number:03} {kind} ", _MAX_NAME_BYTES - len(".txt"))
            files[f"/levels/{folder}{name}.txt"] = every_kind[kind](next(in_lines))
    return files
