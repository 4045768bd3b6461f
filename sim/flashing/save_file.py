"""Makes the save's file, so that the handheld need not change its FAT on battery."""

from game.save.ring import RING_BYTES, new_ring
from game.save.store import SAVE_FILE
from sim.flashing.disk import SCRATCH, Disk, join, parent
from sim.machine.saves import newest_in_file

PATH = SAVE_FILE.lstrip("/")
_UNFINISHED = join(parent(PATH), SCRATCH)
# A board takes some seconds to write this much.
_MAX_FILLER_BYTES = 256 * 1024
# This leaves room for the new file's folder, and for the `._` files of macOS.
_SPARE_BYTES = 32 * 1024


def new_save_file(disk: Disk) -> bytes | None:
    """Returns what must replace a missing or short file. It has that file's latest record."""
    found = disk.find(PATH)
    if disk.files_in_place_of([parent(PATH)]):
        return None
    old = disk.read(found[0]) if found else b""
    if old is None or len(old) >= RING_BYTES:
        return None
    return b"".join(new_ring([newest_in_file(old)]))


def write_save_file(disk: Disk, data: bytes) -> None:
    """The game uses the file only if it lies in one piece, and the PC cannot ask for that.

    So a filler takes up the drive's holes meanwhile. Where that fails, the board makes the file
    anew at the next reset.
    """
    room = disk.free_bytes() - len(data) - _SPARE_BYTES
    disk.store(SCRATCH, bytes(max(0, min(room, _MAX_FILLER_BYTES))))
    disk.write(next(iter(disk.find(PATH)), PATH), data)
    disk.delete(SCRATCH)


def recover_save_file(disk: Disk) -> None:
    """FAT deletes a file before it renames another over it, and a cut can fall in between."""
    for path in disk.find(_UNFINISHED):
        if not disk.find(PATH) and disk.size(path) == RING_BYTES:
            disk.move(path, PATH)
        else:
            disk.delete(path)


def remove_blank_save_file(disk: Disk) -> None:
    """Takes the file away if the game has never written to it."""
    for path in disk.find(PATH):
        if disk.read(path) == b"".join(new_ring([])):
            disk.delete(path)
            disk.prune(parent(path))
