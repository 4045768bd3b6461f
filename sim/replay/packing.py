"""Packs presses into few bytes, for a link. A change of a button takes about six bits.

For each tick and button, an arithmetic coder writes whether the button changes. It learns the odds
as it goes. Deflate takes a quarter more, which is too much for a busy minute in 1,000 characters.
"""

from collections import defaultdict
from collections.abc import Callable

from handheld import keys
from sim.firmware.boards import PLAYER_SHIFT
from sim.machine.script import Script

# Each button has its opposite, which is seldom held with it. The order is part of the format.
_BUTTONS = (
    (keys.A, 0),
    (keys.UP, keys.DOWN),
    (keys.DOWN, keys.UP),
    (keys.RIGHT, keys.LEFT),
    (keys.LEFT, keys.RIGHT),
    (keys.B, 0),
    (keys.START, 0),
)
# Until the coder knows better, it takes a button to stay as it is ten times for each change.
_FIRST_COUNTS = (10, 1)
_COUNT_STEP = 3
# A button that has stayed as it is for this many ticks is as likely to change as any older one.
_SETTLED_TICKS = 4
_RANGE_BYTES = 4
_TOP_BYTE_SHIFT = 8 * (_RANGE_BYTES - 1)
_RANGE_MASK = (1 << 8 * _RANGE_BYTES) - 1


def pack_presses(presses: Script, players: int) -> bytes:
    coder, ticks = _Range(), list(presses)

    def write(tick: int, held: int, button: int, counts: list[int]) -> bool:
        changes = bool((ticks[tick] ^ held) & button)
        coder.narrow(coder.middle(counts), changes)
        return changes

    _go_through(len(ticks), players, write)
    # The reader adds zeros, so one more byte is enough to land within the range.
    return bytes(coder.settled) + bytes([(coder.low >> _TOP_BYTE_SHIFT) + 1])


def unpack_presses(data: bytes, ticks: int, players: int) -> Script:
    coder = _Range()

    def read(_tick: int, _held: int, _button: int, counts: list[int]) -> bool:
        at, middle = len(coder.settled), coder.middle(counts)
        changes = int.from_bytes(data[at : at + _RANGE_BYTES].ljust(_RANGE_BYTES, b"\0")) > middle
        coder.narrow(middle, changes)
        return changes

    return _go_through(ticks, players, read)


class _Range:
    """The numbers that could stand for all the answers so far, after the bytes that they share."""

    def __init__(self) -> None:
        self.settled = bytearray()
        self.low, self._high = 0, _RANGE_MASK

    def middle(self, counts: list[int]) -> int:
        """Returns the last number that stands for no change."""
        stays, changes = counts
        return self.low + (self._high - self.low) * stays // (stays + changes)

    def narrow(self, middle: int, changes: bool) -> None:
        self.low, self._high = (middle + 1, self._high) if changes else (self.low, middle)
        while self.low >> _TOP_BYTE_SHIFT == self._high >> _TOP_BYTE_SHIFT:
            self.settled.append(self.low >> _TOP_BYTE_SHIFT)
            self.low = self.low << 8 & _RANGE_MASK
            self._high = self._high << 8 & _RANGE_MASK | 0xFF


def _go_through(
    ticks: int, players: int, changes: Callable[[int, int, int, list[int]], bool]
) -> Script:
    """Asks of each button in each tick whether it changes, and returns the presses that result.

    `changes` is given the tick, what is held, the button, and how often it has stayed and changed
    in such a situation before.
    """
    seen: dict[object, list[int]] = defaultdict(lambda: list(_FIRST_COUNTS))
    changed_at: dict[int, int] = defaultdict(int)
    presses, held = Script(), 0
    for tick in range(ticks):
        for shift in range(0, PLAYER_SHIFT * players, PLAYER_SHIFT):
            before = held
            for button, opposite in _BUTTONS:
                bit = button << shift
                age = min(tick - changed_at[bit], _SETTLED_TICKS).bit_length()
                counts = seen[button, held >> shift & (button | opposite), age, held != before]
                has_changed = changes(tick, held, bit, counts)
                counts[has_changed] += _COUNT_STEP
                if has_changed:
                    held ^= bit
                    changed_at[bit] = tick
        presses.add(1, held)
    return presses
