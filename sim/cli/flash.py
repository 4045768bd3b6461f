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


def execute(options: argparse.Namespace) -> int:
    from sim.flashing.console import show_list, show_progress
    from sim.flashing.disk import Disk
    from sim.flashing.drives import find_drive
    from sim.flashing.firmware import check_firmware, read_firmware
    from sim.flashing.installer import install
    from sim.flashing.payload import game_files

    drive = find_drive(options.drive)
    firmware = read_firmware(drive)
    if firmware:
        check_firmware(firmware)
        print(f"{drive}: {firmware.board_name}, CircuitPython {firmware.version}")
        if firmware.is_untried:
            print("The game has not been tried on firmware this new.")
    else:
        print(f"{drive}: a plain folder, with no board to check")
    plan = install(Disk(drive), game_files(), show_progress)
    if not plan.changes_anything:
        print("Already up to date.")
        return 0
    show_list("Backed up:", (f"{path} -> {backup}" for path, backup in plan.backed_up.items()))
    print(f"Ricochet is installed. Files written and verified: {len(plan.write)}.")
    if firmware:
        print("Eject the drive, then press the board's reset button.")
    return 0
