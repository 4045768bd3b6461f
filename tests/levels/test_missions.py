from statistics import correlation, mean

import pytest

from game.modes.levels import MISSIONS, load_mission
from game.physics.flight import in_sight
from game.physics.tilemap import BRICK, FLOOR, STEPS, STRIDE, TileMap, corner_near
from game.rules.enemies import LEVEL_KINDS
from game.rules.level_marks import MOST_ENEMIES, MOST_MOVERS
from game.rules.world import THEMES
from sim.machine.script import parse_script
from sim.paths import BOARD_ROOT
from sim.proofs.missions import NUMBERS, averages, recording_path, replay, win_rate

BANKING, DODGING, MINING = 2, 3, 5
GENERATED = [*range(MISSIONS + 1, MISSIONS + 151), 9999]


def kinds(level):
    return [LEVEL_KINDS.index(kind) for kind, _, _ in level.starts[1:]]


def within_reach(level, mines=True):
    """The corners that the player can drive to."""
    rows = level.rows.replace(bytes([BRICK]), bytes([FLOOR])) if mines else level.rows
    roomy = TileMap(rows).roomy
    found = [corner_near(*level.starts[0][1:])]
    for corner in found:
        found += [near for step in STEPS if roomy[near := corner + step] and near not in found]
    return found


def can_drive_to_all(level, mines=True):
    found = within_reach(level, mines)
    return all(corner_near(x, y) in found for _, x, y in level.starts)


def starts_in_sight(level):
    tiles = TileMap(level.rows).tiles
    (_, x, y), *enemies = level.starts
    return any(in_sight(tiles, x, y, far_x - x, far_y - y) for _, far_x, far_y in enemies)


def test_every_file_is_a_mission_with_its_own_name():
    assert len(list((BOARD_ROOT / "game/levels/campaign").iterdir())) == MISSIONS
    assert len({load_mission(number).keys["name"] for number in NUMBERS}) == MISSIONS


@pytest.mark.parametrize("number", NUMBERS)
def test_its_recording_wins(number):
    campaign = replay(number, parse_script(recording_path(number).read_text()))
    assert campaign.won, "after a change to the rules or the drivers, run `ricochet prove`"
    assert campaign.world.tanks[0].alive


@pytest.mark.parametrize("number", NUMBERS)
def test_it_is_fair_and_its_text_fits(number):
    level = load_mission(number)
    assert level.keys["theme"] in THEMES.split()
    assert len(level.keys["name"]) <= 20 and len(level.keys.get("hint", "")) <= 20
    assert starts_in_sight(level) == (number == DODGING)
    assert can_drive_to_all(level) == (number not in (BANKING, DODGING))
    reach = set(within_reach(level))
    assert all(reach & {spot, spot + 1, spot + STRIDE, spot + STRIDE + 1} for spot in level.spots)


def test_the_lesson_on_mines_needs_one():
    assert not can_drive_to_all(load_mission(MINING), mines=False)


def test_kinds_arrive_one_at_a_time_in_order_and_with_a_hint():
    met = set()
    for number in NUMBERS:
        level = load_mission(number)
        if new := set(kinds(level)) - met:
            assert new == {len(met) + 1} and "hint" in level.keys
            met |= new
    assert len(met) == len(LEVEL_KINDS) - 1


def test_difficulty_rises():
    # Too few attempts to rank the runs of five: `ricochet prove` does that.
    rates = [win_rate(number, 16, first_seed=7000) for number in NUMBERS]
    early, middle, late = averages(rates, 10)
    assert early - 10 > middle > late + 10
    assert correlation(list(NUMBERS), rates) < -0.7


def test_generated_missions_are_fair_and_within_the_frame_budget():
    for number in GENERATED:
        level = load_mission(number)
        assert 4 <= len(kinds(level)) <= MOST_ENEMIES
        assert len(kinds(level)) + len(level.sentries) <= MOST_MOVERS
        assert can_drive_to_all(level, mines=False), number
        assert not starts_in_sight(level), number
        assert len(level.keys["name"]) <= 20


def test_generated_missions_repeat_differ_and_grow_stronger():
    levels = [load_mission(number) for number in GENERATED[:60]]
    again = load_mission(GENERATED[0])
    assert (again.rows, again.starts) == (levels[0].rows, levels[0].starts)
    assert len({bytes(level.rows) for level in levels}) == len(levels)
    strength = [mean(sum(kinds(level)) for level in levels[at : at + 15]) for at in (0, 15, 30, 45)]
    assert strength == sorted(set(strength))
