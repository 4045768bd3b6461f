"""`board`'s pins, `digitalio`, `analogio` and `neopixel_write`."""

from collections.abc import Callable
from enum import Enum
from typing import Self

from sim.firmware.boards import ALL_BUTTONS, BITS, MAX_PADS, PLAYER_SHIFT, PLUG, UNPLUG, Board
from sim.firmware.gamepad_qt import GamepadQt

_NAMES = (
    *(f"A{number}" for number in range(10)),
    *(f"D{number}" for number in range(14)),
    *("RX", "TX", "SDA", "SCL", "SCK", "MISO", "MOSI", "ACCELEROMETER_INTERRUPT"),
    *(f"TFT_{name}" for name in ("SCK", "MOSI", "DC", "CS", "RST", "LITE")),
)
SHIFT_REGISTER = ("BUTTON_CLOCK", "BUTTON_OUT", "BUTTON_LATCH")
_PLAIN_BUTTONS = {f"BUTTON_{name}": bit for name, bit in BITS.items()}
_ALIASES = {"NEOPIXEL": "D8", "LIGHT": "A7", "LED": "D13"}
# These buttons push each axis of the stick to its low end and its high end.
_AXES = {"JOYSTICK_X": ("LEFT", "RIGHT"), "JOYSTICK_Y": ("UP", "DOWN")}
_MIDDLE, _HIGHEST = 32768, 65535
# A6 reads half of a 3.9 V battery against 3.3 V.
_LEVELS = {"A6": 38725}

Colour = tuple[int, int, int]
Direction = Enum("Direction", "INPUT OUTPUT")
Pull = Enum("Pull", "UP DOWN")
DriveMode = Enum("DriveMode", "PUSH_PULL OPEN_DRAIN")


class Pin:
    def __init__(self, name: str, wiring: "Wiring") -> None:
        self.name = name
        self.wiring = wiring
        self.claimed = False
        self.high = False

    @property
    def grounded(self) -> bool:
        """Whether a button on this pin is pressed."""
        return bool(self.wiring.held & _PLAIN_BUTTONS.get(self.name, 0))


class Wiring:
    """What the pins lead to: buttons, a stick, lights and the STEMMA socket."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self.held = 0
        # The socket has the pads that are plugged in, by their numbers from 0.
        self.socket: dict[int, GamepadQt] = {}
        self.bus_is_stuck = False
        self.scans: list[Callable[[], None]] = []
        self.lights: list[Colour] = [(0, 0, 0)] * board.lights
        names = [*_NAMES, *(_PLAIN_BUTTONS if board.has_plain_buttons else SHIFT_REGISTER)]
        names += _AXES if board.has_stick else ()
        self.pins = {name: Pin(name, self) for name in names}
        self.pins |= {alias: self.pins[name] for alias, name in _ALIASES.items()}
        self.speaker_enable = Pin("SPEAKER_ENABLE", self)
        if board.has_speaker:
            self.pins |= {"SPEAKER": self.pins["A0"], "SPEAKER_ENABLE": self.speaker_enable}

    @property
    def plugs(self) -> int:
        """The bits that would plug in the pads that are in now."""
        return sum(PLUG[pad] for pad in self.socket)

    @property
    def is_reading_pads(self) -> bool:
        return self.pins["SCL"].claimed and bool(self.socket)

    def hold(self, buttons: int) -> None:
        self.held = buttons & ALL_BUTTONS
        for pad in range(MAX_PADS):
            if buttons & UNPLUG[pad]:
                self.socket.pop(pad, None)
            if buttons & PLUG[pad]:
                self.socket.setdefault(pad, GamepadQt())
            if pad in self.socket:
                self.socket[pad].held = buttons >> PLAYER_SHIFT * (1 + pad) & ALL_BUTTONS
        for scan in self.scans:
            scan()

    def release_pins(self) -> None:
        self.scans.clear()
        for pin in self.pins.values():
            pin.claimed = pin.high = False


class PinUser:
    """An object that has its pins to itself until `deinit`."""

    def __init__(self, *pins: Pin) -> None:
        for pin in pins:
            if not isinstance(pin, Pin):
                raise TypeError(f"pin must be of type Pin, not {type(pin).__name__}")
            if pin.claimed:
                raise ValueError(f"{pin.name} in use")
        for pin in pins:
            pin.claimed = True
        self._pins = pins

    @property
    def _pin(self) -> Pin:
        self._check_alive()
        return self._pins[0]

    def _check_alive(self) -> None:
        if not self._pins:
            raise ValueError("The object was deinitialized")

    def deinit(self) -> None:
        for pin in self._pins:
            pin.claimed = pin.high = False
        self._pins = ()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.deinit()


class DigitalInOut(PinUser):
    def __init__(self, pin: Pin) -> None:
        super().__init__(pin)
        self.direction = Direction.INPUT
        self.pull: Pull | None = None

    def switch_to_output(
        self, value: bool = False, drive_mode: DriveMode = DriveMode.PUSH_PULL
    ) -> None:
        self.direction = Direction.OUTPUT
        self.value = value

    def switch_to_input(self, pull: Pull | None = None) -> None:
        self.direction = Direction.INPUT
        self.pull = pull

    @property
    def value(self) -> bool:
        if self.direction is Direction.OUTPUT:
            return self._pin.high
        return self.pull is Pull.UP and not self._pin.grounded

    @value.setter
    def value(self, value: bool) -> None:
        if self.direction is not Direction.OUTPUT:
            raise AttributeError("An input's value cannot be set")
        self._pin.high = bool(value)


class AnalogIn(PinUser):
    reference_voltage = 3.3

    def __init__(self, pin: Pin) -> None:
        super().__init__(pin)

    @property
    def value(self) -> int:
        pin = self._pin
        if pin.name not in _AXES:
            return _LEVELS.get(pin.name, 0)
        low, high = (bool(pin.wiring.held & BITS[name]) for name in _AXES[pin.name])
        return _MIDDLE if low == high else _HIGHEST * high


def neopixel_write(digitalinout: DigitalInOut, buf: bytes, /) -> None:
    if not isinstance(digitalinout, DigitalInOut):
        raise TypeError("digitalinout must be of type DigitalInOut")
    data = bytes(memoryview(buf))
    pin = digitalinout._pin
    wiring = pin.wiring
    if pin is wiring.pins["NEOPIXEL"] and digitalinout.direction is Direction.OUTPUT:
        for index in range(min(len(wiring.lights), len(data) // 3)):
            green, red, blue = data[3 * index : 3 * index + 3]
            wiring.lights[index] = (red, green, blue)
