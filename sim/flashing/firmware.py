"""What the board says about itself, and whether the game runs on it."""

import re
from dataclasses import dataclass
from pathlib import Path

from handheld.profiles import PROFILES
from sim.errors import UserError

BOOT_OUT = "boot_out.txt"
BOOTLOADER_INFO = "INFO_UF2.TXT"
# Older firmware loads another format of compiled module. The format of 9.2 lasts into 11.0's
# alphas.
_OLDEST = (9, 2)
_NEWEST_TRIED = (10, 2)
# Older bootloaders can let the flash be erased at power-up.
_SAFE_BOOTLOADER = (3, 9)
_BANNER = re.compile(r"Adafruit CircuitPython ((\d+)\.(\d+)\S*) on [^;]*; *(.*?)(?: with .*)?$")


@dataclass(frozen=True)
class Firmware:
    board_name: str
    board_id: str | None  # Old firmware does not give one.
    version: str
    release: tuple[int, int]


def read_firmware(drive: Path) -> Firmware | None:
    """Returns the firmware that wrote the drive's boot_out.txt, or None for a plain folder."""
    if not (drive / BOOT_OUT).is_file():
        return None
    lines = _lines(drive / BOOT_OUT)
    banner = _BANNER.match(lines[0]) if lines else None
    if not banner:
        raise UserError(
            f"{drive / BOOT_OUT} does not say which board this is. Press the board's reset "
            "button once, so that it writes the file anew, and try again."
        )
    ids = [line.removeprefix("Board ID:").strip() for line in lines if line.startswith("Board ID:")]
    return Firmware(banner[4], ids[0] if ids else None, banner[1], (int(banner[2]), int(banner[3])))


def check_firmware(firmware: Firmware) -> None:
    # Without an ID, the last word of the name has to do: "Adafruit PyGamer".
    board_id = firmware.board_id or firmware.board_name.lower().rpartition(" ")[2]
    if board_id not in PROFILES:
        raise UserError(
            f"this board is not one that Ricochet runs on: {firmware.board_name} ({board_id}). "
            "Plug in a PyBadge, PyBadge LC, EdgeBadge or PyGamer, or play on the PC with "
            "`ricochet play`."
        )
    if firmware.release < _OLDEST:
        raise UserError(
            f"this board has CircuitPython {firmware.version}, and Ricochet needs "
            f"{_OLDEST[0]}.{_OLDEST[1]} or later. Copy your files to the PC, download the .uf2 "
            f"file from https://circuitpython.org/board/{board_id}/, press reset twice quickly, "
            "and drop the file on the drive that appears."
        )


def untried_note(firmware: Firmware) -> str | None:
    is_prerelease = "-" in firmware.version
    if firmware.release <= _NEWEST_TRIED and not is_prerelease:
        return None
    newest = "{}.{}".format(*_NEWEST_TRIED)
    return (
        f"CircuitPython {firmware.version} is untried. If the game does not start, install "
        f"{newest}, the newest release that has been tried."
    )


def bootloader_advice(drive: Path) -> str:
    advice = (
        f"{drive} is the board's bootloader, not CIRCUITPY. Press reset once. If CIRCUITPY does "
        "not appear, install CircuitPython: drop the board's .uf2 file from "
        "https://circuitpython.org/downloads on this drive."
    )
    info = " ".join(_lines(drive / BOOTLOADER_INFO))
    version = re.search(r"UF2 Bootloader v((\d+)\.(\d+)\S*)", info)
    # Other chips' bootloaders count their versions separately.
    if version and "SAMD51" in info and (int(version[2]), int(version[3])) < _SAFE_BOOTLOADER:
        advice += (
            f" Update the bootloader first, from the same page: version {version[1]} can let "
            "the firmware be erased at power-up."
        )
    return advice


def _lines(file: Path) -> list[str]:
    return file.read_bytes().decode("utf-8-sig", errors="replace").splitlines()
