"""Where the game is on a drive, and how one copy of it is told from another."""

import hashlib
from collections.abc import Mapping

# Contents by path.
Files = dict[str, bytes]

# All of the game but its entry points is in here.
GAME_FOLDER = "ricochet"
PACK_FILE = f"{GAME_FOLDER}/assets.bin"
EDITION_FILE = f"{GAME_FOLDER}/edition.txt"
# The firmware runs these by itself.
ENTRY_POINTS = ("boot.py", "code.py")
_EDITION_DIGITS = 16


def edition_of(files: Mapping[str, bytes]) -> bytes:
    """What tells a running game that it has been replaced."""
    digest = hashlib.sha256()
    for path in sorted(files):
        digest.update(path.encode() + hashlib.sha256(files[path]).digest())
    return f"{digest.hexdigest()[:_EDITION_DIGITS]}\n".encode()
