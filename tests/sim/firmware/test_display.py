import pytest

from sim.bench.drawing_cost import drawing_ms

RED, BLUE, BLACK = (255, 0, 0), (0, 0, 255), (0, 0, 0)
SCENE = """
import board, time, vectorio
from displayio import Bitmap, Group, Palette, TileGrid
palette = Palette(3)
palette[1], palette[2] = 0xFF0000, 0x0000FF
palette.make_transparent(0)
bitmap = Bitmap(4, 4, 3)
bitmap[1, 0] = 1
sprite = TileGrid(bitmap, pixel_shader=palette, x=10, y=20)
shape = vectorio.Rectangle(pixel_shader=palette, width=2, height=2, x=50, y=60, color_index=2)
root, inner = Group(), Group()
root.append(inner)
inner.append(sprite)
inner.append(shape)
board.DISPLAY.root_group = root
time.sleep(0)
{change}
while True:
    time.sleep(0)
"""


@pytest.fixture
def after(program):
    """The picture after a change to the scene, and the areas that the change redrew."""

    def run(change):
        machine = program(SCENE.format(change=change))
        refreshes = []
        machine.display.on_refresh = refreshes.append
        machine.run(3)
        first, changed, idle = refreshes
        assert (first.areas, idle.areas) == ([(0, 0, 160, 128)], [])
        return machine.picture(), sorted(changed.areas)

    return run


@pytest.mark.parametrize(
    ("change", "red_pixel"),
    [
        ("", (11, 20)),
        ("sprite.flip_x = True", (12, 20)),
        ("sprite.flip_y = True", (11, 23)),
        ("sprite.transpose_xy = True", (10, 21)),
        ("inner.x = -11", (0, 20)),
    ],
)
def test_a_sprite_lands_on_its_pixel_and_leaves_no_trail(after, change, red_pixel):
    picture, _ = after(change)
    assert picture.getpixel(red_pixel) == RED
    assert (1, RED) in picture.getcolors()


@pytest.mark.parametrize(
    ("change", "areas"),
    [
        ("sprite.x += 4", [(10, 20, 18, 24)]),
        ("sprite.x += 5", [(10, 20, 14, 24), (15, 20, 19, 24)]),
        ("sprite.x = 158", [(10, 20, 14, 24), (158, 20, 160, 24)]),
        ("sprite.hidden = False", [(10, 20, 14, 24)]),
        ("bitmap[2, 3] = 1", [(12, 23, 13, 24)]),
        ("palette[1] = 0", [(10, 20, 14, 24), (50, 60, 52, 62)]),
        ("shape.x += 1", [(50, 60, 53, 62)]),
        ("shape.pixel_shader = palette", [(50, 60, 52, 62)]),
    ],
)
def test_a_change_redraws_what_the_firmware_redraws(after, change, areas):
    assert after(change)[1] == areas


def test_hiding_a_group_erases_all_of_it(after):
    assert after("inner.hidden = True")[0].getcolors() == [(160 * 128, BLACK)]


def test_removing_a_group_leaves_its_shapes_on_the_screen_as_the_firmware_does(after):
    picture, _ = after("root.remove(inner)")
    assert (picture.getpixel((11, 20)), picture.getpixel((50, 60))) == (BLACK, BLUE)


def test_text_lands_on_the_firmwares_pixels(after):
    picture, _ = after(
        "import terminalio; glyph = terminalio.FONT.get_glyph(ord('H'))\n"
        "ink = Palette(2); ink[1] = 0xFFFFFF; ink.make_transparent(0)\n"
        "root[0] = TileGrid(glyph.bitmap, pixel_shader=ink, x=100, y=94, tile_width=6,"
        " tile_height=glyph.height, default_tile=glyph.tile_index)"
    )
    assert picture.crop((90, 90, 110, 110)).getbbox() == (10, 6, 15, 14)


def test_nothing_is_drawn_when_drawing_is_off(program):
    machine = program(SCENE.format(change=""), drawing=False)
    machine.run(2)
    assert machine.picture().getbbox() is None


def test_a_full_screen_is_estimated_near_the_78_ms_that_the_board_takes(program):
    floor = "root.append(TileGrid(Bitmap(160, 128, 2), pixel_shader=Palette(2)))"
    machine = program(SCENE.format(change=floor))
    machine.run()
    refreshes = []
    machine.display.on_refresh = refreshes.append
    machine.run()
    assert drawing_ms(refreshes[0]) == pytest.approx(78, rel=0.1)
