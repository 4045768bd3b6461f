"""Level files on the PC, read by the handheld's own parser."""

from pathlib import Path

from game.rules.level import Level
from game.rules.level_file import load_level
from game.rules.level_marks import LevelError
from sim.errors import UserError


def read_level_file(path: Path) -> Level:
    try:
        return load_level(str(path))
    except LevelError as error:
        line, cause = error.args
        raise UserError(f"{path}:{line}: {cause}") from None
    except OSError as error:
        raise UserError(f"{path}: {error.strerror}") from None
