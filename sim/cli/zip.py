"""Make a zip whose contents can be dragged onto the handheld from a PC without Python."""

import argparse
from pathlib import Path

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


def execute(options: argparse.Namespace) -> int:
    from sim.flashing.archive import write_zip
    from sim.flashing.payload import game_files

    target = options.file / _DEFAULT_NAME if options.file.is_dir() else options.file
    write_zip(target, game_files())
    print(f"Wrote {target}. Unpack it and follow its ricochet-readme.txt.")
    return 0
