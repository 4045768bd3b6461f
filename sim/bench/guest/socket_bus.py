"""A stand-in for the I2C bus and the pads on it, which allocates nothing in play."""

_FIRST_ADDRESS = 0x50
_ACCELEROMETER_ADDRESS = 0x18
_PADS = 3
_FIRST_PLUG_BIT = 8 * _PADS
_FIRST_UNPLUG_BIT = _FIRST_PLUG_BIT + _PADS
# The second byte of a register is enough to tell these apart.
_PRODUCT, _BUTTONS, _X, _Y = 0x02, 0x04, 0x15, 0x16
_B, _A, _START, _SELECT, _RIGHT, _DOWN, _UP, _LEFT = 1, 2, 4, 8, 16, 32, 64, 128
_X_AND_Y_PINS = 0x44
# The high byte of an axis is enough for a stick that is at an end or in the middle.
_MIDDLE, _HIGHEST = 2, 4


class _Pad:
    def __init__(self) -> None:
        self.is_plugged_in = False
        self.register = _PRODUCT
        self.answers = {register: bytearray(2) for register in (_X, _Y)}
        self.answers[_BUTTONS] = bytearray(3)
        self.answers[_PRODUCT] = bytearray(b"\x16\x6f")

    def hold(self, held: int) -> None:
        pins = self.answers[_BUTTONS]
        pins[1] = not held & _START
        pins[-1] = (
            (not held & _SELECT) | (not held & _B) << 1 | (not held & _A) << 5 | _X_AND_Y_PINS
        )
        self.answers[_X][0] = _axis(held & _RIGHT, held & _LEFT)
        self.answers[_Y][0] = _axis(held & _UP, held & _DOWN)


def _axis(low: int, high: int) -> int:
    return _MIDDLE if bool(low) == bool(high) else _HIGHEST if high else 0


class Bus:
    def __init__(self) -> None:
        self.pads_read = 0
        self._pads = {_FIRST_ADDRESS + number: _Pad() for number in range(_PADS)}

    def hold(self, bits: int) -> None:
        """Takes a tick's buttons, without the handheld's own byte."""
        for number in range(_PADS):
            pad = self._pads[_FIRST_ADDRESS + number]
            if bits >> _FIRST_UNPLUG_BIT + number & 1:
                pad.is_plugged_in = False
            if bits >> _FIRST_PLUG_BIT + number & 1:
                pad.is_plugged_in = True
            pad.hold(bits >> 8 * number)

    def probe(self, address: int) -> bool:
        return self._pads[address].is_plugged_in

    def writeto(self, address: int, data: bytes) -> None:
        pad = self._pads[address]
        if not pad.is_plugged_in:
            raise OSError
        pad.register = data[1]
        self.pads_read += data[1] == _BUTTONS

    def readfrom_into(self, address: int, buffer: bytearray) -> None:
        pad = self._pads[address]
        answer = pad.answers[pad.register]
        buffer[0] = answer[0]
        buffer[1] = answer[1]
        buffer[-1] = answer[-1]

    def scan(self) -> list[int]:
        """Finds the accelerometer, which is all that is scanned for."""
        return [_ACCELEROMETER_ADDRESS]

    def try_lock(self) -> None:
        pass

    deinit = try_lock
