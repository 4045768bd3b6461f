"""Tells a running game that a copy has begun, and the board that it has ended.

The game keeps this file open and restarts when its contents change. So it is only ever
overwritten in place: a new file would lie in other clusters, which the game does not read.
"""

import re
import time
from collections.abc import Iterator
from contextlib import contextmanager

from sim.flashing.disk import Disk
from sim.packing.layout import EDITION_FILE

# code.py does not start the game while the file begins with a dash.
COPYING = b"-copy under way-\n"
_DIGEST = re.compile(rb"[0-9a-f]{16}\n")
# Twice the time between the game's looks at the file.
_NOTICE_SECONDS = 0.5


def is_ours(data: bytes, is_listed: bool) -> bool:
    """A listed file may hold anything of the right length, since a cut can tear a write."""
    if is_listed:
        return len(data) == len(COPYING)
    return data == COPYING or bool(_DIGEST.fullmatch(data))


@contextmanager
def copy_under_way(disk: Disk, found: str | None, edition: bytes | None) -> Iterator[None]:
    """Marks the file found, if any, and ends by writing the edition, unless the copy fails."""
    before = disk.read(found) if found else None
    if found:
        disk.write_in_place(found, COPYING)
    began = time.monotonic()
    yield
    if edition is None:
        return
    if edition == before:
        # Only the mark can restart the game, so it has to stand long enough to be seen.
        time.sleep(max(0, began + _NOTICE_SECONDS - time.monotonic()))
    disk.write_in_place(found or disk.find(EDITION_FILE)[0], edition)
