"""Level files on the PC, read by the handheld's own parser."""

from io import BytesIO
from pathlib import Path

from game.rules.level_file import MOST_FILE_BYTES, LevelError, read_level_file
from sim.errors import UserError


def checked_level_bytes(path: Path) -> bytes:
    """Reads once only, since the file may be a pipe."""
    try:
        with path.open("rb") as file:
            data = file.read(MOST_FILE_BYTES + 1)
        read_level_file(BytesIO(data)).level()
    except LevelError as error:
        raise UserError(f"{path}:{error.line}: {error.cause}") from None
    except OSError as error:
        raise UserError(f"{path}: {error.strerror}") from None
    return data
