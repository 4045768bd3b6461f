import random

import pytest

from sim.bench.drawing_cost import drawing_ms
from sim.firmware.display import Display
from sim.firmware.stage import Layer, Text, render

CLEAR, RED = 0xF81F, 0xF800
BUFFER = bytearray(64)
# Where a tile's pixel (x, y) is read from, for each rotation.
TURNS = [
    lambda x, y: (x, y),
    lambda x, y: (y, 15 - x),
    lambda x, y: (15 - x, 15 - y),
    lambda x, y: (15 - y, x),
    lambda x, y: (15 - x, y),
    lambda x, y: (y, x),
    lambda x, y: (x, 15 - y),
    lambda x, y: (15 - y, 15 - x),
]


class Sample:
    """A random layer, and the slow, plain way to find its pixels."""

    def __init__(self, chance):
        self.kind = chance.choice(["sprite", "grid", "text"])
        self.side = 8 if self.kind == "text" else 16
        self.width, self.height = chance.randint(1, 5), chance.randint(1, 4)
        self.art = memoryview(bytearray(2100))[20:2068]
        self.palette, self.cells = bytearray(32), bytearray(20)
        maker = Text if self.kind == "text" else Layer
        cells = [] if self.kind == "sprite" else [self.cells]
        self.layer = maker(self.width, self.height, self.art, self.palette, *cells)
        for buffer in (self.art, self.palette, self.cells):
            buffer[:] = chance.randbytes(len(buffer))
        self.change(chance)

    def change(self, chance):
        buffer = chance.choice([self.art, self.palette, self.cells])
        buffer[:] = chance.randbytes(len(buffer))
        self.palette[:4] = CLEAR.to_bytes(2) * 2
        self.cells[1] &= 0x80
        self.x, self.y = chance.randint(-20, 40), chance.randint(-20, 40)
        self.layer.move(self.x, self.y)
        self.frame, self.rotation = chance.randrange(16), chance.randrange(8)
        if self.kind != "text":
            self.layer.frame(self.frame, self.rotation)

    def pixel(self, x, y):
        """None outside the layer."""
        (column, x), (row, y) = divmod(x - self.x, self.side), divmod(y - self.y, self.side)
        if not (0 <= column < self.width and 0 <= row < self.height):
            return None
        cell = row * self.width + column
        if self.kind == "text":
            bright, glyph = divmod(self.cells[cell], 128)
            if not glyph:
                return CLEAR
            index = (self.art[glyph * 16 + y * 2 + x // 4] >> x % 4 * 2 & 3) + 4 * bright
        else:
            mapped = divmod(self.cells[cell // 2], 16)[column % 2]
            frame = mapped if self.kind == "grid" else self.frame
            x, y = TURNS[self.rotation](x, y)
            index = divmod(self.art[frame * 128 + y * 8 + x // 2], 16)[x % 2]
        return int.from_bytes(self.palette[2 * index : 2 * index + 2])


def look_up(samples, x, y, lookups):
    for sample in samples:
        colour = sample.pixel(x, y)
        lookups[0 if colour is None else 2 if sample.kind == "text" else 1] += 1
        if colour not in (None, CLEAR):
            return colour
    return 0


@pytest.fixture
def display():
    made = Display()
    made.refresh()
    return made


def draw(display, layers, area=(0, 0, 4, 4), buffer=BUFFER, scale=1):
    render(*area, layers, buffer, display, scale, 0, 0)


def red():
    return Layer(1, 1, bytes(2048), RED.to_bytes(2) * 16)


@pytest.mark.parametrize("seed", range(12))
def test_random_scenes_match_a_lookup_of_each_pixel_as_their_buffers_change(display, seed):
    chance, reports = random.Random(seed), []
    samples = [Sample(chance) for _ in range(6)]
    display.on_refresh = reports.append
    expected = [0] * 160 * 128
    for _ in range(4):
        x0, y0, vx, vy = (chance.randint(0, 15) for _ in range(4))
        x1, y1, scale = x0 + chance.randint(1, 40), y0 + chance.randint(1, 40), chance.randint(1, 2)
        layers = [sample.layer for sample in samples]
        render(x0, y0, x1, y1, layers, BUFFER, display, scale, -vx, vy)
        display.refresh()
        lookups = [0, 0, 0]
        for y in range(y0 * scale, y1 * scale):
            for x in range(x0, x1):
                start = y * 160 + x * scale
                colour = look_up(samples, x - vx, y // scale + vy, lookups)
                expected[start : start + scale] = [colour] * scale
        assert display.pixels.tolist() == expected
        report = reports.pop()
        assert report.areas == [(x0 * scale, y0 * scale, x1 * scale, y1 * scale)]
        assert [
            report.stage_misses,
            report.stage_layer_lookups,
            report.stage_text_lookups,
        ] == lookups
        for sample in samples:
            sample.change(chance)


@pytest.mark.parametrize(
    ("call", "error"),
    [
        (lambda display: Layer(1, 1, bytes(2047), bytes(32)), ValueError),
        (lambda display: Layer(1, 1, bytes(2048), bytes(16)), ValueError),
        (lambda display: Layer(3, 1, bytes(2048), bytes(32), bytes(1)), ValueError),
        (lambda display: Layer(1, 1, bytes(2048), bytes(32), None), TypeError),
        (lambda display: Layer(256, 1, bytes(2048), bytes(32)), ValueError),
        (lambda display: Text(2, 2, bytes(2048), bytes(32), bytes(3)), ValueError),
        (lambda display: red().frame(16, 0), ValueError),
        (lambda display: red().frame(0, 8), ValueError),
        (lambda display: red().move(1.5, 0), TypeError),
        (lambda display: draw(display, [], (-1, 0, 4, 4)), ValueError),
        (lambda display: draw(display, [], (0, 0, 161, 4)), ValueError),
        (lambda display: draw(display, [], (0, 0, 4, 65), scale=2), ValueError),
        (lambda display: draw(display, [], (4, 0, 4, 4)), ValueError),
        (lambda display: draw(display, [], (0, 0, 4.0, 4)), TypeError),
        (lambda display: draw(display, [], buffer=bytes(64)), TypeError),
        (lambda display: draw(display, iter([])), TypeError),
        (lambda display: draw(display, [None, red()]), TypeError),
        (lambda display: draw(None, []), TypeError),
    ],
)
def test_what_the_firmware_refuses_or_gets_wrong_is_refused(display, call, error):
    with pytest.raises(error):
        call(display)


def test_what_follows_an_opaque_layer_is_never_reached(display):
    draw(display, [red(), None])
    assert display.panel.getpixel((3, 3)) == (255, 0, 0)


def test_nothing_is_painted_while_drawing_is_off(display):
    display.drawing = False
    draw(display, [red()])
    assert not any(display.pixels)


def test_each_refresh_is_charged_for_the_renders_since_the_last(display):
    reports = []
    display.on_refresh = reports.append
    for renders in range(3):
        for _ in range(renders):
            draw(display, [red()])
        display.refresh()
    none, one, two = map(drawing_ms, reports)
    assert one - none == pytest.approx(0.077, rel=0.1)
    assert two - one == pytest.approx(one - none)
