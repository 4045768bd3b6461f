"""Make a zip whose contents can be dragged onto the handheld from a PC without Python."""

import argparse
from pathlib import Path

from sim.cli.flash import add_levels_option
from sim.errors import printable

_DEFAULT_NAME = "ricochet.zip"


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file",
        metavar="FILE",
        nargs="?",
        type=Path,
        default=Path(_DEFAULT_NAME),
        help=f"where to write it (default: {_DEFAULT_NAME})",
    )
    add_levels_option(parser)


def execute(options: argparse.Namespace) -> int:
    from sim.flashing.archive import write_zip
    from sim.flashing.packs import pack_files
    from sim.packing.drive import drive_files

    target = options.file / _DEFAULT_NAME if options.file.is_dir() else options.file
    levels = pack_files(options.levels)
    if kept := write_zip(target, drive_files(), levels):
        print("The zip that was there holds files that this one lacks.", end=" ")
        print(f"It is now {printable(kept)}.")
    print(f"Wrote {printable(target)}. Unpack it and follow its ricochet-readme.txt.")
    return 0
