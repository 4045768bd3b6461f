"""Tells a running game that a copy has begun, and the board that it has ended.

The game keeps this file open and restarts when its contents change. So it is only ever
overwritten in place: a new file would lie in other clusters, which the game does not read.
"""

import re
import time
from collections.abc import Iterator
from contextlib import contextmanager

from sim.flashing.disk import Disk
from sim.flashing.firmware import BOOT_OUT
from sim.packing.layout import EDITION_FILE

# code.py does not start the game while the file begins with a dash.
COPYING = b"-copy under way-\n"
_DIGEST = re.compile(rb"[0-9a-f]{16}\n")
# The game cannot answer, so it gets time for its longest change of screen (1.5 s), its next look at
# the file (0.25 s) and a save. Its modules must stay on the drive until then.
SAVING_SECONDS = 3


def is_ours(data: bytes, is_listed: bool) -> bool:
    """A listed file may hold anything of the right length, since a cut can tear a write."""
    if is_listed:
        return len(data) == len(COPYING)
    return data == COPYING or bool(_DIGEST.fullmatch(data))


@contextmanager
def copy_under_way(disk: Disk, found: str | None, edition: bytes | None) -> Iterator[None]:
    """Marks the file found, if any, and ends by writing the edition, unless the copy fails."""
    if found:
        disk.write_in_place(found, COPYING)
        # No game runs in a plain folder.
        if disk.find(BOOT_OUT):
            time.sleep(SAVING_SECONDS)
    yield
    if edition is not None:
        disk.write_in_place(found or disk.find(EDITION_FILE)[0], edition)
