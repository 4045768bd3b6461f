import re
from statistics import correlation, mean

import pytest

from game.modes.catalogue import MISSIONS
from game.physics.flight import in_sight
from game.physics.tilemap import STEPS, STRIDE, TileMap, corner_near
from game.physics.tiles import BRICK, FLOOR
from game.rules.level_marks import MAX_ENEMIES, MAX_MOVERS
from game.rules.marks import LETTERS, MAX_LETTERS, mark_of_tile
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
from sim.proofs.pilot import MAX_TICKS

MINING = 5
# In these missions an enemy is in the open from the start, or is out of reach but for a shot.
IN_SIGHT = ("No Cover", "The Rink")
# In these, a tank must squeeze past the corners of mirrors, where the search below cannot follow.
SQUEEZED = ("Fool's Gold", "Kaleidoscope")
OUT_OF_REACH = ("Bank on It", "No Cover", "Peekaboo", "Baggage Claim", *SQUEEZED)
BOSSES = {10: "bastion", 20: "ram", 30: "overlord"}
# Each kind of ground has the words that a name or a hint may use only if the room has it.
GROUNDS = {"/\\": "mirror|glass", "zn": "gold", "~": r"\bice\b|rink", "urdl": "belt|assembly"}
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
    assert starts_in_sight(level) == (level.name in IN_SIGHT)
    assert can_drive_to_all(level) == (level.name not in OUT_OF_REACH)
    reach = set(within_reach(level))
    assert level.name in SQUEEZED or all(
        reach & {spot, spot + 1, spot + STRIDE, spot + STRIDE + 1} for spot in level.crate_spots
    )


def grounds_of(number):
    letters = {LETTERS[mark_of_tile(tile)] for tile in set(load_mission(number).terrain)}
    return {ground for ground in GROUNDS if letters & set(ground)}


def test_each_ground_is_taught_alone_and_comes_back():
    for ground in GROUNDS:
        first, *later = [number for number in NUMBERS if ground in grounds_of(number)]
        assert grounds_of(first) == {ground} and load_mission(first).hint and len(later) >= 2
    assert sum(bool(grounds_of(number)) for number in NUMBERS) >= 12


@pytest.mark.parametrize("number", NUMBERS)
def test_it_names_no_ground_that_it_lacks(number):
    level = load_mission(number)
    words = f"{level.name} {level.hint}".lower().replace("turns the mirror", "")
    assert {one for one in GROUNDS if re.search(GROUNDS[one], words)} <= grounds_of(number)


def test_the_goals_vary():
    levels = {number: load_mission(number) for number in NUMBERS}
    assert {number: one.boss.name for number, one in levels.items() if one.boss} == BOSSES
    for goal in ("survive_seconds", "banks_only", "targets"):
        assert sum(bool(getattr(level, goal)) for level in levels.values()) >= 2


@pytest.mark.parametrize("number", [12, 24])
def test_doing_nothing_on_three_lives_does_not_hold_out(number):
    mission = start(number, 1)
    while not mission.finished:
        Controller(mission).hold(0, MAX_TICKS)
    assert not mission.won


@pytest.mark.parametrize("number", BOSSES)
def test_a_boss_starts_out_of_sight(number):
    world = Controller(start(number, 0)).match.world
    me, boss = world.tanks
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
