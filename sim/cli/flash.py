"""Install the game on the handheld, or bring it up to date."""

import argparse
from pathlib import Path


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "drive",
        metavar="DRIVE",
        nargs="?",
        type=Path,
        help="the CIRCUITPY drive or an empty folder (default: the one drive plugged in)",
    )
    add_levels_option(parser)
    parser.add_argument(
        "--watch",
        action="store_true",
        help="keep running: at each save, rebuild, write what changed and restart the game",
    )


def add_levels_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--levels",
        metavar="FOLDER",
        type=Path,
        action="append",
        default=[],
        help="also check this folder of levels and add it as a pack; may be repeated",
    )


def execute(options: argparse.Namespace) -> int:
    from sim.flashing.flasher import Flasher

    flasher = Flasher(options.drive, options.levels)
    if options.watch:
        flasher.watch()
    else:
        flasher.flash()
    return 0
