"""The HUD's line of text. A new one is typed over the old, as all at once would drop a frame."""

from __future__ import annotations

from struct import pack_into
from typing import TYPE_CHECKING

from game.view.font import FIRST_CODE, ZERO_CODE, font_codes

if TYPE_CHECKING:
    from game.modes.match import Verdict
    from game.view.font import Font
    from game.view.sound import Sound

LETTERS = 26
# This is the `struct` format for LETTERS bytes.
_WHOLE_LINE = "26s"
_LEFT = 2
_TOP = 8
_LETTERS_PER_FRAME = 2
_SMALL_LETTER_BIT = 0x20


class Caption:
    """`begin` a message, then `add` its parts. None of that allocates."""

    def __init__(self, font: Font, usual: str) -> None:
        """The caption comes back to the `usual` text after each message."""
        self._strip = font.strip(LETTERS, _LEFT, _TOP)
        self.grid = self._strip.grid
        self._usual: str | bytes = font_codes(usual)
        # The buffer is two lines long, so that a whole line can be copied to any column.
        self._wanted = bytearray(2 * LETTERS)
        self._length = 0
        self._typed = LETTERS
        self._frames_left = 0
        self._strip.write(usual)

    def come_back_to(self, usual: str) -> None:
        self._usual = usual

    def begin(self, frames: int) -> None:
        """Starts a message that stays for `frames`, or for good if that is 0."""
        self._frames_left = frames
        self._length = self._typed = 0

    def add(self, text: str | bytes) -> None:
        """The text is plain ASCII or the font's codes. The board's `struct` takes either."""
        pack_into(_WHOLE_LINE, self._wanted, self._length, text)
        self._length = min(self._length + len(text), LETTERS)

    def add_number(self, number: int) -> None:
        if number >= 10:
            self.add_number(number // 10)
        if self._length < LETTERS:
            self._wanted[self._length] = ZERO_CODE + number % 10
            self._length += 1

    def capitalise(self) -> None:
        """The message must start with a letter."""
        self._wanted[0] &= ~_SMALL_LETTER_BIT

    def draw(self) -> None:
        if self._frames_left:
            self._frames_left -= 1
            if not self._frames_left:
                self.begin(0)
                self.add(self._usual)
        if self._typed < LETTERS:
            for index in range(self._typed, self._typed + _LETTERS_PER_FRAME):
                code = self._wanted[index] if index < self._length else FIRST_CODE
                self._strip.put(index, code - FIRST_CODE)
            self._typed += _LETTERS_PER_FRAME


class VerdictAnnouncer:
    """Says how a round ended, once the kill that ended it has been called out."""

    def __init__(self, sound: Sound, caption: Caption) -> None:
        self._sound = sound
        self._caption = caption
        self._heard = self._shown = False
        # The caption is left as it is for this much longer.
        self.ticks_to_wait = 0

    def give(self, verdict: Verdict) -> bool:
        """Call this once a tick. It returns True the first time."""
        self.ticks_to_wait -= 1
        if self.ticks_to_wait <= 0 and not self._shown:
            self._shown = True
            self._caption.begin(0)
            self._caption.add(verdict.text)
        if self._heard:
            return False
        self._heard = True
        self._sound.play(verdict.sound)
        return True
