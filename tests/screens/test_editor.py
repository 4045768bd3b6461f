import random

import pytest

from game.rules.level_marks import MARKS
from game.save.progress import fresh_numbers
from game.save.record import levels_in, pack, read_record
from sim.machine import Crash
from sim.machine.trace import screen_name

START = 6 * 20 + 10
PICKER = "#%o.P123456789x^>v<+"


def marks_of(*rows):
    text = "".join(row.ljust(20, ".") for row in rows).ljust(280, ".")
    return bytes(map(MARKS.index, text))


@pytest.fixture
def editing(handheld):
    def edit(marks=bytes(280), drawing=False, **keywords):
        nvm = b"".join(pack(fresh_numbers(), [marks] + [bytes(280)] * 3, 1))
        machine = handheld(nvm=nvm, drawing=drawing, **keywords)
        machine.run(2)
        machine.tap("A", "UP", "UP", "UP", "A", "A")
        assert screen(machine) == "Editor"
        return machine

    return edit


def screen(machine):
    return screen_name(machine.app)


def drawn(machine):
    marks = machine.app.screen.canvas.marks
    return {place: MARKS[mark] for place, mark in enumerate(marks) if mark}


def saved(machine):
    return levels_in(read_record(lambda start, size: machine.nvm[start : start + size])[2])


def pick(machine, character):
    now = divmod(PICKER.index(MARKS[machine.app.screen.brushes.mark]), 5)
    row, column = divmod(PICKER.index(character), 5)
    moves = ["DOWN"] * ((row - now[0]) % 4) + ["RIGHT"] * ((column - now[1]) % 5)
    machine.tap("SELECT", *moves, "A")


def message(machine):
    lines = list(machine.app.stage[-1])[2:]
    return " ".join("".join(chr(32 + line[n]) for n in range(line.width)) for line in lines)


def test_holding_a_draws_a_line_that_stops_at_the_edge_and_is_one_undo(editing):
    machine = editing()
    machine.run(1, "A")
    machine.run(120, "A+RIGHT")
    machine.run()
    assert drawn(machine) == dict.fromkeys(range(START, START + 10), "#")
    machine.tap("B")
    assert not drawn(machine)


def test_a_second_tap_erases_but_a_line_may_start_on_a_wall(editing):
    machine = editing()
    machine.tap("A", "A")
    assert not drawn(machine)
    machine.tap("A")
    machine.play("1 A\n1 A+DOWN\n1 -")
    assert drawn(machine) == {START: "#", START + 20: "#"}


def test_a_fresh_press_goes_round_the_edge(editing):
    machine = editing()
    machine.run(200, "UP+LEFT")
    machine.run()
    assert machine.app.screen.place == 0
    machine.tap("UP", "LEFT")
    assert machine.app.screen.place == 279


def test_every_mark_has_a_brush(editing):
    machine = editing()
    for character in MARKS:
        pick(machine, character)
        machine.tap("A", "RIGHT")
    row = bytes(machine.app.screen.canvas.marks[120:140])
    assert row[10:] + row[:10] == bytes(range(20))


def test_b_in_the_picker_keeps_the_old_brush(editing):
    machine = editing()
    machine.tap("SELECT", "DOWN", "B", "A")
    assert drawn(machine) == {START: "#"}


def test_the_player_moves_and_tanks_make_no_lines(editing):
    machine = editing(marks_of("P"))
    pick(machine, "P")
    machine.play("1 A\n60 A+RIGHT\n1 -")
    assert drawn(machine) == {START: "P"}
    machine.tap("B")
    assert drawn(machine) == {0: "P"}


def test_clear_is_undone_and_redone(editing):
    machine = editing(bytes([3]) * 280)
    machine.tap("START", "DOWN", "DOWN", "A")
    assert not drawn(machine)
    machine.tap("B", "B")
    assert len(drawn(machine)) == 280
    machine.tap("START", "DOWN", "A", "A", "B")
    assert not drawn(machine)


def test_undo_and_redo_retrace_whole_strokes_when_the_log_wraps(editing):
    canvas = editing().app.screen.canvas
    dice = random.Random(1)
    states = [bytes(canvas.marks)]
    for _ in range(150):
        canvas.begin()
        mark = dice.randrange(20)
        places = dice.sample(range(280), 1 if mark == 4 else dice.choice([1, 1, 5, 20, 280]))
        if sum(canvas.paint(place, mark) for place in places):
            states.append(bytes(canvas.marks))
        steps = 0
        while steps < 30 and canvas.undo():
            steps += 1
            assert canvas.marks == states[-1 - steps]
        assert steps
        for step in range(steps, 0, -1):
            assert canvas.redo() and canvas.marks == states[-step]
        assert not canvas.redo()
        if dice.random() < 0.2 and canvas.undo():
            states.pop()
            canvas.begin()
            canvas.paint(0, 3 if canvas.marks[0] != 3 else 2)
            states.append(bytes(canvas.marks))


def test_the_picture_after_edits_is_that_of_the_level_opened_afresh(editing):
    machine = editing(drawing=True)
    dice = random.Random(2)
    for _ in range(300):
        machine.app.screen.canvas.begin()
        machine.app.screen.canvas.paint(dice.randrange(280), dice.choice([0, 1, 2, 3, 3, 5, 19]))
    machine.tap("B", "B", "B")
    edited = machine.picture().tobytes()
    machine.tap("START", "UP", "A", "A")
    assert machine.picture().tobytes() == edited


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        (["#"], "No player: place one"),
        (["P", "", "", "....###", "....#3#", "....###"], "No room for tank 3: it needs 2 by 2"),
        (["P.1.1.1.1.1.1"], "Too many enemies: at most"),
        (["P.^^^^^^^^^^"], "Too many enemies and sentries: at most"),
        (["P.xxxxxxxxxxxxxx"], "Too many targets: at most"),
    ],
)
def test_a_level_that_cannot_be_played_says_why(editing, rows, cause):
    machine = editing(marks_of(*rows))
    machine.tap("START", "A")
    assert cause in message(machine)
    assert all(line.x >= 0 for line in machine.app.stage[-1])
    machine.tap("A")
    editor = machine.app.screen
    assert (editor.pause, editor.canvas.marks) == (None, marks_of(*rows))
    assert editor.place == (85 if "room" in cause else START)
    assert MARKS[editor.brushes.mark] == ("P" if "player" in cause else "#")


def test_a_try_that_fails_still_saves_and_can_be_undone(editing):
    machine = editing()
    machine.tap("A", "START", "A", "B")
    assert saved(machine)[0][START] and drawn(machine) == {START: "#"}
    machine.tap("B")
    assert not drawn(machine)


def test_a_try_saves_first_holds_no_editor_and_comes_back_as_it_was(editing):
    machine = editing(marks_of("P"))
    pick(machine, "x")
    machine.tap("LEFT", "A", "START", "A")
    assert screen(machine) == "Mission"
    assert saved(machine)[0][START - 1] == MARKS.index("x")
    assert not [name for name in machine.modules if "editor" in name]
    steps = machine.power.steps
    machine.run(60, "UP")
    machine.tap("START")
    assert drawn(machine) == {0: "P", START - 1: "x"}
    assert (machine.app.screen.place, MARKS[machine.app.screen.brushes.mark]) == (START - 1, "x")
    machine.tap("START", "A", "START", "START", "UP", "A")
    assert (screen(machine), machine.power.steps) == ("LevelList", steps)


def test_a_stroke_can_be_undone_after_a_try(editing):
    machine = editing(marks_of("P"))
    machine.tap("A", "START", "A", "START")
    assert drawn(machine) == {0: "P", START: "#"}
    machine.tap("B")
    assert drawn(machine) == {0: "P"}


def test_a_try_that_runs_out_of_heap_loses_no_work(editing, monkeypatch):
    def fail(*_):
        raise MemoryError

    machine = editing(marks_of("P"))
    monkeypatch.setattr(machine.load("game.screens.play").Play, "begin_round", fail)
    with pytest.raises(Crash, match="MemoryError"):
        machine.tap("A", "START", "A")
    assert saved(machine)[0][START]


def test_the_shots_that_win_a_try_do_not_draw(editing):
    machine = editing(marks_of(*[""] * 7, ".P...x"))
    machine.tap("START", "A")
    for _ in range(300):
        machine.tap("A")
        if screen(machine) == "Editor":
            break
    machine.tap("A", "A", "A")
    assert drawn(machine) == {141: "P", 145: "x"}


@pytest.mark.parametrize("held", [False, True])
def test_leaving_saves_only_that_slot(editing, held):
    machine = editing(marks_of("P"), pc_holds_drive=held)
    machine.tap("START", "UP", "A", "DOWN", "A", "A", "START", "UP", "A")
    assert (screen(machine), machine.app.screen.index) == ("LevelList", 1)
    wall = marks_of(*[""] * 6, "." * 10 + "#")
    assert saved(machine) == [marks_of("P"), wall, bytes(280), bytes(280)]


@pytest.mark.parametrize("presses", [(), ("START",), ("SELECT",)])
def test_left_idle_it_saves_and_can_still_undo(editing, presses):
    machine = editing()
    machine.tap("A", *presses)
    machine.run(3700)
    assert saved(machine)[0][START]
    machine.tap("B", "B", "START", "UP", "A")
    assert not any(saved(machine)[0])


@pytest.mark.parametrize("seed", range(3))
def test_random_buttons_break_nothing(editing, seed):
    machine = editing(marks_of("P"))
    dice = random.Random(seed)
    for _ in range(500):
        machine.run(dice.choice([1, 1, 2, 30]), dice.getrandbits(8) & dice.getrandbits(8))
        if screen(machine) not in ("Editor", "Mission"):
            machine.app.go("editor.editor.Editor", 0, saved(machine)[0])
