"""Prove level files or folders of them, and print each as the game reads it."""

from __future__ import annotations

import argparse
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from sim.cli.options import number
from sim.errors import UserError, printable
from sim.machine.recording import is_recording
from sim.machine.script import read_text

if TYPE_CHECKING:
    from sim.proofs.level_files import CheckedLevel

_MAX_ATTEMPTS = 10_000


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "paths", type=Path, nargs="+", metavar="FILE", help="a level file, or a folder of them"
    )
    parser.add_argument(
        "--attempts",
        type=number(0, _MAX_ATTEMPTS),
        default=0,
        metavar="N",
        help="let the pilot try each mission so many times, and give its win rate",
    )
    parser.add_argument(
        "--solutions",
        type=Path,
        metavar="FOLDER",
        help="write each puzzle's solution there, for `ricochet play --replay`",
    )


def execute(options: argparse.Namespace) -> int:
    files = [file for path in options.paths for file in _level_files(path)]
    solutions: set[Path] = set()
    refused = 0
    for path in files:
        try:
            checked = _check(path, heading=len(files) > 1)
            if options.attempts:
                _rate(path, checked, options.attempts)
            if options.solutions and checked.puzzle and checked.puzzle.solution:
                _write_solution(path, checked, options.solutions, solutions)
        except UserError as error:
            _say(error)
            refused += 1
    if len(files) > 1:
        _say(f"{len(files) - refused} of {len(files)} levels passed")
    return 1 if refused else 0


def _level_files(path: Path, depth: int = 2) -> list[Path]:
    """A folder stands for its files and those of its packs, which is as deep as the game looks."""
    from sim.flashing.packs import is_skipped

    if not (depth and path.is_dir()):
        return [path]
    entries = [entry for entry in sorted(path.iterdir()) if not is_skipped(entry.name)]
    # An empty folder is left in, to be reported in its turn.
    return [file for entry in entries for file in _level_files(entry, depth - 1)] or [path]


def _check(path: Path, heading: bool) -> CheckedLevel:
    from sim.proofs.level_files import check_level

    if path.is_dir():
        raise UserError(f"{path}: this folder holds no level files that the game would list")
    checked = check_level(path)
    text = (f"==> {path}\n" if heading else "") + checked.file.text()
    # The level is printed as bytes, so that it is a level file whatever the console's encoding.
    sys.stdout.flush()
    sys.stdout.buffer.write(printable(text).encode())
    sys.stdout.flush()
    for remark in checked.remarks:
        _say(f"{path}: {remark}")
    return checked


def _rate(path: Path, checked: CheckedLevel, attempts: int) -> None:
    from game.modes.custom import mode_for
    from game.modes.mission import Mission
    from sim.proofs.pilot import rate

    level = checked.level
    if type(mode_for(0, level)) is Mission:
        rating = rate(lambda seed: Mission(seed, level), range(attempts))
        report = f"the pilot won {len(rating.win_ticks)} of {attempts} ({rating.percent:.0f}%)"
        if rating.win_ticks:
            _say(f"{path}: {report}, in a median of {rating.median_seconds:.0f} s")
        else:
            _say(f"{path}: {report}, which does not mean that nobody can")


def _write_solution(path: Path, checked: CheckedLevel, folder: Path, written: set[Path]) -> None:
    from sim.proofs.solution_recording import solution_recording

    file = folder / f"{path.stem}.solution"
    if file in written:
        raise UserError(f"{path}: {file} is another puzzle's; check one pack at a time")
    if file.exists() and not is_recording(read_text(file)):
        raise UserError(f"{path}: {file} is in the way, and is not a recording")
    folder.mkdir(parents=True, exist_ok=True)
    solution_recording(path, checked).save(file)
    written.add(file)
    _say(f"{path}: its solution is in {file}")


def _say(text: object) -> None:
    print(printable(text), file=sys.stderr)
