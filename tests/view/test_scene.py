import math

import pytest
from game.rules.kinds import LASER
from game.view.text import glyphs
from PIL import ImageChops

HUD = 16


def world_of(machine):
    return machine.app.screen.match.world


def pixels_near(machine, x, y, reach, wanted):
    picture = machine.picture()
    span = range(-reach, reach)
    return [(dx, dy) for dx in span for dy in span if wanted(picture.getpixel((x + dx, y + dy)))]


def white(colour):
    return min(colour) > 240


def test_the_barrel_points_along_every_heading(level):
    machine = level({(10, 7): "P"})
    tank = world_of(machine).tanks[0]
    for heading in range(0, 128, 4):
        tank.heading = heading
        machine.run(1)
        barrel = pixels_near(machine, tank.x >> 8, (tank.y >> 8) + HUD, 6, white)
        across = sum(dx + 0.5 for dx, _ in barrel)
        up = -sum(dy + 0.5 for _, dy in barrel)
        error = math.degrees(math.atan2(across, up)) - heading * 360 / 128
        assert abs((error + 180) % 360 - 180) < 12, heading


def test_the_lights_count_the_shells_left(level):
    machine = level({(10, 7): "P"})
    counts = []
    for _ in range(5):
        counts.append(sum(any(light) for light in machine.lights))
        machine.tap("A")
        machine.run(10)
    assert counts == [5, 4, 3, 2, 1]


def test_a_shield_outlines_the_tank(level):
    machine = level({(10, 7): "P"})
    tank = world_of(machine).tanks[0]
    place = tank.x >> 8, (tank.y >> 8) + HUD
    plain = len(pixels_near(machine, *place, 6, white))
    tank.shield = True
    machine.run(1)
    assert len(pixels_near(machine, *place, 6, white)) > plain + 20


def test_the_aiming_line_lies_on_the_path_of_the_shot(level):
    machine = level({(2, 2): "P", (7, 4): "#", (7, 5): "#", (7, 6): "#"})
    tank = world_of(machine).tanks[0]
    tank.weapon, tank.rounds = LASER, 1
    machine.run(8)
    dots = [(dot.x + 1, dot.y + 1) for dot in machine.app.screen.scene.line.group]
    machine.run(1, "A")
    [beam] = [shell for shell in world_of(machine).shells.pool if shell.flying]
    flown = []
    while beam.flying:
        flown.append((beam.x / 256, beam.y / 256))
        machine.run(1)
    assert beam.bounces
    assert all(min(math.dist(dot, place) for place in flown) < 5.5 for dot in dots[:6])


def test_a_ghost_fades_and_leaves_tracks(level):
    machine = level({(1, 1): "P", (18, 12): "8"} | {(4, row): "#" for row in range(11)})
    world_of(machine).tanks[0].immortal = True
    scene = machine.app.screen.scene
    assert not scene.sprites[1].grid.hidden
    machine.run(120)
    assert scene.sprites[1].grid.hidden
    assert 0 < sum(scene.floor.grid[place] in (23, 24) for place in range(280)) <= 5


@pytest.mark.parametrize("settings", [{"RICOCHET_START": "stress"}, {"RICOCHET_START": "maze"}])
def test_no_smear_is_left_by_drawing_only_what_changed(handheld, settings):
    machine = handheld(settings=settings | {"RICOCHET_SEED": 2})
    machine.run(900, "UP+LEFT")
    piecemeal = machine.picture()
    machine.display._all_dirty = True
    machine.display.refresh()
    assert not ImageChops.difference(piecemeal, machine.picture()).getbbox()


def test_a_caption_with_accents_is_readable(level):
    machine = level({(10, 7): "P"}, header="name: Zoë’s cafe\u0301 \u4e00\n")
    letters = machine.app.screen.scene.hud.letters
    assert [letters.grid[place] for place in range(12)] == list(glyphs("Zoe's cafe ?"))
