"""One handheld's parts, and the built-in modules that lead to them."""

import random
from collections.abc import Callable, Mapping
from enum import Enum
from functools import partial
from types import SimpleNamespace

from sim.firmware import (
    bitmaps,
    bitmaptools,
    busio,
    fonts,
    keypad,
    layers,
    panel,
    pins,
    stage,
    synthio,
)
from sim.firmware.boards import Board
from sim.firmware.clock import Clock
from sim.firmware.display import Display
from sim.firmware.library import Contents, library_modules, pick
from sim.firmware.memory import ERASED, NVM_BYTES, Nvm
from sim.machine.console import TRACEBACK_LINE, format_exception, print_exception
from sim.machine.drive import Drive

RunReason = Enum("RunReason", "STARTUP AUTO_RELOAD SUPERVISOR_RELOAD REPL_RELOAD")
_BACKUP_RAM_BYTES = 8192


class Reload(BaseException):
    """Unwinds the program after `supervisor.reload()`, or for an auto-reload."""


class Reset(BaseException):
    """Unwinds the program after `microcontroller.reset()`."""


class Hardware:
    def __init__(self, board: Board, drive: Drive, clock: Clock, nvm: bytes) -> None:
        self.board = board
        self.drive = drive
        self.clock = clock
        self.display = Display()
        self.wiring = pins.Wiring(board)
        self.speaker = synthio.Speaker(self.wiring.speaker_enable)
        self.nvm = bytearray(nvm[:NVM_BYTES].ljust(NVM_BYTES, ERASED))
        self.nvm_writes = 0
        # This is `alarm.sleep_memory`, which outlasts a reset but not a loss of power.
        self.backup_ram = bytearray(_BACKUP_RAM_BYTES)
        # This is `supervisor.runtime`, whose settings outlast a reload.
        self.runtime = SimpleNamespace(
            autoreload=True,
            usb_connected=drive.held_by_pc,
            run_reason=RunReason.STARTUP,
            serial_connected=False,
            serial_bytes_available=0,
            display=self.display,
        )
        # The wording of a traceback depends on the firmware's language.
        self.traceback_line = TRACEBACK_LINE
        # The generator is seeded, so even a program that asks for random bytes repeats exactly.
        self._rng = random.Random(0)

    def reset(self) -> None:
        """Does what the firmware does between one program and the next."""
        self.wiring.release_pins()
        self.speaker.source = None
        self.display.reset()

    def plug_in(self) -> None:
        self.runtime.usb_connected = self.drive.held_by_pc = True

    def unplug(self) -> None:
        """The firmware cannot tell this from a PC that sleeps, so only an eject frees the drive."""
        self.runtime.usb_connected = False

    def modules(
        self, settings: Mapping[str, str], report: Callable[..., None]
    ) -> dict[str, Contents]:
        clock, drive, board = self.clock, self.drive, self.board
        library = library_modules()
        modules = library | {
            "_stage": pick(stage, "Layer Text render"),
            "alarm": {"sleep_memory": self.backup_ram},
            "analogio": pick(pins, "AnalogIn"),
            "audioio": {"AudioOut": partial(synthio.AudioOut, self.speaker)},
            "bitmaptools": pick(bitmaptools, "arrayblit blit draw_line fill_region readinto"),
            "board": {"board_id": board.board_id, "DISPLAY": self.display, **self.wiring.pins}
            | {"I2C": busio.SharedBus(clock, self.wiring)},
            "busdisplay": {"BusDisplay": partial(panel.bus_display, self.display)},
            "busio": {"I2C": partial(busio.I2C, clock)} | pick(panel, "SPI"),
            "digitalio": pick(pins, "DigitalInOut Direction DriveMode Pull"),
            "displayio": pick(bitmaps, "Bitmap Palette")
            | pick(layers, "Group TileGrid")
            | {"release_displays": self.display.release},
            "fontio": pick(fonts, "BuiltinFont Glyph"),
            "fourwire": pick(panel, "FourWire"),
            "gc": library["gc"] | {"mem_alloc": lambda: drive.heap_bytes},
            "keypad": pick(keypad, "Event EventQueue")
            | {"Keys": partial(keypad.Keys, clock.ticks_ms)}
            | {"ShiftRegisterKeys": partial(keypad.ShiftRegisterKeys, clock.ticks_ms)},
            "microcontroller": {
                "Pin": pins.Pin,
                "nvm": Nvm(self.nvm, drive.power, self._count_nvm_write),
                "reset": self._reset_chip,
            },
            "neopixel_write": pick(pins, "neopixel_write"),
            "os": pick(drive, "listdir mkdir remove rename rmdir stat statvfs sync")
            | {"getenv": settings.get, "urandom": self._rng.randbytes, "sep": "/"},
            "random": pick(self._rng, "choice getrandbits randint random randrange seed uniform"),
            "storage": pick(drive, "disable_usb_drive enable_usb_drive getmount remount"),
            "supervisor": {"ticks_ms": clock.ticks_ms, "reload": self._reload}
            | {"runtime": self.runtime, "RunReason": RunReason},
            "synthio": pick(synthio, "Envelope Note Synthesizer midi_to_hz"),
            "terminalio": {"FONT": fonts.BuiltinFont()},
            "time": pick(clock, "monotonic monotonic_ns sleep"),
            "traceback": {
                "print_exception": partial(print_exception, report, self.traceback_line),
                "format_exception": partial(format_exception, self.traceback_line),
            },
            "vectorio": pick(layers, "Rectangle"),
        }
        if not board.has_speaker:
            del modules["audioio"], modules["synthio"]
        return modules

    def _count_nvm_write(self) -> None:
        self.nvm_writes += 1

    def _reload(self) -> None:
        self.runtime.run_reason = RunReason.SUPERVISOR_RELOAD
        raise Reload

    def _reset_chip(self) -> None:
        raise Reset
