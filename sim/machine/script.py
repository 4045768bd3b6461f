"""Button scripts: lines of `<ticks> <BUTTON>[+<BUTTON>...]` or `<ticks> -`.

A plain name is the handheld's own button, and one such as `P2.UP` is on an extra pad.
"""

import codecs
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import repeat
from pathlib import Path

from sim.errors import UserError
from sim.firmware.boards import ALL_BUTTONS, BITS, MAX_PADS, PLAYER_SHIFT, PLUG, UNPLUG

_MAX_FILE_MB = 8
_MAX_DIGITS = 9
_MAX_QUOTE = 24
_SPELLING_ORDER = ("UP", "DOWN", "LEFT", "RIGHT", "A", "B", "START", "SELECT")


def _named_bits() -> dict[str, int]:
    bits = {name: BITS[name] for name in _SPELLING_ORDER}
    for pad in range(MAX_PADS):
        player = f"P{2 + pad}"
        bits |= {f"{player}.UNPLUG": UNPLUG[pad], f"{player}.PLUG": PLUG[pad]}
        for name in _SPELLING_ORDER:
            bits[f"{player}.{name}"] = BITS[name] << PLAYER_SHIFT * (1 + pad)
    return bits


_BITS = _named_bits()


@dataclass
class Script:
    """Stretches of time, each a number of ticks and the buttons held through them."""

    stretches: list[tuple[int, int]] = field(default_factory=list)

    @property
    def ticks(self) -> int:
        return sum(ticks for ticks, _ in self.stretches)

    def add(self, ticks: int, buttons: int) -> None:
        if self.stretches and self.stretches[-1][1] == buttons:
            ticks += self.stretches.pop()[0]
        if ticks:
            self.stretches.append((ticks, buttons))

    def fitted(self, ticks: int) -> "Script":
        """Returns this script cut short, or padded with ticks in which no button is held."""
        script = Script()
        for length, buttons in [*self.stretches, (ticks, 0)]:
            script.add(min(length, ticks), buttons)
            ticks -= min(length, ticks)
        return script

    def pads_needed(self) -> int:
        """Returns how many pads must be in at power-on, for all that the script presses."""
        needed = seen = 0
        for _, buttons in self.stretches:
            seen |= buttons
            for pad in range(needed, MAX_PADS):
                if buttons >> PLAYER_SHIFT * (1 + pad) & ALL_BUTTONS and not seen & PLUG[pad]:
                    needed = pad + 1
        return needed

    def __iter__(self) -> Iterator[int]:
        """Yields the buttons of each tick."""
        for ticks, buttons in self.stretches:
            yield from repeat(buttons, ticks)

    def __str__(self) -> str:
        return "".join(f"{ticks} {spell_buttons(buttons)}\n" for ticks, buttons in self.stretches)


def spell_buttons(buttons: int) -> str:
    return "+".join(name for name, bit in _BITS.items() if buttons & bit) or "-"


def parse_buttons(text: str) -> int:
    """Returns the bits for text such as `UP+A` or `-`. Raises ValueError with the cause."""
    if text.strip() == "-":
        return 0
    buttons = 0
    for word in map(str.strip, text.split("+")):
        if not word:
            raise ValueError("a button's name is missing; write, say, 30 UP+A, or 30 - for none")
        name = word.upper().removeprefix("P1.")
        if name not in _BITS:
            known = ", ".join(_SPELLING_ORDER)
            raise ValueError(
                f"{_quote(word)} is not a button; use {known}, joined by +, "
                "with P2., P3. or P4. before an extra pad's"
            )
        buttons |= _BITS[name]
    return buttons


def parse_script(text: str, name: str = "script") -> Script:
    script = Script()
    for number, line in enumerate(lines_of(text), 1):
        words = line.partition("#")[0].split(None, 1)
        if words:
            try:
                script.add(_parse_ticks(words[0]), parse_buttons("".join(words[1:])))
            except ValueError as cause:
                raise UserError(f"{name}:{number}: {cause}") from None
    return script


def lines_of(text: str) -> list[str]:
    # splitlines() would also break at characters that an editor does not count as line ends.
    return re.split(r"\r\n|\r|\n", text.removeprefix("\ufeff"))


def read_text(path: Path) -> str:
    """Returns the text of a script file, whichever editor saved it."""
    limit = _MAX_FILE_MB << 20
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise UserError(f"{path}: {error.strerror}") from None
    if len(data) > limit:
        raise UserError(f"{path}: too large for a button script (over {_MAX_FILE_MB} MB)")
    # Windows PowerShell's `>` writes UTF-16.
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    text = data.decode("utf-16" if wide else "utf-8", errors="replace")
    if "\0" in text:
        line = len(lines_of(text.partition("\0")[0]))
        raise UserError(f"{path}:{line}: this is a binary file, not a button script")
    return text


def _parse_ticks(word: str) -> int:
    if not (word.isascii() and word.isdigit()):
        raise ValueError(f"a line starts with a whole number of ticks, not {_quote(word)}")
    if len(word) > _MAX_DIGITS:
        raise ValueError(f"{_quote(word)} is too many ticks; the most is {'9' * _MAX_DIGITS}")
    return int(word)


def _quote(word: str) -> str:
    return repr(word if len(word) <= _MAX_QUOTE else word[:_MAX_QUOTE] + "...")
