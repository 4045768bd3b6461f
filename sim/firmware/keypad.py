"""`keypad`, for the shift register that the buttons hang on."""

from collections import deque
from collections.abc import Callable

from sim.firmware.checks import within
from sim.firmware.pins import Pin, PinUser

_WIRED_TO = ("BUTTON_CLOCK", "BUTTON_OUT", "BUTTON_LATCH")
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


class ShiftRegisterKeys(PinUser):
    """Reports each change at once, not at the next scan, so that a script is exact to the tick."""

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
        super().__init__(clock, data, latch)
        self.key_count = within(key_count, 1, 0x7FFF, "key_count")
        self.events = EventQueue(within(max_events, 1, 0x7FFF, "max_events"))
        self._ticks_ms = ticks_ms
        self._inverted = 0 if value_when_pressed else _ALL_KEYS
        self._seen = 0
        if value_to_latch and (clock.name, data.name, latch.name) == _WIRED_TO:
            clock.wiring.scan = self._scan
        self.reset()

    def reset(self) -> None:
        """Forgets which keys are down, so that each held one is reported again."""
        self._seen = 0
        if self._pin.wiring.scan:
            self._scan()

    def deinit(self) -> None:
        if self._pins:
            self._pin.wiring.scan = None
        super().deinit()

    def _scan(self) -> None:
        wiring = self._pin.wiring
        wired = _KEYS_BESIDE_STICK if wiring.board.has_stick else _ALL_KEYS
        down = (wiring.held & wired) ^ self._inverted
        changed, self._seen = down ^ self._seen, down
        for number in range(self.key_count):
            if changed >> number & 1:
                self.events._record(number, bool(down >> number & 1), self._ticks_ms())
