"""Finds the board's drive on Linux, macOS and Windows."""

import os
import re
import sys
from pathlib import Path

import psutil

from sim.errors import UserError
from sim.flashing import backups, manifest
from sim.flashing.disk import SCRATCH, is_litter
from sim.flashing.firmware import BOOT_OUT, BOOTLOADER_INFO, bootloader_advice

# Desktops number the mount points of drives that share a label.
_LABEL = re.compile(r"CIRCUITPY[ _]?\d*", re.IGNORECASE)
_FAT = re.compile(r"v?fat\d*|msdos", re.IGNORECASE)
_MARKS = {BOOT_OUT, manifest.NAME, SCRATCH, backups.FOLDER}


def find_drive(named: Path | None) -> Path:
    """Returns the one CIRCUITPY drive that is plugged in, or the named folder if it will do."""
    drive = _only_drive() if named is None else named.expanduser().absolute()
    if not drive.is_dir():
        raise UserError(
            f"{drive} is not a folder. Check the name and that the board is plugged in, or leave "
            "the name out to search for it. To fill a plain folder, create it first."
        )
    if _has(drive, BOOTLOADER_INFO):
        raise UserError(bootloader_advice(drive))
    names = {name.lower() for name in os.listdir(drive) if not is_litter(name)}
    # An empty folder is only taken at the user's word: a drive has to say which board it is.
    if not names & _MARKS and (names or named is None):
        raise UserError(
            f"{drive} is not a CIRCUITPY drive: it has no {BOOT_OUT}. Name the top folder of the "
            "board's drive, or an empty folder. If this is the board, press its reset button "
            "once and try again."
        )
    return drive


def _only_drive() -> Path:
    # Only these mounts are looked into, since a network share that is down could hang the search.
    mounts = {
        Path(mount.mountpoint)
        for mount in psutil.disk_partitions(all=True)
        if _FAT.fullmatch(mount.fstype) or _LABEL.fullmatch(Path(mount.mountpoint).name)
    }
    # An owner can change the label, and can delete boot_out.txt: either one is enough.
    boards = sorted(path for path in mounts if _has(path, BOOT_OUT) or _is_labelled(path))
    if len(boards) == 1:
        return boards[0]
    if boards:
        listing = "".join(f"\n  {board}" for board in boards)
        raise UserError(
            "several CIRCUITPY drives are plugged in. Unplug the others, or name one of these "
            f"on the command line:{listing}"
        )
    for path in sorted(mounts):
        if _has(path, BOOTLOADER_INFO):
            raise UserError(bootloader_advice(path))
    raise UserError(
        "no CIRCUITPY drive found. Plug the board in with a USB cable that carries data, switch "
        "it on, and open the drive once in the file manager so that it is mounted. If it is "
        "mounted already, name its folder on the command line. A new board needs CircuitPython "
        "first, from https://circuitpython.org/downloads"
    )


def _has(folder: Path, name: str) -> bool:
    # Unlike Path.is_file, this does not raise for a mount that the user may not read.
    return os.path.isfile(folder / name)


def _is_labelled(mount: Path) -> bool:
    label = mount.name
    if sys.platform == "win32":
        import ctypes

        buffer = ctypes.create_unicode_buffer(261)
        ctypes.windll.kernel32.GetVolumeInformationW(
            str(mount), buffer, len(buffer), None, None, None, None, 0
        )
        label = buffer.value
    return bool(_LABEL.fullmatch(label))
