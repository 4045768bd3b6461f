"""`busio.I2C`, which leads to the accelerometer and to any pads on the STEMMA socket."""

import errno

from sim.firmware.clock import Clock
from sim.firmware.gamepad_qt import FIRST_ADDRESS, GamepadQt
from sim.firmware.pins import Pin, PinUser, Wiring

_STUCK_CALL_MS = 1500


class I2C(PinUser):
    def __init__(
        self, clock: Clock, /, scl: Pin, sda: Pin, *, frequency: int = 100_000, timeout: int = 255
    ) -> None:
        super().__init__(scl, sda)
        self._clock = clock
        self._wiring = scl.wiring
        self._locked = False
        if (scl.name, sda.name) != ("SCL", "SDA"):
            self.deinit()
            raise ValueError("Invalid pins")
        if self._wiring.bus_is_stuck or not self._addresses():
            self.deinit()
            raise RuntimeError("No pull up found on SDA or SCL; check your wiring")

    def try_lock(self) -> bool:
        self._check_alive()
        was_free, self._locked = not self._locked, True
        return was_free

    def unlock(self) -> None:
        self._check_alive()
        self._locked = False

    def scan(self) -> list[int]:
        return [address for address in self._addresses() if self.probe(address)]

    def probe(self, address: int, /) -> bool:
        self._check_alive()
        if not self._locked:
            raise RuntimeError("Function requires lock")
        if self._wiring.bus_is_stuck:
            self._clock.elapsed_ms += _STUCK_CALL_MS
            return False
        return address in self._addresses()

    def writeto(self, address: int, buffer: bytes) -> None:
        self._pad_at(address).write(bytes(buffer))

    def readfrom_into(self, address: int, buffer: bytearray) -> None:
        buffer[:] = self._pad_at(address).read(len(buffer))

    def _addresses(self) -> list[int]:
        accelerometer = self._wiring.board.accelerometer_address
        pads = [FIRST_ADDRESS + number for number in sorted(self._wiring.socket)]
        return [accelerometer, *pads] if accelerometer else pads

    def _pad_at(self, address: int) -> GamepadQt:
        if self.probe(address) and address - FIRST_ADDRESS in self._wiring.socket:
            return self._wiring.socket[address - FIRST_ADDRESS]
        raise OSError(errno.EIO, "Input/output error")


class SharedBus:
    """`board.I2C`, which gives the same bus each time until that is deinitialized."""

    def __init__(self, clock: Clock, wiring: Wiring) -> None:
        self._clock = clock
        self._wiring = wiring
        self._bus: I2C | None = None

    def __call__(self) -> I2C:
        if self._bus is None or not self._bus._pins:
            self._bus = I2C(self._clock, self._wiring.pins["SCL"], self._wiring.pins["SDA"])
        return self._bus
