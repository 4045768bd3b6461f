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
_BUTTONS_REGISTER = b"\x01\x04"
_X_REGISTER = b"\x09\x15"
_Y_REGISTER = b"\x09\x16"
_PRODUCT_NUMBER = 5743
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
        self.is_plugged_in = False
        self.held = self.pressed = 0
        self._address = address
        self._word = bytearray(2)
        self._pins = bytearray(4)

    def set_up(self, bus: I2C) -> bool:
        """Returns whether the pad is there. It forgets its set-up whenever it loses power."""
        if not bus.probe(self._address):
            return False
        try:
            if self._read_word(bus, _PRODUCT_REGISTER) != _PRODUCT_NUMBER:
                return False
            for register in _SET_UP_REGISTERS:
                bus.writeto(self._address, register + _BUTTON_PINS)
            if not self.is_plugged_in:
                # A button that is already down is not a new press.
                self.held = self.read(bus)
        except OSError:
            return False
        return True

    def read(self, bus: I2C) -> int:
        """Returns the buttons that are down. Raises OSError if the pad does not answer."""
        pins = self._pins
        bus.writeto(self._address, _BUTTONS_REGISTER)
        bus.readfrom_into(self._address, pins)
        # A button pulls its pin low.
        low = ~pins[3]
        return (
            (0 if pins[1] & _START_PIN else keys.START)
            | (keys.SELECT if low & _SELECT_PIN else 0)
            | (keys.A if low & _A_PINS else 0)
            | (keys.B if low & _B_PINS else 0)
            | self._direction(self._read_word(bus, _X_REGISTER), keys.RIGHT, keys.LEFT)
            | self._direction(self._read_word(bus, _Y_REGISTER), keys.UP, keys.DOWN)
        )

    def _read_word(self, bus: I2C, register: bytes) -> int:
        word = self._word
        bus.writeto(self._address, register)
        bus.readfrom_into(self._address, word)
        return word[0] << 8 | word[1]

    def _direction(self, position: int, low: int, high: int) -> int:
        offset = position - _STICK_CENTRE
        threshold = _STICK_STILL_PUSHED if self.held & (low | high) else _STICK_PUSHED
        return high if offset > threshold else low if offset < -threshold else 0


class Pads:
    """`each` has all three, plugged in or not. Only one `Pads` can be open at a time."""

    def __init__(self) -> None:
        self.each = [Pad(address) for address in _ADDRESSES]
        self._bus: I2C | None = None
        self.look()

    def look(self) -> None:
        """Finds out which pads are plugged in. This allocates, so it is not for play."""
        # A call on a stuck bus blocks for seconds, but opening it fails at once.
        self.close()
        bus = self._bus = _open_bus()
        for pad in self.each:
            pad.is_plugged_in = bus is not None and pad.set_up(bus)
            if not pad.is_plugged_in:
                pad.held = pad.pressed = 0

    def poll(self) -> int:
        """Call once a tick. Returns the buttons that went down on any pad."""
        pressed = 0
        for pad in self.each:
            if self._bus and pad.is_plugged_in:
                try:
                    held = pad.read(self._bus)
                except OSError:
                    pad.pressed = 0
                    self.look()
                    continue
                pad.pressed = held & ~pad.held
                pad.held = held
                pressed |= pad.pressed
        return pressed

    def close(self) -> None:
        """Frees the socket's pins until the next `look`."""
        if self._bus:
            self._bus.deinit()
            self._bus = None


def _open_bus() -> I2C | None:
    """Returns None if the board has no socket, or nothing pulls its lines high."""
    try:
        bus = I2C(board.SCL, board.SDA, frequency=_BITS_PER_SECOND)
    except (AttributeError, RuntimeError):
        return None
    bus.try_lock()
    return bus
