"""Check level files, and print each as the game reads it."""

import argparse
import sys
from pathlib import Path

from sim.errors import UserError


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", type=Path, nargs="+", metavar="FILE")


def execute(options: argparse.Namespace) -> int:
    from game.rules.level_file import level_text
    from sim.proofs.level_files import read_level_file

    status = 0
    for path in options.files:
        try:
            level = read_level_file(path)
        except UserError as error:
            print(error, file=sys.stderr)
            status = 1
            continue
        if len(options.files) > 1:
            print(f"==> {path}")
        # As bytes, so that what is printed is a level file whatever the console's encoding.
        sys.stdout.flush()
        sys.stdout.buffer.write(level_text(level.marks, level.keys).encode())
    return status
