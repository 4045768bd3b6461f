"""The HUD's line of text. It is rubbed out and typed by degrees, as all at once drops a frame."""

# compiler: set-up hud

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
_TYPED_PER_FRAME = 2
_ERASED_PER_FRAME = 4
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
        self._length = self._frames_left = 0
        # This many letters are on the screen, and the first `_correct` of them are as wanted.
        self._shown = self._correct = 0
        self.add(self._usual)
        while self._correct < self._length:
            self.draw()

    def come_back_to(self, usual: str) -> None:
        """Changes the usual text, which is shown as soon as no message is."""
        self._usual = usual
        self._frames_left = self._frames_left or 1

    def begin(self, frames: int) -> None:
        """Starts a message that stays for `frames`, or for good if that is 0."""
        self._frames_left = frames
        self._length = self._correct = 0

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
        if self._correct < self._shown:
            self._erase()
        elif self._shown < self._length:
            end = min(self._shown + _TYPED_PER_FRAME, self._length)
            for index in range(self._shown, end):
                self._strip.put(index, self._wanted[index] - FIRST_CODE)
            self._shown = self._correct = end

    def _erase(self) -> None:
        """Rubs out the end of the old text, back to where it agrees with the new."""
        correct = self._correct
        end = min(self._shown, self._length)
        while correct < end and self._strip.images[correct] + FIRST_CODE == self._wanted[correct]:
            correct += 1
        self._correct = correct
        start = max(correct, self._shown - _ERASED_PER_FRAME)
        for index in range(start, self._shown):
            self._strip.put(index, 0)
        self._shown = start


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
