"""Where the handheld's source is, in a checkout and in an installed wheel."""

from importlib.metadata import distribution
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
BOARD_ROOT = _PACKAGE / "drive" if (_PACKAGE / "drive").is_dir() else _PACKAGE.parent
TEXT_LIBRARY = "adafruit-circuitpython-display-text"
_TEXT_FILES = ("adafruit_display_text/__init__.py",)


def source_folders() -> list[Path]:
    """Returns the folders of the game's source, and the two source files that are in none."""
    return [BOARD_ROOT / name for name in ("boot.py", "code.py", "game", "lib")]


def source_files() -> dict[str, Path]:
    """Returns the files of code, art, sound and levels, by their path in the repository."""
    found = []
    for path in source_folders():
        found += [path] if path.is_file() else sorted([*path.rglob("*.py"), *path.rglob("*.txt")])
    return {
        path.relative_to(BOARD_ROOT).as_posix(): path
        for path in found
        if not path.name.startswith(".")
    }


def library_files() -> dict[str, Path]:
    """Returns the files that the game uses from its one library."""
    library = distribution(TEXT_LIBRARY)
    return {name: Path(str(library.locate_file(name))) for name in _TEXT_FILES}
