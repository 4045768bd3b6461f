"""Write the editor's levels as level files, from the simulator's save or a handheld's."""

import argparse
import sys
from pathlib import Path

from game.rules.level_file import LevelError, LevelFile
from game.save.record import NEWER, WHOLE
from game.save.store import SAVE_FILE
from sim.errors import UserError, printable
from sim.machine.saves import levels_in_slots

# This is more than the longest record that the header can describe.
_MAX_BYTES = 1 << 17


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "folder",
        type=Path,
        nargs="?",
        default=Path(),
        metavar="FOLDER",
        help="where to write them (default: here)",
    )
    source = parser.add_mutually_exclusive_group()
    source.add_argument(
        "--handheld", action="store_true", help="read the one CIRCUITPY drive that is plugged in"
    )
    source.add_argument(
        "--from",
        dest="source",
        type=Path,
        metavar="PATH",
        help="read this drive, or this copy of ricochet.sav",
    )


def execute(options: argparse.Namespace) -> int:
    from sim.frontend.userdata import place_for
    from sim.machine.saves import slot_file

    save = _find_save(options)
    levels = _levels_in(save, _read(save, options))
    if not levels:
        raise UserError(f"the editor's slots are all empty in {save}. {_advice(options)}")
    folder = options.folder.expanduser()
    folder.mkdir(parents=True, exist_ok=True)
    for slot, level in levels.items():
        name, text = slot_file(slot, level)
        path = place_for(folder / name, text)
        if path.exists():
            print(printable(f"{path} is up to date"))
        else:
            with path.open("xb") as file:
                file.write(text)
            print(printable(f"Wrote {path}"))
        try:
            level.level()
        except LevelError as error:
            print(printable(f"Not playable yet: {path}: {error.cause}"), file=sys.stderr)
    if options.handheld or (options.source and options.source.is_dir()):
        print("For edits made since the handheld was plugged in, press reset and export again.")
    return 0


def _find_save(options: argparse.Namespace) -> Path:
    from sim.flashing.drives import find_drive
    from sim.frontend.save_folder import nvm_file

    if options.source and not options.source.expanduser().is_dir():
        path: Path = options.source.expanduser()
    elif options.source or options.handheld:
        path = find_drive(options.source) / SAVE_FILE.lstrip("/")
    else:
        path = nvm_file()
    if not path.is_file():
        raise UserError(f"there is no save at {path}. {_advice(options)}")
    return path


def _advice(options: argparse.Namespace) -> str:
    if options.source or options.handheld:
        return "Press reset on the handheld, which brings its file up to date, and try again."
    return "Make a level in the simulator's editor, or add --handheld to read a handheld's."


def _read(save: Path, options: argparse.Namespace) -> bytes:
    from sim.frontend.save_folder import read_copies
    from sim.machine.saves import newest_in_file

    if not (options.source or options.handheld):
        return read_copies().newest
    with save.open("rb") as file:
        return newest_in_file(file.read(_MAX_BYTES))


def _levels_in(save: Path, data: bytes) -> dict[int, LevelFile]:
    from sim.machine.saves import record_in

    record = record_in(data)
    if record.state == NEWER:
        raise UserError(f"{save} is from a newer Ricochet. Update this one to read it.")
    if record.state != WHOLE:
        raise UserError(
            f"{save} is damaged, or is not a save. A handheld mends its file when you press reset."
        )
    return levels_in_slots(record)
