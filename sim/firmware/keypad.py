"""`keypad`, for buttons on a shift register or on plain pins."""

from collections import deque
from collections.abc import Callable, Sequence

from sim.firmware.checks import within
from sim.firmware.pins import SHIFT_REGISTER, Pin, PinUser

_ALL_KEYS, _KEYS_BESIDE_STICK = 0xFF, 0x0F


class Event:
    __slots__ = ("_key_number", "_pressed", "_timestamp")

    def __init__(self, key_number: int = 0, pressed: bool = True, timestamp: int = 0) -> None:
        self._key_number = within(key_number, 0, 0x7FFF, "key_number")
        self._pressed = bool(pressed)
        self._timestamp = timestamp

    @property
    def key_number(self) -> int:
        return self._key_number

    @property
    def pressed(self) -> bool:
        return self._pressed

    @property
    def released(self) -> bool:
        return not self._pressed

    @property
    def timestamp(self) -> int:
        return self._timestamp

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Event) and hash(self) == hash(other)

    def __hash__(self) -> int:
        return self._key_number << 1 | self._pressed


class EventQueue:
    def __init__(self, size: int) -> None:
        self._size = size
        self._waiting: deque[tuple[int, bool, int]] = deque()
        self._overflowed = False

    def _record(self, key_number: int, pressed: bool, timestamp: int) -> None:
        if len(self._waiting) < self._size:
            self._waiting.append((key_number, pressed, timestamp))
        else:
            self._overflowed = True

    @property
    def overflowed(self) -> bool:
        return self._overflowed

    def get(self) -> Event | None:
        return Event(*self._waiting.popleft()) if self._waiting else None

    def get_into(self, event: Event) -> bool:
        if not self._waiting:
            return False
        event._key_number, event._pressed, event._timestamp = self._waiting.popleft()
        return True

    def clear(self) -> None:
        self._waiting.clear()
        self._overflowed = False

    def __len__(self) -> int:
        return len(self._waiting)


class _Scanner(PinUser):
    """Reports each change at once, not at the next scan, so that a script is exact to the tick."""

    def __init__(
        self, ticks_ms: Callable[[], int], pins: Sequence[Pin], key_count: int, max_events: int
    ) -> None:
        super().__init__(*pins)
        self.key_count = within(key_count, 1, 0x7FFF, "key_count")
        self.events = EventQueue(within(max_events, 1, 0x7FFF, "max_events"))
        self._ticks_ms = ticks_ms
        self._pin.wiring.scans.append(self._scan)
        self.reset()

    def reset(self) -> None:
        """Forgets which keys are down, so that each held one is reported again."""
        self._seen = 0
        self._scan()

    def deinit(self) -> None:
        if self._pins:
            self._pin.wiring.scans.remove(self._scan)
        super().deinit()

    def _down(self) -> int:
        """Returns a bit for each key that reads as pressed."""
        raise NotImplementedError

    def _scan(self) -> None:
        down = self._down()
        changed, self._seen = down ^ self._seen, down
        for number in range(self.key_count):
            if changed >> number & 1:
                self.events._record(number, bool(down >> number & 1), self._ticks_ms())


class ShiftRegisterKeys(_Scanner):
    def __init__(
        self,
        ticks_ms: Callable[[], int],
        /,
        *,
        clock: Pin,
        data: Pin,
        latch: Pin,
        key_count: int,
        value_when_pressed: bool,
        value_to_latch: bool = True,
        interval: float = 0.02,
        max_events: int = 64,
        debounce_threshold: int = 1,
    ) -> None:
        self._inverted = 0 if value_when_pressed else _ALL_KEYS
        self._latches = value_to_latch
        super().__init__(ticks_ms, (clock, data, latch), key_count, max_events)

    def _down(self) -> int:
        wiring = self._pin.wiring
        if not self._latches or tuple(pin.name for pin in self._pins) != SHIFT_REGISTER:
            return 0
        wired = _KEYS_BESIDE_STICK if wiring.board.has_stick else _ALL_KEYS
        return (wiring.held & wired) ^ self._inverted


class Keys(_Scanner):
    def __init__(
        self,
        ticks_ms: Callable[[], int],
        /,
        pins: Sequence[Pin],
        *,
        value_when_pressed: bool,
        pull: bool = True,
        interval: float = 0.02,
        max_events: int = 64,
        debounce_threshold: int = 1,
    ) -> None:
        # Only a pin that is pulled up can show that a button has grounded it.
        self._pulled_up = pull and not value_when_pressed
        super().__init__(ticks_ms, pins, len(pins), max_events)

    def _down(self) -> int:
        if not self._pulled_up:
            return 0
        return sum(pin.grounded << number for number, pin in enumerate(self._pins))
