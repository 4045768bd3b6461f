"""Take the game off the handheld and put your own files back. Saves and levels stay."""

import argparse
from pathlib import Path

from sim.errors import printable


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "drive",
        metavar="DRIVE",
        nargs="?",
        type=Path,
        help="the CIRCUITPY drive or a flashed folder (default: the one drive plugged in)",
    )


def execute(options: argparse.Namespace) -> int:
    from sim.flashing.console import show_list, show_progress
    from sim.flashing.disk import Disk
    from sim.flashing.drives import find_drive
    from sim.flashing.installer import remove
    from sim.packing.drive import drive_files

    drive = find_drive(options.drive)
    removal = remove(Disk(drive), drive_files(), show_progress)
    show_list("Put back:", removal.restored)
    show_list("Left in the backups, as edits to the game or older copies:", removal.kept)
    if removal.plan.clear or removal.restored:
        print(f"Ricochet is removed from {printable(drive)}. Eject the drive, then press reset.")
    else:
        print(f"Ricochet is not on {printable(drive)}.")
    return 0
