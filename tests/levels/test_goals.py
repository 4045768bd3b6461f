"""The level keys `boss` and `goal`."""

from io import BytesIO

import pytest

from game.modes.custom import mode_for
from game.physics.units import SECOND, TILE
from game.rules.bosses import BOSSES
from game.rules.level import BOSS_NAMES
from game.rules.level_file import LevelError, read_level_file
from game.rules.level_keys import MAX_BOSS_SENTRIES
from game.save.level_results import result_key
from sim.machine.trace import match_of
from tests.modes.test_level_modes import destroy, hit, level
from tests.screens.level_kit import (
    choose,
    from_menu,
    open_list,
    saved_slot,
    says,
    text_with,
)

PLAYER = ("P", 1, 1)
POST = ("1", 18, 12)
PILLARS = [("#", column, row) for column in range(2, 20, 3) for row in range(2, 14, 3)]


def read(head, *marks):
    """Reads a file as the handheld does."""
    return read_level_file(BytesIO(text_with(PLAYER, *marks, head=head)), all_keys=False)


def begun(head, *marks):
    mission = mode_for(0, level(PLAYER, *marks, head=head))
    mission.begin_round()
    return mission


def test_each_name_has_its_boss():
    assert tuple(BOSSES) == BOSS_NAMES


@pytest.mark.parametrize("name", BOSS_NAMES)
def test_a_boss_level_is_won_by_bank_shots_and_then_the_targets(name):
    mission = begun(f"boss: {name}", ("x", 5, 12))
    boss = mission.boss
    hit(mission, boss)
    assert (boss.spec.name, boss.health) == (name, BOSSES[name].health)
    while boss.alive:
        boss.flinches_until = 0
        hit(mission, boss, bounces=2)
    assert not mission.won and mission.caption == "Now break the targets"
    hit(mission, *mission.world.targets)
    assert mission.won


def test_a_sentry_cannot_hurt_a_boss():
    mission = begun("boss: ram", (">", 15, 7))
    mission.step()
    assert mission.boss.alive


def test_a_boss_starts_clear_of_the_walls_and_the_player():
    walls = [("#", column, 7) for column in range(9, 20)]
    spawn = level(("P", 15, 4), *walls, head="boss: ram").boss
    assert (spawn.x // TILE, spawn.y // TILE) == (15, 9)


def test_the_fallen_come_back_until_the_time_is_up():
    mission = begun("goal: survive 4", POST)
    destroy(mission, 1)
    for _ in range(4 * SECOND - 2):
        mission.step()
    assert mission.world.tanks[1].alive and mission.clock.value == 1 and not mission.won
    mission.step()
    assert mission.won


def test_a_new_try_has_the_whole_time_to_survive():
    mission = begun("goal: survive 4", POST)
    for _ in range(2 * SECOND):
        mission.step()
    destroy(mission, 0)
    mission.end_round()
    mission.begin_round()
    assert mission.clock.value == 4


def test_only_a_bank_shot_hurts():
    mission = begun("goal: bank", POST)
    hit(mission, mission.world.tanks[1])
    assert not mission.won and mission.caption == "Only bank shots hurt"
    hit(mission, mission.world.tanks[1], bounces=1)
    assert mission.won


@pytest.mark.parametrize(
    "typed", ["Survive 30", "survive  030", "survive 30s", "SURVIVE 30 seconds"]
)
def test_a_time_is_read_as_people_type_it(typed):
    assert read(f"Goal : {typed}").keys == {"goal": "survive 30"}


@pytest.mark.parametrize(
    "head",
    ["boss: my cat", "goal: survive", "goal: survive 2 minutes", "goal: win\ngoal: have fun"],
)
def test_a_note_that_an_earlier_release_ignored_changes_nothing(head):
    assert read(head, POST).keys == {}


def test_a_boss_or_a_goal_makes_another_level_for_the_stars():
    files = [
        read(head) for head in ("", "boss: ram", "boss: prism", "goal: survive 5", "goal: bank")
    ]
    assert len({result_key(file.marks, file.keys) for file in files}) == len(files)


@pytest.mark.parametrize(
    ("head", "marks", "cause"),
    [
        ("boss: ram", [POST], "a boss fights alone"),
        ("boss: ram", [(">", 9, row) for row in range(MAX_BOSS_SENTRIES + 1)], "too many sentries"),
        ("boss: ram\npar: 1", [], "a puzzle has no boss"),
        ("boss: ram\ngoal: survive 9", [], "a boss must be beaten"),
        ("goal: survive 9\npar: 1", [POST], "a puzzle has no clock"),
        ("boss: ram", PILLARS, "no room for the boss"),
    ],
)
def test_what_cannot_be_played_is_refused_at_its_key(head, marks, cause):
    with pytest.raises(LevelError, match=f"Line 2: {cause}"):
        read("name: A\n" + head, *marks).level()


def test_a_boss_comes_on_and_keeps_its_code_from_try_to_try(open_field):
    machine = open_field({(1, 1): "P"}, header="boss: prism\n")
    mission = match_of(machine.app)
    machine.run(4 * SECOND)
    assert machine.app.screen._arena.boss.sprite.lift == 0, "the boss never made its entrance"
    boss_module = machine.modules["game.view.boss_view"]
    destroy(mission, 0)
    machine.run(4 * SECOND)
    assert mission.round == 2 and machine.modules["game.view.boss_view"] is boss_module


def test_the_editor_sets_both_keys_and_says_when_they_clash(handheld):
    text = text_with(PLAYER, head="name: Lair\ngoal: survive 25")
    machine = open_list(handheld(files={"/levels/a.txt": text}))
    choose(machine, "Lair", "SELECT")
    from_menu(machine, "Name and rules")
    machine.tap("UP", "UP", "RIGHT", "RIGHT", "B")
    from_menu(machine, "Try it")
    assert says(machine, "A boss must be beaten")
    machine.tap("A")
    from_menu(machine, "Name and rules")
    machine.tap("UP", "RIGHT", "RIGHT", "B")
    from_menu(machine, "Try it")
    assert match_of(machine.app).boss.spec.name == "ram"
    machine.tap("START")
    machine.run(2)
    from_menu(machine, "Save and quit")
    machine.run(8)
    assert machine.app.screen.name == "levellist"
    assert saved_slot(machine).keys == {"name": "Lair", "boss": "ram", "goal": "bank"}
