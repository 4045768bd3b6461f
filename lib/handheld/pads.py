"""Reads up to three of Adafruit's Gamepad QT on the STEMMA socket, for players two to four."""

from __future__ import annotations

import board
from busio import I2C

from handheld import keys

# Cutting a pad's jumper A0 adds one to its address, and cutting A1 adds two.
_ADDRESSES = (0x50, 0x51, 0x52)
_BITS_PER_SECOND = 400_000
# A pad samples when the two bytes of a register are written, and answers at the next read.
_PRODUCT_REGISTER = b"\x00\x02"
_PRODUCT_ANSWER = b"\x16\x6f"
# These have the buttons, and the stick's x and y.
_INPUT_REGISTERS = (b"\x01\x04", b"\x09\x15", b"\x09\x16")
# These registers make pins inputs, give them resistors, and have those pull up.
_SET_UP_REGISTERS = (b"\x01\x03", b"\x01\x0b", b"\x01\x05")
_BUTTON_PINS = b"\x00\x01\x00\x67"
# START has a bit in the second byte of the buttons, and the others in the fourth. X doubles for A,
# and Y for B.
_START_PIN = 0x01
_SELECT_PIN = 0x01
_A_PINS = 0x60
_B_PINS = 0x06
_STICK_CENTRE = 512
# A direction is released nearer the centre than it is pressed, so a trembling thumb does not
# chatter.
_STICK_PUSHED = 234
_STICK_STILL_PUSHED = 172


class Pad:
    """`held` and `pressed` are as in `Buttons`. A pad that is not plugged in holds nothing."""

    def __init__(self, address: int) -> None:
        self.address = address
        self.forget()
        # Each of the input registers has its last answer here.
        self.answers = (bytearray(4), bytearray(2), bytearray(2))

    def set_up(self, bus: I2C) -> bool:
        """Returns whether the pad is there. It forgets its set-up whenever it loses power."""
        if not bus.probe(self.address):
            return False
        answer = bytearray(len(_PRODUCT_ANSWER))
        try:
            bus.writeto(self.address, _PRODUCT_REGISTER)
            bus.readfrom_into(self.address, answer)
            if answer != _PRODUCT_ANSWER:
                return False
            for register in _SET_UP_REGISTERS:
                bus.writeto(self.address, register + _BUTTON_PINS)
            if not self.is_plugged_in:
                # A button that is already down is not a new press.
                _read(bus, [self])
                self.pressed = 0
        except OSError:
            return False
        return True

    def forget(self) -> None:
        self.is_plugged_in = False
        self.held = self.pressed = 0

    def note_answers(self) -> None:
        pins, x, y = self.answers
        # A button pulls its pin low.
        low = ~pins[3]
        held = (
            (0 if pins[1] & _START_PIN else keys.START)
            | (keys.SELECT if low & _SELECT_PIN else 0)
            | (keys.A if low & _A_PINS else 0)
            | (keys.B if low & _B_PINS else 0)
            | self._direction(x, keys.RIGHT, keys.LEFT)
            | self._direction(y, keys.UP, keys.DOWN)
        )
        self.pressed = held & ~self.held
        self.held = held

    def _direction(self, axis: bytearray, low: int, high: int) -> int:
        offset = (axis[0] << 8 | axis[1]) - _STICK_CENTRE
        threshold = _STICK_STILL_PUSHED if self.held & (low | high) else _STICK_PUSHED
        return high if offset > threshold else low if offset < -threshold else 0


class Pads:
    """`each` has all three, plugged in or not. Only one `Pads` can be open at a time."""

    def __init__(self) -> None:
        self.each = [Pad(address) for address in _ADDRESSES]
        self._bus: I2C | None = None
        self._plugged_in: list[Pad] = []
        self.look()

    def look(self) -> None:
        """Finds out which pads are plugged in. This allocates, so it is not for play."""
        # A call on a stuck bus blocks for seconds, but opening it fails at once.
        self._free_bus()
        self._bus, self._plugged_in = _find(self.each)

    def poll(self) -> int:
        """Call once a tick. Returns the buttons that went down on any pad."""
        try:
            return _read(self._bus, self._plugged_in) if self._bus else 0
        except OSError:
            # What the other pads hold now is noted in the next tick.
            for pad in self.each:
                pad.pressed = 0
            self.look()
            return 0

    def close(self) -> None:
        """Frees the socket's pins, and has no pads until the next `look`."""
        self._free_bus()
        for pad in self.each:
            pad.forget()

    def _free_bus(self) -> None:
        if self._bus:
            self._bus.deinit()
            self._bus = None


# compiler: set-up start
def _find(pads: list[Pad]) -> tuple[I2C | None, list[Pad]]:
    """Returns the bus, newly opened, and the pads that are on it."""
    bus = _open_bus()
    for pad in pads:
        if bus and pad.set_up(bus):
            pad.is_plugged_in = True
        else:
            pad.forget()
    return bus, [pad for pad in pads if pad.is_plugged_in]


def _open_bus() -> I2C | None:
    """Returns None if the board has no socket, or nothing pulls its lines high."""
    try:
        bus = I2C(board.SCL, board.SDA, frequency=_BITS_PER_SECOND)
    except (AttributeError, RuntimeError):
        return None
    bus.try_lock()
    return bus


def _read(bus: I2C, pads: list[Pad]) -> int:
    """Returns the buttons that went down. Raises OSError if a pad does not answer."""
    for number in range(len(_INPUT_REGISTERS)):
        # All are asked first, so that each takes its sample while the bus is busy with the others.
        for pad in pads:
            bus.writeto(pad.address, _INPUT_REGISTERS[number])
        for pad in pads:
            bus.readfrom_into(pad.address, pad.answers[number])
    pressed = 0
    for pad in pads:
        pad.note_answers()
        pressed |= pad.pressed
    return pressed
