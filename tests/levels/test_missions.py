from statistics import correlation, mean

import pytest

from game.modes.catalogue import MISSIONS
from game.physics.flight import in_sight
from game.physics.tilemap import STEPS, STRIDE, TileMap, cell_at, corner_near
from game.physics.tiles import BRICK, FLOOR
from game.rules.level_marks import MAX_ENEMIES, MAX_MOVERS
from game.rules.marks import MAX_LETTERS
from game.rules.tank_specs import ENEMIES
from sim.packing.levels import load_mission
from sim.paths import BOARD_ROOT
from sim.proofs.controller import Controller
from sim.proofs.level_files import check_level
from sim.proofs.missions import (
    ALL_MEDALS,
    NUMBERS,
    averages,
    medals_of,
    rate_mission,
    recordings_of,
    replay,
    start,
)

BANKING, DODGING, MINING = 2, 3, 5
GENERATED = [*range(MISSIONS + 1, MISSIONS + 151), 9999]


def kinds(level):
    return [ENEMIES.index(one.spec) + 1 for one in level.starts[1:]]


def within_reach(level, mines=True):
    """The corners that the player can drive to."""
    rows = level.terrain.replace(bytes([BRICK]), bytes([FLOOR])) if mines else level.terrain
    drivable = TileMap(rows).drivable
    found = [corner_near(level.starts[0].x, level.starts[0].y)]
    for corner in found:
        found += [near for step in STEPS if drivable[near := corner + step] and near not in found]
    return found


def can_drive_to_all(level, mines=True):
    found = within_reach(level, mines)
    return all(corner_near(one.x, one.y) in found for one in level.starts)


def starts_in_sight(level):
    tiles = TileMap(level.terrain).tiles
    me, *enemies = level.starts
    return any(in_sight(tiles, me.x, me.y, one.x - me.x, one.y - me.y) for one in enemies)


def test_every_file_is_a_mission_with_its_own_name():
    assert len(list((BOARD_ROOT / "game/levels/campaign").iterdir())) == MISSIONS
    assert len({load_mission(number).name for number in NUMBERS}) == MISSIONS


@pytest.mark.parametrize("number", NUMBERS)
def test_its_recordings_earn_all_three_medals(number):
    medals = medals_of([replay(path) for path in recordings_of(number)])
    assert medals == ALL_MEDALS, "after a change to the rules or the drivers, run `ricochet prove`"


@pytest.mark.parametrize("number", NUMBERS)
def test_it_is_fair_and_its_text_fits(number):
    level = load_mission(number)
    checked = check_level(BOARD_ROOT / f"game/levels/campaign/{number:02}.txt")
    assert not checked.remarks
    assert all(len(text) <= MAX_LETTERS for text in checked.file.keys.values())
    assert starts_in_sight(level) == (number == DODGING)
    assert can_drive_to_all(level) == (number not in (BANKING, DODGING))
    reach = set(within_reach(level))
    assert all(
        reach & {spot, spot + 1, spot + STRIDE, spot + STRIDE + 1} for spot in level.crate_spots
    )


def test_the_last_boss_starts_alone_with_room_and_out_of_sight():
    world = Controller(start(MISSIONS, 0)).match.world
    me, boss = world.tanks
    middle = cell_at(boss.x, boss.y)
    around = [middle + row * STRIDE + column for row in (-2, -1, 0, 1) for column in (-2, -1, 0, 1)]
    assert not any(world.tiles[cell] for cell in around)
    assert not in_sight(world.tiles, me.x, me.y, boss.x - me.x, boss.y - me.y)


def test_the_lesson_on_mines_needs_one():
    assert not can_drive_to_all(load_mission(MINING), mines=False)


def test_kinds_arrive_one_at_a_time_in_order_and_with_a_hint():
    met = set()
    for number in NUMBERS:
        level = load_mission(number)
        if new := set(kinds(level)) - met:
            assert new == {len(met) + 1} and level.hint
            met |= new
    assert len(met) == len(ENEMIES)


def test_difficulty_rises():
    # Too few attempts to rank the runs of five: `ricochet prove` does that.
    rates = [rate_mission(number, range(7000, 7016)).percent for number in NUMBERS]
    early, middle, late = averages(rates, 10)
    assert early - 10 > middle > late + 10
    assert correlation(list(NUMBERS), rates) < -0.7


def test_generated_missions_are_fair_and_within_the_frame_budget():
    for number in GENERATED:
        level = load_mission(number)
        assert 4 <= len(kinds(level)) <= MAX_ENEMIES
        assert len(kinds(level)) + len(level.sentry_spawns) <= MAX_MOVERS
        assert can_drive_to_all(level, mines=False), number
        assert not starts_in_sight(level), number
        assert len(level.name) <= MAX_LETTERS


def test_generated_missions_repeat_differ_and_grow_stronger():
    levels = [load_mission(number) for number in GENERATED[:60]]
    again = load_mission(GENERATED[0])
    assert (again.terrain, kinds(again)) == (levels[0].terrain, kinds(levels[0]))
    assert len({bytes(level.terrain) for level in levels}) == len(levels)
    strength = [mean(sum(kinds(level)) for level in levels[at : at + 15]) for at in (0, 15, 30, 45)]
    assert strength == sorted(set(strength))
