"""The firmware's modules, cut down until they do no work and allocate nothing in play.

Each object holds about as much heap as the firmware's does. They check nothing, since
`sim.firmware` runs the same scene and does.
"""

import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any


class Tally:
    """What the firmware has been asked to do in this frame."""

    def __init__(self) -> None:
        self.floats = self.light_writes = self.tones = 0


tally = Tally()


class Thing:
    """Takes any arguments, and keeps the named ones."""

    def __init__(self, *_: object, **fields: object) -> None:
        for name in fields:
            setattr(self, name, fields[name])


def nothing(first: object = None, second: object = None, third: object = None) -> None:
    pass


def anything(*_: object, **__: object) -> None:
    """Slower than `nothing`, and it allocates, so it is for loading only."""


class Bitmap:
    def __init__(self, width: int, height: int, colours: int) -> None:
        self.width = width
        self.height = height
        bits = 1
        while 1 << bits < colours:
            bits *= 2
        self._words = bytes((width * bits + 31) // 32 * 4 * height)

    def deinit(self) -> None:
        self._words = b""

    __setitem__ = fill = nothing


class Palette:
    def __init__(self, count: int) -> None:
        self._colours = [0] * count

    def __len__(self) -> int:
        return len(self._colours)

    def __getitem__(self, index: int) -> int:
        return self._colours[index]

    def __setitem__(self, index: int, colour: int) -> None:
        self._colours[index] = colour

    make_transparent = make_opaque = nothing


class TileGrid:
    def __init__(self, bitmap: Bitmap, **fields: "Any") -> None:
        self.bitmap = bitmap
        self.pixel_shader = fields["pixel_shader"]
        self.width = fields.get("width", 1)
        self.height = fields.get("height", 1)
        self.tile_width = fields.get("tile_width") or bitmap.width
        self.tile_height = fields.get("tile_height") or bitmap.height
        self.x = fields.get("x", 0)
        self.y = fields.get("y", 0)
        # Every attribute is made now, as adding one later would allocate.
        self.hidden = self.flip_x = self.flip_y = self.transpose_xy = False
        self._tiles = bytearray([fields.get("default_tile", 0)] * self.width * self.height)

    def __getitem__(self, index: int) -> int:
        return self._tiles[index]

    def __setitem__(self, index: int, tile: int) -> None:
        self._tiles[index] = tile


class Rectangle(Thing):
    def __init__(self, **fields: object) -> None:
        self.x = self.y = self.color_index = 0
        self.hidden = False
        super().__init__(**fields)


class Group(list):  # type: ignore[type-arg]
    def __init__(self, scale: int = 1, x: int = 0, y: int = 0) -> None:
        super().__init__()
        self.scale = scale
        self.x = x
        self.y = y
        self.hidden = False


class Keys:
    """Both the scanner and its queue of events."""

    def __init__(self) -> None:
        self.events = self
        self.overflowed = False
        self.held = self._reported = 0

    def get_into(self, event: "Any") -> bool:
        changed = self.held ^ self._reported
        if not changed:
            return False
        number = 0
        while not changed >> number & 1:
            number += 1
        self._reported ^= 1 << number
        event.key_number = number
        event.pressed = self.held >> number & 1 > 0
        return True


class Pin(Thing):
    value = False
    switch_to_output = play = anything


class Note:
    def __init__(self, **_: object) -> None:
        self.waveform = self.frequency = self.bend = self.envelope = None
        self.amplitude: object = None
        self.sounding = False


class Synthesizer:
    def __init__(self) -> None:
        self.notes = 0

    def press(self, note: Note) -> None:
        tally.tones += 1
        tally.floats += isinstance(note.amplitude, float)
        self.notes += not note.sounding
        note.sounding = True

    def release(self, note: Note) -> None:
        self.notes -= note.sounding
        note.sounding = False


class Slicer:
    """See `sim.bench.garbage`."""

    def __getitem__(self, index: object) -> object:
        return index


keys = Keys()
synthesizer = Synthesizer()


def _write_lights(pin: Pin, colours: bytearray) -> None:
    tally.light_writes += 1


def _fail(error: BaseException) -> None:
    sys.print_exception(error, sys.stderr)  # type: ignore[attr-defined]
    sys.exit(1)


def install(
    settings: dict[str, str],
    sleep: "Callable[[float], None]",
    ticks_ms: "Callable[[], int]",
    refresh: "Callable[[], None]",
) -> None:
    pins = "BUTTON_CLOCK BUTTON_OUT BUTTON_LATCH NEOPIXEL SPEAKER SPEAKER_ENABLE"
    display = Thing(width=160, height=128, refresh=refresh)
    drive = Thing(readonly=True, ilistdir=lambda _: ())
    firmware = {
        "__future__": Thing(annotations=True),
        "analogio": Thing(),
        "audioio": Thing(AudioOut=Pin),
        "bitmaptools": Thing(
            arrayblit=anything, blit=anything, fill_region=anything, readinto=anything
        ),
        "board": Thing(board_id="pybadge", DISPLAY=display, **dict.fromkeys(pins.split())),
        "digitalio": Thing(DigitalInOut=Pin),
        "displayio": Thing(Bitmap=Bitmap, Palette=Palette, TileGrid=TileGrid, Group=Group),
        "gc": Thing(collect=nothing, enable=nothing, disable=nothing, mem_free=lambda: 1 << 16),
        "keypad": Thing(
            ShiftRegisterKeys=lambda **_: keys, Event=lambda: Thing(key_number=0, pressed=False)
        ),
        "microcontroller": Thing(nvm=bytearray(b"\xff" * 8192)),
        "neopixel_write": Thing(neopixel_write=_write_lights),
        "os": Thing(
            getenv=settings.get, listdir=os.listdir, mkdir=os.mkdir, stat=os.stat, urandom=bytes
        ),
        "storage": Thing(remount=anything, getmount=lambda _: drive),
        "supervisor": Thing(ticks_ms=ticks_ms, runtime=Thing(autoreload=True)),
        "synthio": Thing(
            Envelope=anything, Note=Note, Synthesizer=lambda **_: synthesizer, midi_to_hz=abs
        ),
        "time": Thing(sleep=sleep),
        "traceback": Thing(print_exception=_fail),
        "vectorio": Thing(Rectangle=Rectangle),
    }
    builtins: Any = __import__("builtins")
    load = builtins.__import__
    # As on the board, `sys.modules` holds the game's modules and no others.
    builtins.__import__ = lambda name, *rest: firmware.get(name) or load(name, *rest)
    builtins._slicer = Slicer()
    sys.modules.clear()
