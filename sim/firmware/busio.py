"""`busio.I2C`, on which only the accelerometer answers."""

from sim.firmware.pins import Pin, PinUser, Wiring


class I2C(PinUser):
    def __init__(self, scl: Pin, sda: Pin, *, frequency: int = 100_000, timeout: int = 255) -> None:
        super().__init__(scl, sda)
        self._locked = False
        self._address = scl.wiring.board.accelerometer_address
        if (scl.name, sda.name) != ("SCL", "SDA"):
            self.deinit()
            raise ValueError("Invalid pins")
        if self._address is None:
            self.deinit()
            raise RuntimeError("No pull up found on SDA or SCL; check your wiring")

    def try_lock(self) -> bool:
        self._check_alive()
        was_free, self._locked = not self._locked, True
        return was_free

    def unlock(self) -> None:
        self._check_alive()
        self._locked = False

    def scan(self) -> list[int | None]:
        self._check_alive()
        if not self._locked:
            raise RuntimeError("Function requires lock")
        return [self._address]


class SharedBus:
    """`board.I2C`, which gives the same bus each time until that is deinitialized."""

    def __init__(self, wiring: Wiring) -> None:
        self._wiring = wiring
        self._bus: I2C | None = None

    def __call__(self) -> I2C:
        if self._bus is None or not self._bus._pins:
            self._bus = I2C(self._wiring.pins["SCL"], self._wiring.pins["SDA"])
        return self._bus
