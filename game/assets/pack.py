"""Finds assets in the one file that the build packs them into."""

from __future__ import annotations

import struct
from binascii import crc32

PACK_FILE = "/ricochet/assets.bin"
# The file starts with a hash table, which stays on the drive. An entry is the CRC-32 of a name,
# where that asset starts, and its size. If a name's entry is taken, the name uses the next one.
TABLE_ENTRIES = 512
ENTRY = "<III"
ENTRY_BYTES = 12
# The file ends with zeros for `wipe_stacks`: more than any import or constructor takes of a stack.
LAST_ZEROS = 4096


class Pack:
    def __init__(self) -> None:
        # The file stays open, since finding a file takes longer than reading a picture.
        self.file = open(PACK_FILE, "rb")  # noqa: SIM115

    def seek(self, name: str) -> int:
        """Goes to where an asset starts, and returns its size."""
        wanted = crc32(name.encode())
        for tries in range(TABLE_ENTRIES):
            self.file.seek((wanted + tries) % TABLE_ENTRIES * ENTRY_BYTES)
            key, start, size = self.unpack(ENTRY)
            if not start:
                break
            if key == wanted:
                self.file.seek(start)
                return size
        raise OSError(f"{name} is not in the pack. Flash the game again.")

    def read(self, name: str) -> bytes:
        return self.file.read(self.seek(name))

    def unpack(self, layout: str) -> tuple[int, ...]:
        """Reads the next numbers, in a `struct` layout."""
        size = struct.calcsize(layout)
        data = self.file.read(size)
        if len(data) < size:
            raise OSError("The pack is cut short. Flash the game again.")
        return struct.unpack(layout, data)
