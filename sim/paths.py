"""Where the handheld's files are, in a checkout and in an installed wheel."""

from importlib.metadata import distribution
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
BOARD_ROOT = _PACKAGE / "drive" if (_PACKAGE / "drive").is_dir() else _PACKAGE.parent
TEXT_LIBRARY = "adafruit-circuitpython-display-text"
_TEXT_FILES = ("adafruit_display_text/__init__.py", "adafruit_display_text/label.py")


def board_files() -> dict[str, Path]:
    """The source of each file that goes on the handheld, by its path on the drive."""
    own = [BOARD_ROOT / "boot.py", BOARD_ROOT / "code.py"]
    for folder in ("game", "lib"):
        own += sorted((BOARD_ROOT / folder).rglob("*.py"))
        own += sorted((BOARD_ROOT / folder).rglob("*.txt"))
    files = {
        path.relative_to(BOARD_ROOT).as_posix(): path
        for path in own
        if not path.name.startswith(".")
    }
    library = distribution(TEXT_LIBRARY)
    return files | {f"lib/{name}": Path(str(library.locate_file(name))) for name in _TEXT_FILES}
