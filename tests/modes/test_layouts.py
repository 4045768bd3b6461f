"""Every layout that the pieces can make, so that no seed can give a bad one."""

from functools import cache
from itertools import product

import pytest

from game.assets.pieces import FLIPS
from game.modes.arcade.layout import Kit, Layout
from game.physics.circles import overlaps
from game.physics.flight import in_sight
from game.physics.flow_field import FlowField
from game.physics.headings import reverse
from game.physics.tilemap import CELLS, STEPS, STRIDE, TileMap, corner_near, left_of, top_of
from game.physics.tiles import BRICK, FLOOR, PIT, SPECIAL
from game.physics.units import HALF_TILE
from game.rules.boss import boss_maker
from game.rules.bosses import BASTION
from game.rules.level import THEMES
from game.rules.sentry import SENTRY_RADIUS
from game.rules.tank_specs import TANK_RADIUS
from sim.packing.own_pack import own_pack

each_theme = pytest.mark.parametrize("theme", THEMES)


@cache
def layouts(theme, is_lair):
    """Returns every layout of a kit, each with its map."""
    kit = Kit(own_pack(), theme, is_lair)
    choices = product(range(kit.wings), range(kit.centres), (False, True), range(FLIPS))
    made = [Layout(kit, *choice) for choice in choices]
    return [(layout, TileMap(layout.terrain)) for layout in made]


def failing(theme, is_sound, lairs=(False, True)):
    """Returns the names of the layouts that are not sound."""
    every = [one for is_lair in lairs for one in layouts(theme, is_lair)]
    return sorted({layout.name for layout, tile_map in every if not is_sound(layout, tile_map)})


def cells_round(corner):
    return [corner, corner - 1, corner - STRIDE, corner - STRIDE - 1]


def cells_near(x, y):
    """Returns the four tiles by four round a position."""
    offsets = product(range(-2, 2), repeat=2)
    return [corner_near(x, y) + row * STRIDE + column for row, column in offsets]


@each_theme
def test_a_tank_can_drive_to_every_place_that_it_fits_and_onto_every_target(theme):
    def is_connected(layout, tile_map):
        route = FlowField()
        route.start(corner_near(*layout.player))
        route.spread(tile_map.drivable, CELLS)
        corners = [corner for corner in range(CELLS) if tile_map.drivable[corner]]
        covered = {cell for corner in corners for cell in cells_round(corner)}
        return all(map(route.reached, corners)) and covered >= set(layout.targets)

    assert not failing(theme, is_connected)


@each_theme
def test_there_are_enough_hidden_spots_for_the_hardest_arena(theme):
    def has_enough(layout, _):
        return len(layout.enemies) >= 4 and 5 <= len(layout.targets) <= 8

    assert not failing(theme, has_enough, lairs=[False])
    assert not failing(theme, lambda layout, _: layout.enemies, lairs=[True])


@each_theme
def test_both_sentries_patrol_a_lane_that_passes_no_tank_at_its_start(theme):
    def lane(sentry, tiles):
        cells = {sentry.cell}
        for direction in (sentry.direction, reverse(sentry.direction)):
            cell = sentry.cell
            while tiles[cell := cell + STEPS[direction]] <= PIT:
                cells.add(cell)
        return [(left_of(cell) + HALF_TILE, top_of(cell) + HALF_TILE) for cell in cells]

    def is_safe(layout, tile_map):
        lanes = [lane(sentry, tile_map.tiles) for sentry in layout.sentries]
        points = product(sum(lanes, []), [layout.player, *layout.enemies])
        reach = SENTRY_RADIUS + TANK_RADIUS
        meets = any(overlaps(x - tank_x, y - tank_y, reach) for (x, y), (tank_x, tank_y) in points)
        return len(lanes) == 2 and min(map(len, lanes)) >= 3 and not meets

    assert not failing(theme, is_safe, lairs=[False])


@each_theme
def test_the_player_starts_with_no_ice_conveyor_or_mirror_within_a_tile(theme):
    def is_plain(layout, tile_map):
        near = cells_near(*layout.player)
        return not tile_map.specials or all(tile_map.specials[cell] < SPECIAL for cell in near)

    assert not failing(theme, is_plain)


@each_theme
def test_a_boss_starts_on_open_floor_out_of_sight_of_the_player(theme):
    boss = boss_maker(BASTION)(1, 0)

    def is_fair(layout, tile_map):
        x, y = layout.player
        is_open = not any(tile_map.tiles[cell] for cell in cells_near(boss.x, boss.y))
        return is_open and not in_sight(tile_map.tiles, x, y, boss.x - x, boss.y - y)

    assert not failing(theme, is_fair, lairs=[True])


@each_theme
def test_a_boss_has_a_lane_three_tiles_wide_to_the_players_start(theme):
    """A boss hovers over pits and crushes bricks."""
    boss = boss_maker(BASTION)(1, 0)
    square = [row * STRIDE + column for row, column in product((-1, 0, 1), repeat=2)]

    def has_lane(layout, tile_map):
        fits = bytearray(CELLS)
        for cell in range(CELLS - STRIDE - 1):
            fits[cell] = all(tile_map.tiles[cell + step] in (FLOOR, PIT, BRICK) for step in square)
        route = FlowField()
        route.start(corner_near(boss.x, boss.y))
        route.spread(fits, CELLS)
        return any(map(route.reached, cells_round(corner_near(*layout.player))))

    assert not failing(theme, has_lane, lairs=[True])
