"""Reads the game's own level files."""

from io import BytesIO

from game.assets.levels import mission_name, trick_name
from game.modes.catalogue import MISSIONS
from game.modes.frontier import make_mission
from game.rules.level import Level
from game.rules.level_file import LevelError, read_level_file
from sim.errors import UserError
from sim.paths import BOARD_ROOT

# Only a campaign mission has this key.
PAR_SECONDS_KEY = "medal time"


def read_own_level(path: str, data: bytes) -> Level:
    """Raises UserError, with the file and the line."""
    try:
        file = read_level_file(BytesIO(data))
        level = file.level()
        seconds = file.keys.get(PAR_SECONDS_KEY, "0")
        if not (seconds.isascii() and seconds.isdigit() and len(seconds) <= 3):
            raise LevelError(file.key_lines[PAR_SECONDS_KEY], f"{PAR_SECONDS_KEY} is in seconds")
    except LevelError as error:
        raise UserError(f"{path}:{error.line}: {error.cause}") from None
    level.par_seconds = int(seconds)
    return level


def load_mission(number: int) -> Level:
    """Loads a campaign mission as the game would."""
    return _load(mission_name(number)) if number <= MISSIONS else make_mission(number)


def load_trick(number: int) -> Level:
    return _load(trick_name(number))


def _load(name: str) -> Level:
    path = f"game/{name}.txt"
    return read_own_level(path, (BOARD_ROOT / path).read_bytes())
