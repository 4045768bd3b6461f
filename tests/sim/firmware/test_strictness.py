"""REFUSED and ALLOWED hold what CircuitPython 9.2.9 and 10.2.1 both did on an emulated PyBadge."""

import pytest

from sim.machine import Crash

PRELUDE = """
import array, io, os, struct, sys, time
import bitmaptools, board, digitalio, microcontroller, micropython, synthio, vectorio
from displayio import Bitmap, Group, Palette, TileGrid
bitmap, palette, group = Bitmap(8, 4, 4), Palette(4), Group()
grid = TileGrid(bitmap, pixel_shader=palette, width=3, height=2, tile_width=4, tile_height=4)
shape = vectorio.Rectangle(pixel_shader=palette, width=2, height=2)
nvm = microcontroller.nvm
"""
REFUSED = [
    ("bitmap[8, 0]", "IndexError"),
    ("bitmap[0, 4] = 1", "IndexError"),
    ("bitmap[-1] = 1", "IndexError"),
    ("bitmap[32]", "IndexError"),
    ("bitmap[0] = 4", "ValueError"),
    ("bitmap[0.0, 0] = 1", "TypeError"),
    ("bitmap[0:2]", "NotImplementedError"),
    ("bitmap.fill(4)", "ValueError"),
    ("bitmap.width = 2", "AttributeError"),
    ("Bitmap(1, 1, 0)", "ValueError"),
    ("Bitmap(width=1, height=1, value_count=2)", "TypeError"),
    ("Palette(0)", "ValueError"),
    ("palette[4] = 0", "IndexError"),
    ("palette[0] = 0x1000000", "TypeError"),
    ("palette[0] = (256, 0, 0)", "ValueError"),
    ("palette.make_transparent(-1)", "ValueError"),
    ("grid[0] = 2", "ValueError"),
    ("grid[0] = -1", "ValueError"),
    ("grid[-1] = 0", "IndexError"),
    ("grid[3, 0] = 0", "IndexError"),
    ("grid.x = 1.5", "TypeError"),
    ("grid.speed = 1", "AttributeError"),
    ("grid.bitmap = Bitmap(4, 4, 4)", "ValueError"),
    ("grid.pixel_shader = bitmap", "TypeError"),
    ("TileGrid(bitmap, pixel_shader=palette, tile_width=3)", "ValueError"),
    ("shape.x = 40000", "ValueError"),
    ("shape.y = 0.5", "TypeError"),
    ("vectorio.Rectangle(pixel_shader=palette, width=0, height=1)", "ValueError"),
    ("group[0:1]", "NotImplementedError"),
    ("group.pop()", "IndexError"),
    ("group.remove(grid)", "ValueError"),
    ("group.append(bitmap)", "ValueError"),
    ("group.append(grid); Group().append(grid)", "ValueError"),
    ("Group(scale=0)", "ValueError"),
    ("Group().append(group); board.DISPLAY.root_group = group", "ValueError"),
    ("board.DISPLAY.brightness = 1.5", "ValueError"),
    ("board.DISPLAY.show(group)", "AttributeError"),
    ("bitmaptools.fill_region(bitmap, 0, 0, 9, 4, 1)", "ValueError"),
    ("bitmaptools.fill_region(bitmap, -1, 0, 8, 4, 1)", "ValueError"),
    ("bitmaptools.fill_region(bitmap, 0, 0, 8, 4, 4)", "ValueError"),
    ("bitmaptools.blit(bitmap, bitmap, -1, 0)", "ValueError"),
    ("bitmaptools.blit(bitmap, Bitmap(1, 1, 16), 0, 0)", "ValueError"),
    ("bitmaptools.arrayblit(bitmap, bytes(31), 0, 0, 8, 4)", "IndexError"),
    ("bitmaptools.arrayblit(bitmap, [0] * 32, 0, 0, 8, 4)", "TypeError"),
    ("bitmaptools.readinto(bitmap, io.BytesIO(bytes(31)), 8)", "EOFError"),
    ("bitmaptools.readinto(bitmap, io.BytesIO(bytes(32)), 3)", "ValueError"),
    ("synthio.Note(-1)", "ValueError"),
    ("synthio.Note(440, waveform=bytes(8))", "ValueError"),
    ("synthio.Envelope(attack_level=2)", "ValueError"),
    ("synthio.Synthesizer().press(128)", "ValueError"),
    ("digitalio.DigitalInOut(board.D5).value = True", "AttributeError"),
    ("board.JOYSTICK_X", "AttributeError"),
    ("nvm[0] = 256", "ValueError"),
    ("nvm[0:2] = b'abc'", "ValueError"),
    ("nvm[8192]", "IndexError"),
    ("time.sleep(-0.01)", "ValueError"),
    ("open('/new.txt', 'w')", "OSError"),
    ("open('/missing.txt')", "OSError"),
    ("os.mkdir('/new')", "OSError"),
    ("struct.unpack('<H', b'a')", "RuntimeError"),
    ("struct.Struct", "AttributeError"),
    ("micropython.heap_lock", "AttributeError"),
    ("os.path", "AttributeError"),
    ("from typing import Optional", "ImportError"),
    ("import itertools", "ImportError"),
    ("import neopixel", "ImportError"),
    ("from random import shuffle", "ImportError"),
    ("FileNotFoundError", "NameError"),
    ("vars", "NameError"),
    ("'a'.ljust(3)", "AttributeError"),
    ("b'a'.translate(None)", "AttributeError"),
    ("(5).bit_count()", "AttributeError"),
    ("bytearray(2).pop()", "AttributeError"),
    ("'abc'[::-1]", "RuntimeError"),
    ("next(iter([]), 1)", "TypeError"),
    ("iter([1].pop, 1)", "TypeError"),
    ("list(reversed({'a': 1}))", "KeyError"),
    ("bytearray(2).find(0)", "TypeError"),
    ("b'a'.count(97)", "TypeError"),
    ("bytes.index(b'a', 97)", "TypeError"),
    ("b'a'.startswith(bytearray(1))", "TypeError"),
    ("'a b'.split(maxsplit=1)", "TypeError"),
    ("'a b'.rsplit(None, 1)", "(TypeError, RuntimeError)"),
    ("'a'.center(3, '-')", "TypeError"),
    ("'a'.strip(None)", "TypeError"),
    ("b'a'.decode(encoding='utf-8')", "TypeError"),
    ("{1}.union({2}, {3})", "TypeError"),
    ("int.from_bytes([1], 'big')", "TypeError"),
    ("int('7', base=8)", "TypeError"),
    ("zip('a', 'b', strict=True)", "TypeError"),
    ("{1: 2}.keys() & {1}", "TypeError"),
    ("range(3).index(1)", "AttributeError"),
    ("array.array('h').itemsize", "AttributeError"),
    ("0 in bytearray(2)", "NotImplementedError"),
    ("0 not in array.array('h')", "NotImplementedError"),
    ("del bytearray(2)[0]", "TypeError"),
    ("bytearray(2)[0:2] = [1, 2]", "NotImplementedError"),
    ("[1, 2][0:2] = range(2)", "TypeError"),
    ("[1, 2][::2] = [3]", "NotImplementedError"),
    ("struct.pack('?', True)", "ValueError"),
    ("import collections; collections.deque([1])", "TypeError"),
]
ALLOWED = [
    "bitmap[7, 3] = 3; assert bitmap[31] == 3",
    "palette[-1] = (1, 2, 3); assert palette[3] == 0x010203",
    "grid[2, 1] = 1; assert grid[5] == 1",
    "grid.flip_x = 4; assert grid.flip_x is True",
    "group.append(grid); group.remove(grid); Group().append(grid)",
    "group.append(grid); group.insert(0, shape); assert list(group) == [shape, grid]",
    "group.append(grid); group[0] = shape; del group[0]; assert not group",
    "bitmaptools.arrayblit(bitmap, b'\\1\\6', 2, 3, 4, 4); assert bitmap[3, 3] == 2",
    "bitmaptools.blit(bitmap, Bitmap(9, 9, 2), 8, 4)",
    "bitmaptools.readinto(bitmap, io.BytesIO(b'\\x21' * 16), 4); assert bitmap[1] == 2",
    "shape.location = 3, 4; assert (shape.x, shape.y) == (3, 4)",
    "nvm[1:3] = b'ab'; assert nvm[1:3] == b'ab'",
    "assert [1, 2, 3][::-2].pop() == 1",
    "assert bytearray(b'ab').find(b'b', 1) == 1 and 97 in b'a' and b'a' in bytearray(b'ba')",
    "assert int.from_bytes(bytearray(b'a'), 'big').to_bytes(1, 'big') == b'a'",
    "data = bytearray(2); data[:1] = b'ab'; data[:1] += b'c'; assert data == b'acb\\0'",
    "items = [1, 2]; del items[0]; items[:] = (3, 4); assert list(reversed(items)) == [4, 3]",
    "values = {1: 2}.values(); assert 2 in values and list(values) == [2]",
    "a, *b = 1, 2, 3; assert max(*b) == 3",
    "def f(a: missing) -> missing: pass",
]
# These fail on one of the two versions, or pass and draw the wrong thing.
REFUSED_BY_SOME = [
    ("group.append(shape); Group().append(shape)", "ValueError"),
    ("grid.x = 40000", "ValueError"),
    ("TileGrid(bitmap, pixel_shader=palette, default_tile=1)", "ValueError"),
    ("TileGrid(Bitmap(300, 1, 2), pixel_shader=palette, tile_width=1)[0] = 256", "ValueError"),
    ("bitmaptools.arrayblit(bitmap, bytes(32))", "TypeError"),
    ("sys.print_exception", "AttributeError"),
    ("'a'.startswith(('a', 'b'))", "TypeError"),
    ("'a'.endswith('a', 0)", "TypeError"),
    ("len({}.keys())", "TypeError"),
    ("'é'.encode('latin-1')", "TypeError"),
]


@pytest.mark.parametrize(("statement", "error"), REFUSED)
def test_what_the_firmware_refuses_is_refused(printed, statement, error):
    assert printed(f"{PRELUDE}try:\n {statement}\nexcept {error}:\n print('no')") == ["no"]


@pytest.mark.parametrize("statement", ALLOWED)
def test_what_the_firmware_allows_is_allowed(printed, statement):
    assert printed(f"{PRELUDE}{statement}\nprint('done')") == ["done"]


@pytest.mark.parametrize(("statement", "error"), REFUSED_BY_SOME)
def test_what_only_some_firmware_gets_right_is_refused(program, statement, error):
    with pytest.raises(Crash, match=error):
        program(PRELUDE + statement).run()


@pytest.mark.parametrize(
    "statement", ["[*'ab']", "(*'ab', 1)", "{**{}}", "2 * bytearray(1)", "match 1:\n case 1: pass"]
)
def test_syntax_that_the_board_lacks_is_refused_with_its_line(program, statement):
    with pytest.raises(Crash, match=r"(?s)line 2.*SyntaxError: CircuitPython has no"):
        program(f"pass\n{statement}").run()
