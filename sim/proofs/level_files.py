"""Level files on the PC, read by the handheld's own parser."""

from io import BytesIO
from pathlib import Path

from game.rules.level_file import MOST_BYTES, read_level
from game.rules.level_marks import LevelError
from game.rules.world import Level
from sim.errors import UserError


def read_level_file(path: Path) -> Level:
    return _read(path)[1]


def checked_level_bytes(path: Path) -> bytes:
    return _read(path)[0]


def _read(path: Path) -> tuple[bytes, Level]:
    """Reads once only, since the file may be a pipe."""
    try:
        with path.open("rb") as file:
            data = file.read(MOST_BYTES + 1)
        return data, read_level(BytesIO(data))
    except LevelError as error:
        line, cause = error.args
        raise UserError(f"{path}:{line}: {cause}") from None
    except OSError as error:
        raise UserError(f"{path}: {error.strerror}") from None
