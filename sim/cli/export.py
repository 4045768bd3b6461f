"""Write the editor's levels as level files, from the simulator's save or a handheld's."""

import argparse
import itertools
import sys
from pathlib import Path

from sim.errors import UserError

_SAVE = "saves/ricochet.sav"
# The longest record that the header can describe, with room to spare.
_MOST_BYTES = 1 << 17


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
    from game.rules.level_file import level_text
    from sim.proofs.level_files import read_level_file

    save = _find_save(options)
    levels = {slot: marks for slot, marks in enumerate(_levels_in(save), 1) if any(marks)}
    if not levels:
        raise UserError(f"the editor's slots are all empty in {save}. {_advice(options)}")
    folder = options.folder.expanduser()
    folder.mkdir(parents=True, exist_ok=True)
    for slot, marks in levels.items():
        text = level_text(marks, {"name": f"Slot {slot}"})
        path, written = _keep(folder, f"slot-{slot}", text.encode())
        print(f"Wrote {path}" if written else f"{path} is up to date")
        try:
            read_level_file(path)
        except UserError as error:
            print(f"Not playable yet: {error}", file=sys.stderr)
    if options.handheld or (options.source and options.source.is_dir()):
        print("For edits made since the handheld was plugged in, press reset and export again.")
    return 0


def _find_save(options: argparse.Namespace) -> Path:
    from sim.flashing.drives import find_drive
    from sim.window.userdata import nvm_file

    if options.source and not options.source.expanduser().is_dir():
        path: Path = options.source.expanduser()
    elif options.source or options.handheld:
        path = find_drive(options.source) / _SAVE
    else:
        path = nvm_file()
    if not path.is_file():
        raise UserError(f"there is no save at {path}. {_advice(options)}")
    return path


def _advice(options: argparse.Namespace) -> str:
    if options.source or options.handheld:
        return "Press reset on the handheld, which brings its file up to date, and try again."
    return "Make a level in the simulator's editor, or add --handheld to read a handheld's."


def _levels_in(save: Path) -> list[bytes]:
    from game.save.record import VERSION, levels_in, read_record

    with save.open("rb") as file:
        data = file.read(_MOST_BYTES)
    version, _, parts = read_record(lambda start, size: data[start : start + size])
    if version > VERSION:
        raise UserError(f"{save} is from a newer Ricochet. Update this one to read it.")
    if not version:
        raise UserError(
            f"{save} is damaged, or is not a save. A handheld mends its file when you press reset."
        )
    return levels_in(parts)


def _keep(folder: Path, stem: str, data: bytes) -> tuple[Path, bool]:
    """The first numbered name that is free or holds this already, and whether it was written."""
    for copy in itertools.count(1):
        path = folder / (f"{stem}.txt" if copy == 1 else f"{stem}-{copy}.txt")
        if path.is_file() and path.stat().st_size == len(data) and path.read_bytes() == data:
            return path, False
        if not (path.exists() or path.is_symlink()):
            break
    with path.open("xb") as file:
        file.write(data)
    return path, True
