"""The firmware's modules, cut down until they do no work and allocate nothing in play.

Each object holds about as much heap as the firmware's does. They check nothing, since
`sim.firmware` runs the same scene and does.
"""

import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import IO, Any

_NVM_BYTES = 8192
_FOLDER_TYPE = 0x4000
_FILE_TYPE = 0x8000
# The sampler puts its own `open` in the place of this one.
_open = open


class Tally:
    """The writes to the lights in this frame, and the notes that are sounding."""

    def __init__(self) -> None:
        self.light_writes = self.notes = 0


tally = Tally()
# By name, since the type checker knows other modules by this name.
bus: "Any" = __import__("socket_bus").Bus()
_address_of = id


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


class StageLayer:
    """A Layer or a Text. It keeps its buffers alive, and has no more room for fields."""

    def __init__(self, *fields: object) -> None:
        self._buffers = fields[2:]

    move = frame = nothing


def render(
    left: int,
    top: int,
    right: int,
    bottom: int,
    layers: object,
    buffer: object,
    display: object,
    scale: int,
    x: int,
    y: int,
) -> None:
    pass


class Group(list):  # type: ignore[type-arg]
    def __init__(self, scale: int = 1, x: int = 0, y: int = 0) -> None:
        super().__init__()
        self.scale = scale
        self.x = x
        self.y = y
        self.hidden = False


class Keys:
    """Both the scanner and its queue of events, which is empty: a director works the buttons."""

    def __init__(self) -> None:
        self.events = self
        self.overflowed = False

    get_into = nothing


class Pin(Thing):
    value = False
    switch_to_output = play = pause = resume = anything


class Note:
    def __init__(self, **_: object) -> None:
        self.waveform = self.frequency = self.bend = self.envelope = None
        self.amplitude: object = None
        self.sounding = False


class Synthesizer(Thing):
    def press(self, note: Note) -> None:
        tally.notes += not note.sounding
        note.sounding = True

    def release(self, note: Note) -> None:
        tally.notes -= note.sounding
        note.sounding = False


def _write_lights(pin: Pin, colours: bytearray) -> None:
    tally.light_writes += 1


def _watched_id(value: object) -> int:
    """The director works the pads by passing a negative number."""
    if isinstance(value, int) and value < 0:
        bus.hold(~value)
    return _address_of(value)


def ilistdir(folder: str) -> "Iterator[tuple[str, int, int]]":
    """Reads `sim.bench.frames`'s list, as a PC's order and file numbers vary. Sizes are all 0."""
    return _entries_in(_open(f"{folder}/.entries"))


def _entries_in(lines: "IO[str]") -> "Iterator[tuple[str, int, int]]":
    yield from map(_entry_of, lines)
    lines.close()


def _entry_of(line: str) -> tuple[str, int, int]:
    return line.rstrip("/\n"), _FOLDER_TYPE if line.endswith("/\n") else _FILE_TYPE, 0


def _fail(error: BaseException, **_: object) -> None:
    sys.print_exception(error, sys.stderr)  # type: ignore[attr-defined]
    sys.exit(1)


def install(settings: dict[str, str], ticks_ms: "Callable[[], int]") -> None:
    pins = "BUTTON_CLOCK BUTTON_OUT BUTTON_LATCH NEOPIXEL SPEAKER SPEAKER_ENABLE SCL SDA"
    display = Thing(width=160, height=128, rotation=0, brightness=1, refresh=nothing)
    drive = Thing(readonly=True, mount=nothing, ilistdir=ilistdir)
    nvm = bytearray(b"\xff" * _NVM_BYTES)
    with open("/nvm.bin", "rb") as save:
        save.readinto(nvm)
    runtime = Thing(autoreload=True, usb_connected=False, run_reason=0)
    drawing = "arrayblit blit draw_line fill_region readinto"
    firmware = {
        "__future__": Thing(annotations=True),
        "_stage": Thing(Layer=StageLayer, Text=StageLayer, render=render),
        "analogio": Thing(AnalogIn=Pin),
        "audioio": Thing(AudioOut=Pin),
        "bitmaptools": Thing(**dict.fromkeys(drawing.split(), anything)),
        "board": Thing(
            board_id="pybadge", DISPLAY=display, I2C=lambda: bus, **dict.fromkeys(pins.split())
        ),
        "busio": Thing(I2C=lambda *_, **__: bus),
        "digitalio": Thing(DigitalInOut=Pin),
        "displayio": Thing(Bitmap=Bitmap, Palette=Palette, TileGrid=TileGrid, Group=Group),
        "gc": Thing(collect=nothing, mem_free=lambda: 1 << 16),
        "keypad": Thing(ShiftRegisterKeys=lambda **_: Keys(), Event=Thing),
        "microcontroller": Thing(nvm=nvm),
        "neopixel_write": Thing(neopixel_write=_write_lights),
        "os": Thing(
            getenv=settings.get,
            mkdir=os.mkdir,
            stat=os.stat,
            urandom=bytes,
            sync=nothing,
            statvfs=lambda _: (1024, 1024, 2000, 1000),
        ),
        "storage": Thing(remount=anything, getmount=lambda _: drive),
        "supervisor": Thing(ticks_ms=ticks_ms, runtime=runtime, RunReason=Thing(STARTUP=0)),
        "synthio": Thing(Envelope=anything, Note=Note, Synthesizer=Synthesizer, midi_to_hz=abs),
        "sys": Thing(
            modules=sys.modules, path=sys.path, implementation=Thing(version=(10, 0), _mpy=6)
        ),
        "time": Thing(sleep=nothing, monotonic=lambda: 0),
        "traceback": Thing(print_exception=_fail),
    }
    builtins: Any = __import__("builtins")
    builtins.id = _watched_id
    load = builtins.__import__
    # As on the board, `sys.modules` holds the game's modules and no others.
    builtins.__import__ = lambda name, *rest: firmware.get(name) or load(name, *rest)
    sys.modules.clear()
