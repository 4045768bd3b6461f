"""Level files on the PC: read by the handheld's own parser, and then proved."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path

from game.modes.custom import mode_for
from game.modes.trick import Trick
from game.physics.tilemap import cell_at, place_of
from game.rules.level import Level
from game.rules.level_file import MAX_FILE_BYTES, LevelError, LevelFile, read_level_file
from game.rules.level_keys import SHARED_KEYS, plain_value
from game.rules.marks import BREAKS, LETTERS, MARK_FLOOR, MARKS, TARGET
from game.rules.reach import sealed_in
from sim.errors import UserError
from sim.proofs.level_keys import VALUES, is_misspelt, meant_by
from sim.proofs.puzzles import PuzzleProof, describe, prove_puzzle


@dataclass(frozen=True)
class CheckedLevel:
    data: bytes
    file: LevelFile
    level: Level
    puzzle: PuzzleProof | None
    # A remark is something that the author should know, but no reason to refuse the level.
    remarks: list[str]


def loadable_level_bytes(path: Path) -> bytes:
    """Reads any file that the game can load, even one that cannot be won. Raises UserError."""
    data = _read(path)
    with _reported(path):
        read_level_file(BytesIO(data)).level()
    return data


def checked_level_bytes(path: Path) -> bytes:
    """Reads a file that `ricochet check` passes. Raises UserError."""
    return check_level(path).data


def check_level(path: Path) -> CheckedLevel:
    """Raises UserError, with the file, the line and the cause."""
    data = _read(path)
    with _reported(path):
        file = read_level_file(BytesIO(data))
        level = file.level()
        is_puzzle = isinstance(mode_for(0, level), Trick)
        remarks = _check_keys(file, is_puzzle)
        remarks += _check_goal(level)
        if not level.survive_seconds:
            _check_reach(file, level, is_puzzle)
        puzzle = prove_puzzle(file, level) if is_puzzle else None
    if puzzle and level.par:
        remarks += describe(puzzle, level)
    return CheckedLevel(data, file, level, puzzle, remarks)


def _check_keys(file: LevelFile, is_puzzle: bool) -> list[str]:
    """Returns remarks on the keys. A misspelt key is an error if it leaves the real key unset."""
    remarks = []
    for key, line in file.key_lines.items():
        value = file.keys[key]
        if (ours := meant_by(key, value)) in file.keys:
            remarks.append(f"'{key}' on line {line} is ignored; it is nearly '{ours}'")
        elif ours:
            raise LevelError(line, f"'{key}' is not a key of the game; did you mean '{ours}'?")
        elif key in SHARED_KEYS and not plain_value(key, value):
            if is_misspelt(key, value):
                raise LevelError(line, f"{key} must be {VALUES[key]}")
            remarks.append(f"'{key}' on line {line} is ignored; the game knows {VALUES[key]}")
        elif key in ("par", "bounces") and not is_puzzle:
            remarks.append(f"'{key}' has no effect: a puzzle needs a par, and a target or an enemy")
    return remarks


def _check_goal(level: Level) -> list[str]:
    has_enemies = len(level.starts) > 1
    remarks = []
    if level.banks_only and not (has_enemies or level.boss):
        remarks.append("'goal: bank' has no effect: it guards enemies, and there are none")
    if level.survive_seconds and level.targets:
        remarks.append("the targets do not count: the level is won when the time is up")
    if level.survive_seconds and not (has_enemies or level.sentry_spawns):
        remarks.append("there is nothing to survive: add an enemy or a sentry")
    return remarks


def _check_reach(file: LevelFile, level: Level, is_puzzle: bool) -> None:
    marks = bytearray(file.marks)
    boss_place = None
    if level.boss:
        # A boss is like a target, as only the player can hurt it. It may crush any brick.
        boss_place = place_of(cell_at(level.boss.x, level.boss.y))
        marks = bytearray(MARK_FLOOR if MARKS[one].passage == BREAKS else one for one in marks)
        marks[boss_place] = LETTERS.index("x")
    place = sealed_in(marks, is_puzzle)
    if place is not None:
        role = MARKS[marks[place]].role
        goal = "boss" if place == boss_place else "target" if role == TARGET else "enemy"
        raise file.error_at(place, f"cannot be won: nothing can reach the sealed-in {goal}")


def _read(path: Path) -> bytes:
    """Reads the file in one go, since it may be a pipe."""
    with _reported(path), path.open("rb") as file:
        return file.read(MAX_FILE_BYTES + 1)


@contextmanager
def _reported(path: Path) -> Iterator[None]:
    try:
        yield
    except LevelError as error:
        raise UserError(f"{path}:{error.line}: {error.cause}") from None
    except OSError as error:
        raise UserError(f"{path}: {error.strerror}") from None
