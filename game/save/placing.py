"""Makes the save's file anew, in one piece. That changes the FAT, so only boot.py does it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.save.record import pieces_of
from game.save.ring import RING_BYTES, Ring, can_bear_cuts, has_room, new_ring
from game.save.store import SAVE_FILE
from handheld.memory import put_file, remove_file, rename_file

if TYPE_CHECKING:
    from handheld.memory import Memory

# Each try takes about half a second. So many of them reach through all of a PyBadge's drive.
_MAX_TRIES = 20


def place_file(memory: Memory) -> None:
    """The new file takes over the old one's latest record, even a damaged one."""
    if has_room(memory):
        parts = new_ring(pieces_of(Ring(memory, SAVE_FILE).read_newest))
        memory.change_drive(lambda: _replace(memory, parts))


def _replace(memory: Memory, parts: list[bytes]) -> None:
    """Makes files until one is in one piece. Those before it fill the drive's holes meanwhile.

    If none is, the last one is used, so that the next power-up does not try again.
    """
    paths = [f"/saves/new-{number}.tmp" for number in range(_MAX_TRIES)]
    try:
        for path in paths:
            put_file(path, [b"\0"], RING_BYTES - 1)
            if can_bear_cuts(memory, path) or not has_room(memory):
                break
        put_file(path, parts, 0)
        rename_file(path, SAVE_FILE)
    finally:
        for path in paths:
            remove_file(path)
