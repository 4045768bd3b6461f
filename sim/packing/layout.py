"""Where the game is on a drive, and how one copy of it is told from another."""

import hashlib
from binascii import crc32
from collections.abc import Mapping

# Contents by path.
Files = dict[str, bytes]

# All of the game but its entry points is in here.
GAME_FOLDER = "ricochet"
PACK_FILE = f"{GAME_FOLDER}/assets.bin"
EDITION_FILE = f"{GAME_FOLDER}/edition.txt"
CHECKSUMS_FILE = f"{GAME_FOLDER}/checksums.txt"
# It checks the compiled modules, and so goes on the drive as source.
PREFLIGHT_SOURCE = "game/preflight.py"
# The firmware runs these by itself.
ENTRY_POINTS = ("boot.py", "code.py")
_EDITION_DIGITS = 16
# Reading all the data at power-on would take too long, and a copy that is cut spoils the end.
_CHECKED_END_BYTES = 2048


def edition_of(files: Mapping[str, bytes]) -> bytes:
    """What tells a running game that it has been replaced."""
    digest = hashlib.sha256()
    for path in sorted(files):
        digest.update(path.encode() + hashlib.sha256(files[path]).digest())
    return f"{digest.hexdigest()[:_EDITION_DIGITS]}\n".encode()


def checksums_of(files: Mapping[str, bytes]) -> bytes:
    """The list by which game/preflight.py tells that these files are whole."""
    lines = []
    for path, data in sorted(files.items()):
        start = 0 if path.endswith(".mpy") else max(0, len(data) - _CHECKED_END_BYTES)
        lines.append(f"/{path} {start} {crc32(data[start:]):08x}")
    return "\n".join([*lines, "end"]).encode()
