"""Where the game is on a drive, and how one copy of it is told from another."""

import hashlib
from binascii import crc32
from collections.abc import Mapping

# Files are contents, keyed by path.
Files = dict[str, bytes]

# All of the game but its entry points is in here.
GAME_FOLDER = "ricochet"
PACK_FILE = f"{GAME_FOLDER}/assets.bin"
EDITION_FILE = f"{GAME_FOLDER}/edition.txt"
CHECKSUMS_FILE = f"{GAME_FOLDER}/checksums.txt"
# This module checks the compiled modules, and so goes on the drive as source.
PREFLIGHT_SOURCE = "game/preflight.py"
# The firmware runs these by itself.
ENTRY_POINTS = ("boot.py", "code.py")
LEVELS_FOLDER = "levels"
# Only a zip has this file.
README = "ricochet-readme.txt"
# This stands in for code.py during a copy, since the board restarts whenever the writes pause.
PLACEHOLDER = (
    b'print("Ricochet is being installed.")\n'
    b'print("If this stays, run")\n'
    b'print("ricochet flash again.")\n'
)
_EDITION_DIGITS = 16
# Reading all the data at power-on would take too long, and a copy that is cut spoils the end.
_CHECKED_END_BYTES = 2048


def edition_of(files: Mapping[str, bytes]) -> bytes:
    """Returns the digest that tells a running game that it has been replaced."""
    digest = hashlib.sha256()
    for path in sorted(files):
        digest.update(path.encode() + hashlib.sha256(files[path]).digest())
    return f"{digest.hexdigest()[:_EDITION_DIGITS]}\n".encode()


def checksums_of(files: Mapping[str, bytes]) -> bytes:
    """Returns the list by which game/preflight.py tells that these files are whole."""
    lines = []
    for path, data in sorted(files.items()):
        start = 0 if path.endswith(".mpy") else max(0, len(data) - _CHECKED_END_BYTES)
        lines.append(f"/{path} {start} {crc32(data[start:]):08x}")
    return "\n".join([*lines, "end"]).encode()
