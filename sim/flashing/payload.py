"""What goes on the drive."""

from importlib.metadata import distribution

from sim.errors import UserError
from sim.paths import BOARD_ROOT, TEXT_LIBRARY, board_files

# Contents by path on the drive.
Files = dict[str, bytes]

# The firmware runs these by itself. They are installed in this order, after everything else.
ENTRY_POINTS = ("boot.py", "code.py")
# Stands in for code.py during a copy, since the board restarts whenever the writes pause.
PLACEHOLDER = (
    b'print("Ricochet is being installed.")\n'
    b'print("If this stays, run")\n'
    b'print("ricochet flash again.")\n'
)
_LIBRARY_FOLDER = "lib/adafruit_display_text/"


def is_library(path: str) -> bool:
    """Whether this is someone else's code, which the owner's programs may use too."""
    return path.startswith(_LIBRARY_FOLDER)


def game_files() -> Files:
    """The game, its library and the licences of both."""
    files = {path: source.read_bytes() for path, source in board_files().items()}
    files["game/LICENSE.txt"] = (BOARD_ROOT / "LICENSE").read_bytes()
    files[f"{_LIBRARY_FOLDER}LICENSE.txt"] = _library_licence()
    return files


def _library_licence() -> bytes:
    for file in distribution(TEXT_LIBRARY).files or ():
        if file.name == "LICENSE":
            return file.read_binary()
    raise UserError(f"{TEXT_LIBRARY} is installed without its licence. Reinstall it with pip.")
