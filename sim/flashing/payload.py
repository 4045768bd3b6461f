"""What goes on the drive."""

import hashlib
from importlib.metadata import distribution
from pathlib import Path

from sim.errors import UserError
from sim.paths import BOARD_ROOT, TEXT_LIBRARY, board_files

# Contents by path on the drive.
Files = dict[str, bytes]

# All of the game but its entry points is in here.
GAME_FOLDER = "ricochet"
LEVELS_FOLDER = "levels"
# Only a zip has this file.
README = "ricochet-readme.txt"
# The firmware runs these by itself. They are installed in this order, after everything else.
ENTRY_POINTS = ("boot.py", "code.py")
# Stands in for code.py during a copy, since the board restarts whenever the writes pause.
PLACEHOLDER = (
    b'print("Ricochet is being installed.")\n'
    b'print("If this stays, run")\n'
    b'print("ricochet flash again.")\n'
)
_LIBRARY_FOLDER = "lib/adafruit_display_text/"


def game_files() -> Files:
    """The game, its library and the licences of both."""
    files = {path: source.read_bytes() for path, source in board_files().items()}
    files["game/LICENSE.txt"] = (BOARD_ROOT / "LICENSE").read_bytes()
    files[f"{_LIBRARY_FOLDER}LICENSE.txt"] = _library_licence()
    digest = hashlib.sha256(repr(sorted(files.items())).encode()).hexdigest()
    return files | {f"{GAME_FOLDER}/edition.txt": f"{digest[:16]}\n".encode()}


def source_folders() -> list[Path]:
    return [BOARD_ROOT / name for name in (*ENTRY_POINTS, "game", "lib")]


def _library_licence() -> bytes:
    for file in distribution(TEXT_LIBRARY).files or ():
        if file.name == "LICENSE":
            return file.read_binary()
    raise UserError(f"{TEXT_LIBRARY} is installed without its licence. Reinstall it with pip.")
