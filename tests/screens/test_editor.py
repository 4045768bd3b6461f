"""Drawing, undoing and trying a level."""

import random

import pytest

from game.physics.units import PLACES
from game.rules.marks import LETTERS
from game.save import sections
from tests.screens.kit import fight, save_with, wait_for, win
from tests.screens.level_kit import (
    choose,
    drag,
    drawn,
    from_menu,
    marks_with,
    open_list,
    pick,
    put,
    saved_slot,
    says,
    steer,
)

BLANK = bytes(PLACES)
DUEL = (("P", 2, 2), ("1", 17, 11))


@pytest.fixture
def editing(handheld):
    def open_(*things, **keywords):
        nvm = save_with({sections.SLOT: marks_with(*things)}) if things else b""
        machine = open_list(handheld(nvm=nvm, **keywords))
        machine.tap("A")
        return machine

    return open_


def block(mark, columns, rows):
    return [(mark, column, row) for column in columns for row in rows]


def test_holding_a_draws_a_line_that_stops_at_the_edge_and_is_one_undo(editing):
    machine = editing()
    machine.play("1 A\n90 A+RIGHT\n2 -")
    assert drawn(machine) == marks_with(*block("#", range(10, 20), [6]))
    machine.tap("B")
    assert drawn(machine) == BLANK


def test_a_second_tap_erases_but_a_line_may_start_on_a_wall(editing):
    machine = editing()
    machine.tap("A", "A")
    assert drawn(machine) == BLANK
    machine.tap("A")
    drag(machine, (10, 6), (11, 6))
    assert drawn(machine) == marks_with(("#", 10, 6), ("#", 11, 6))


def test_a_fresh_press_goes_round_the_edge(editing):
    machine = editing()
    machine.tap(*["UP"] * 7, "A")
    assert drawn(machine) == marks_with(("#", 10, 13))


def test_every_mark_has_a_brush_and_b_keeps_the_old_one(editing):
    machine = editing()
    things = [(mark, index % 20, 3 + index // 20) for index, mark in enumerate(LETTERS)]
    put(machine, *things)
    machine.tap("SELECT", "UP", "B", "DOWN", "A")
    mark, column, row = things[-1]
    assert drawn(machine) == marks_with(*things, (mark, column, row + 1))


@pytest.mark.parametrize("tool", ["pen", "rectangle", "fill"])
def test_the_player_moves_and_tanks_come_one_at_a_time(editing, tool):
    machine = editing(("P", 0, 0))
    pick(machine, tool, "P")
    drag(machine, (4, 4), (8, 8))
    assert drawn(machine) == marks_with(("P", 4, 4))


def test_a_rectangle_follows_the_cursor_and_is_one_undo(editing):
    machine = editing(("o", 8, 3))
    pick(machine, "rectangle")
    steer(machine, 2, 3)
    machine.run(1, "A")
    steer(machine, 12, 9, holding="A")
    steer(machine, 5, 5, holding="A")
    machine.run(1)
    outline = block("#", range(2, 6), [3, 5]) + block("#", [2, 5], [4])
    assert drawn(machine) == marks_with(("o", 8, 3), *outline)
    machine.tap("B")
    assert drawn(machine) == marks_with(("o", 8, 3))


def test_the_eraser_takes_all_of_a_rectangle(editing):
    machine = editing(*block("#", range(5), range(4)))
    pick(machine, "rectangle", ".")
    drag(machine, (4, 2), (0, 0))
    assert drawn(machine) == marks_with(*block("#", range(5), [3]))


def test_a_fill_stops_at_walls_and_at_the_edge(editing):
    wall = block("#", [17], range(14))
    machine = editing(*wall)
    pick(machine, "fill")
    put(machine, ("o", 19, 5))
    assert drawn(machine) == marks_with(*wall, *block("o", [18, 19], range(14)))


def test_mirrors_turn_sentries_and_spare_the_player(editing):
    machine = editing()
    pick(machine, "sides", "down")
    put(machine, ("P", 0, 0), (">", 1, 2), ("#", 19, 0))
    sentries = block(">", [1], [2, 11]) + block("<", [18], [2, 11])
    walls = [("#", 19, 0), ("#", 0, 13), ("#", 19, 13)]
    assert drawn(machine) == marks_with(("P", 0, 0), *sentries, *walls)


@pytest.mark.parametrize("images", ["/\\\\/", "znnz", "rlrl", "uudd", "~~~~"])
def test_the_mirroring_tools_flip_tiles_that_point_one_way(editing, images):
    machine = editing()
    pick(machine, "sides", "down")
    put(machine, (images[0], 1, 2))
    assert drawn(machine) == marks_with(*zip(images, (1, 18, 1, 18), (2, 2, 11, 11), strict=True))


def test_undo_and_redo_retrace_whole_strokes_when_the_log_is_full(editing):
    machine = editing(drawing=False)
    pick(machine, "rectangle")
    states = []
    for mark in "#%o" * 4:
        pick(machine, mark)
        drag(machine, (0, 0), (19, 13))
        states.append(drawn(machine))
    # Each stroke is 64 tiles, so eight fit.
    for state in [*states[-2:2:-1], states[3]]:
        machine.tap("B")
        assert drawn(machine) == state
    machine.tap("START", "DOWN")
    for state in states[4:]:
        machine.tap("A")
        assert drawn(machine) == state


def test_the_picture_after_edits_is_that_of_the_level_opened_afresh(editing):
    things = (*block("#", range(3, 6), [0, 13]), ("o", 3, 4), ("o", 3, 5), ("x", 9, 9), ("v", 0, 7))
    machine = editing(("#", 4, 1), ("4", 19, 13))
    from_menu(machine, "Clear")
    put(machine, *things)
    machine.tap("START", "B")
    fresh = editing(*things)
    pick(fresh, "v")
    for one in (machine, fresh):
        steer(one, 15, 3)
    assert machine.picture().tobytes() == fresh.picture().tobytes()


def test_it_says_at_once_when_a_target_is_sealed_in_and_when_no_longer(editing):
    machine = editing(("P", 2, 2), ("x", 10, 6))
    pick(machine, "rectangle")
    drag(machine, (8, 4), (12, 8))
    assert says(machine, "A target is sealed in")
    machine.tap("B")
    assert not says(machine, "sealed")


@pytest.mark.parametrize(
    ("things", "cause"),
    [
        ([("x", 1, 1)], "No player"),
        ([("P", 1, 1), *block("1", range(2, 20, 3), [9])], "Too many enemies"),
        ([("P", 0, 0), ("#", 1, 0), ("#", 0, 1)], "No room for tank P"),
    ],
)
def test_a_level_that_cannot_be_played_says_why(editing, things, cause):
    machine = editing(*things)
    from_menu(machine, "Try it")
    assert machine.app.screen.name == "editor" and says(machine, cause)


def test_name_and_rules_reach_play_and_the_slot(editing):
    machine = editing(("P", 2, 2), ("x", 10, 6))
    from_menu(machine, "Name and rules")
    machine.tap("A", "A", "A", "B", "RIGHT", "A", "START", "DOWN", "DOWN", "LEFT")
    machine.tap("DOWN", "RIGHT", "RIGHT", "DOWN", "RIGHT", "B")
    from_menu(machine, "Try it")
    match = fight(machine)
    assert (machine.app.screen.name, match.theme, match.par) == ("trick", "neon", 2)
    assert saved_slot(machine).keys == {"name": "AB", "theme": "neon", "par": "2", "bounces": "0"}


def test_a_try_saves_first_holds_no_editor_and_keeps_all_of_the_undo(editing):
    machine = editing(*DUEL)
    pick(machine, "fill")
    put(machine, ("%", 5, 5))
    pick(machine, "rectangle", ".")
    drag(machine, (0, 0), (19, 4))
    put(machine, ("P", 2, 2))
    drag(machine, (0, 0), (0, 0))
    machine.tap("B")
    pick(machine, ".")
    drag(machine, (15, 9), (19, 13))
    marks = drawn(machine)
    from_menu(machine, "Try it")
    assert machine.app.screen.name == "practice" and saved_slot(machine).marks == marks
    assert not [name for name in machine.modules if "editor" in name or "listing" in name]
    machine.tap("START")
    assert drawn(machine) == marks and machine.app.screen.cursor.index == PLACES - 1
    machine.tap(*["B"] * 4)
    assert drawn(machine) == marks_with(*DUEL)


@pytest.mark.parametrize(("answer", "par"), [("A", "1"), ("B", None)])
def test_a_win_can_set_the_par(editing, answer, par):
    machine = editing(("P", 2, 2), ("x", 10, 6))
    from_menu(machine, "Try it")
    fight(machine)
    machine.tap("A")
    win(machine)
    wait_for(machine, "editor")
    assert says(machine, "Set par to 1")
    machine.tap(answer)
    from_menu(machine, "Save and quit")
    assert saved_slot(machine).keys.get("par") == par


def test_a_win_after_driving_offers_no_par_and_its_last_shots_do_not_draw(editing):
    machine = editing(*DUEL)
    from_menu(machine, "Try it")
    fight(machine)
    machine.run(10, "UP+A")
    win(machine)
    while machine.app.screen.name != "editor":
        machine.tap("A")
    machine.tap(*["A"] * 5)
    assert drawn(machine) == marks_with(*DUEL) and not says(machine, "par")


def test_a_built_in_level_opens_as_a_copy(handheld):
    machine = open_list(handheld())
    choose(machine, "Built-in levels")
    machine.tap("UP", "A")
    from_menu(machine, "Save and quit")
    last = machine.load("game.assets.levels").load_level(machine.app.pack, "levels/tricks/36")
    copy = saved_slot(machine).level()
    for part in ("terrain", "targets", "name", "hint", "theme", "par", "bounces"):
        assert getattr(copy, part) == getattr(last, part)


@pytest.mark.parametrize("seed", range(3))
def test_random_buttons_break_nothing(editing, seed):
    machine = editing(*DUEL, drawing=not seed)
    rng = random.Random(seed)
    presses = "A A A B SELECT START UP DOWN DOWN LEFT RIGHT A+LEFT A+DOWN - - -"
    seen = set()
    for _ in range(1200):
        machine.run(rng.choice((1, 1, 2)), rng.choice(presses.split()))
        seen.add(machine.app.screen.name)
    assert "editor" in seen and not machine.halted
