"""Checks that the game can start. boot.py and code.py ask before they import any more of it.

The firmware spins for ever on a compiled module that was cut short. So this module goes on the
drive as source, which at worst raises an error, or gives None for an answer.
"""

import sys

import supervisor

_OLDEST_FIRMWARE = (9, 2)
_PIECE_BYTES = 4096
# At the end of the backup RAM, boot.py leaves word for code.py that it need not check again.
_CHECKED = b"ricochet whole"


def _is_whole(path: str, start: int, checksum: int, piece: memoryview) -> bool:
    """Compares the checksum. The length would not do, as Windows sets it before it copies."""
    # `crc32` is imported here, since older firmware may not have it.
    from binascii import crc32

    found = 0
    with open(path, "rb") as file:
        file.seek(start)
        while size := file.readinto(piece):
            found = crc32(piece[:size], found)
    return found == checksum


def _are_files_whole() -> bool:
    """The list has a path, an offset and the CRC-32 from there on for each file, and then "end"."""
    with open("/ricochet/checksums.txt") as listing:
        *lines, last = listing.read().split("\n")
    piece = memoryview(bytearray(_PIECE_BYTES))
    for line in lines:
        path, start, checksum = line.split()
        if not _is_whole(path, int(start), int(checksum, 16), piece):
            return False
    return last == "end"


def _check_files(booting: bool) -> bool:
    try:
        from alarm import sleep_memory
    except ImportError:
        return _are_files_whole()
    start = len(sleep_memory) - len(_CHECKED)
    was_checked = bytes(sleep_memory[start:]) == _CHECKED
    sleep_memory[start:] = bytes(len(_CHECKED))
    if not booting and supervisor.runtime.run_reason == supervisor.RunReason.STARTUP:
        return was_checked or _are_files_whole()
    are_whole = _are_files_whole()
    if booting and are_whole:
        sleep_memory[start:] = _CHECKED
    return are_whole


def trouble(booting: bool = False) -> str | None:
    """Returns why the game cannot start, in at most 6 lines of 19 letters, or "" if it can.

    A file that is not whole gives None, and a file that is missing raises OSError.
    """
    if sys.implementation.version[:2] < _OLDEST_FIRMWARE:
        return "Ricochet needs\nCircuitPython\n9.2 or 10."
    try:
        __import__("_stage")
    except ImportError:
        return "This firmware lacks\n_stage. Get one at\ncircuitpython.org."
    with open("/ricochet/edition.txt") as edition:
        if edition.read(1) == "-":
            return "Ricochet is being\ninstalled. If this\nstays, install the\ngame again."
    return "" if _check_files(booting) else None
