"""One block of memory for all the arena's pictures, claimed while the heap is still whole."""

from __future__ import annotations

import struct
from typing import TYPE_CHECKING

from game.assets.layouts import (
    FRAME_BYTES,
    FRAME_COLOURS,
    GLYPH_BYTES,
    GLYPH_COLOURS,
    PLANE_COLOURS,
    PLANES,
    SHEET_HEAD,
)
from game.rules.level import THEMES
from game.rules.weapons import ITEMS
from game.view.colours import COLOUR_BYTES
from game.view.stage import BANK_BYTES, PALETTE_BYTES

if TYPE_CHECKING:
    from game.assets.pack import Pack

# Besides a theme, the atlas holds what every round needs, each crate, and six kinds of tank. With
# fewer kinds, there is room for the score pop-ups or a boss.
_BYTES_BESIDES_THEME = 6_764 + FRAME_BYTES * len(ITEMS)


class Sheet:
    """Where a picture's colours and images are in the atlas."""

    def __init__(
        self, width: int, height: int, images: int, colours_at: int, images_at: int
    ) -> None:
        self.width = width
        self.height = height
        self.images = images
        self.colours_at = colours_at
        self.images_at = images_at


class Atlas:
    """Sheets are loaded one after another. Layers see the atlas through windows that overlap."""

    def __init__(self, pack: Pack) -> None:
        self._pack = pack
        theme_bytes = max([pack.seek("planes/themes/" + theme) for theme in THEMES])
        self.memory = memoryview(bytearray(theme_bytes + _BYTES_BESIDES_THEME))
        self.used = 0

    def clear(self) -> None:
        """Call this before loading a round's pictures, and when they are no longer shown.

        On 9.2, the collector mistakes some pixels for addresses, and keeps the objects there.
        """
        struct.pack_into(str(self.used) + "s", self.memory, 0, b"")
        # Glyph 0 is never drawn, so a bank of glyphs starts one early.
        self.used = GLYPH_BYTES

    def frames(self, name: str) -> Sheet:
        return self._load("frames/" + name, FRAME_COLOURS, 0)

    def frame_colours(self, name: str) -> bytes:
        """Returns the palette of a sheet of frames, without loading the sheet."""
        self._pack.seek("frames/" + name)
        self._pack.unpack(SHEET_HEAD)
        return self._pack.file.read(PALETTE_BYTES)

    def glyphs(self, name: str) -> Sheet:
        return self._load("glyphs/" + name, 0, GLYPH_COLOURS)

    def planes(self, name: str) -> Sheet:
        return self._load("planes/" + name, PLANES * PLANE_COLOURS, 0)

    def palette(self, start: int) -> memoryview:
        return self.memory[start : start + PALETTE_BYTES]

    def glyph_bank(self, start: int) -> memoryview:
        """Returns a bank in which the glyph at `start` is number 1."""
        return self.memory[start - GLYPH_BYTES : start - GLYPH_BYTES + BANK_BYTES]

    def frame_bank(self, sheet: Sheet) -> tuple[memoryview, int]:
        """Returns a bank that holds the sheet, and the number there of the sheet's first frame."""
        # Near the atlas's end, the bank starts this many frames early so as not to overrun it.
        early = max(0, -((len(self.memory) - BANK_BYTES - sheet.images_at) // FRAME_BYTES))
        start = sheet.images_at - early * FRAME_BYTES
        return self.memory[start : start + BANK_BYTES], early

    def _load(self, name: str, colours: int, colours_per_image: int) -> Sheet:
        size = self._pack.seek(name)
        width, height, images = self._pack.unpack(SHEET_HEAD)
        start = self.used
        self.used += size - struct.calcsize(SHEET_HEAD)
        if self.used > len(self.memory) - FRAME_BYTES:
            raise MemoryError(f"no room in the atlas for {name}")
        self._pack.file.readinto(self.memory[start : self.used])
        images_at = start + COLOUR_BYTES * (colours + colours_per_image * images)
        return Sheet(width, height, images, start, images_at)
