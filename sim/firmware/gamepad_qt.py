"""Adafruit's Gamepad QT, as its firmware answers on the bus."""

from sim.firmware.boards import BITS

FIRST_ADDRESS = 0x50
_PRODUCT, _BUTTONS, _X, _Y = b"\x00\x02", b"\x01\x04", b"\x09\x15", b"\x09\x16"
_MAKE_INPUTS, _PULL_UP = b"\x01\x03", b"\x01\x0b"
_PRODUCT_NUMBER = 5743
_PINS = {"SELECT": 0, "B": 1, "A": 5, "START": 16}
# These buttons push each axis of the stick to its low end and its high end.
_AXES = {_X: ("RIGHT", "LEFT"), _Y: ("UP", "DOWN")}
_MIDDLE, _HIGHEST = 512, 1023
# This is what is read when the pad has nothing to say.
_IDLE_BYTE = b"\xff"


class GamepadQt:
    """A pad that has just been given power. Until a pin is pulled up, it reads as pressed."""

    def __init__(self) -> None:
        self.held = 0
        self._pulled_up = 0
        self._answer = b""

    def write(self, data: bytes) -> None:
        register, pins = data[:2], int.from_bytes(data[2:6])
        self._answer = b""
        if register == _PRODUCT:
            self._answer = (_PRODUCT_NUMBER << 16).to_bytes(4)
        elif register == _MAKE_INPUTS:
            self._pulled_up &= ~pins
        elif register == _PULL_UP:
            self._pulled_up |= pins
        elif register == _BUTTONS:
            grounded = sum(1 << pin for name, pin in _PINS.items() if self.held & BITS[name])
            self._answer = (self._pulled_up & ~grounded).to_bytes(4)
        elif register in _AXES:
            low, high = (bool(self.held & BITS[name]) for name in _AXES[register])
            self._answer = (_MIDDLE if low == high else _HIGHEST * high).to_bytes(2)

    def read(self, size: int) -> bytes:
        return self._answer[:size].ljust(size, _IDLE_BYTE)
