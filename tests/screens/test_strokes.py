"""Every brush, tool and symmetry, with undo and redo at any moment."""

from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.physics.units import COLUMNS, PLACES
from game.rules.marks import LETTERS, MARK_PLAYER, MARKS
from game.screens.levels.draft import Draft
from game.screens.levels.editor.history import History
from game.screens.levels.editor.tools import FILL, LEFT_RIGHT, PEN, RECTANGLE, TOP_BOTTOM, Stroke

TOOLS = (PEN, RECTANGLE, FILL)
SYMMETRIES = range((LEFT_RIGHT | TOP_BOTTOM) + 1)
PLACE = st.integers(0, PLACES - 1)
STROKE = st.tuples(
    st.integers(0, len(MARKS) - 1),
    st.sampled_from(TOOLS),
    st.sampled_from(SYMMETRIES),
    st.lists(PLACE, min_size=1, max_size=6),
)


def blank():
    draft = Draft(0, b"", b"")
    return History(draft, bytearray(PLACES)), draft


def draw(history, draft, brush, tool, symmetry, path):
    """In the path, None is a press of B while A is still held."""
    draft.brush, draft.tool, draft.symmetry = brush, tool, symmetry
    stroke = Stroke(history, draft, path[0])
    for place in path[1:]:
        history.undo() if place is None else stroke.move_to(place)
    stroke.end()


@pytest.mark.parametrize(("tool", "symmetry"), list(product(TOOLS, SYMMETRIES)))
def test_the_longest_stroke_of_each_brush_is_one_undo(tool, symmetry):
    everywhere_twice = [*range(PLACES), *range(PLACES)] if tool == PEN else [0, PLACES - 1]
    for brush in range(1, len(MARKS)):
        history, draft = blank()
        draw(history, draft, brush, tool, symmetry, everywhere_twice)
        drawn = bytes(history.marks)
        assert any(drawn) and history.undo() and not any(history.marks)
        assert history.redo() and history.marks == drawn


@settings(max_examples=150)
@given(st.lists(st.one_of(STROKE, st.sampled_from(["undo", "redo"])), max_size=12))
def test_undo_and_redo_move_through_what_each_stroke_left(actions):
    history, draft = blank()
    states, now = [bytes(PLACES)], 0
    for action in actions:
        if action == "undo":
            now -= history.undo()
        elif action == "redo":
            now += history.redo()
        else:
            in_force = draft.log[: draft.done]
            draw(history, draft, *action)
            drawn = bytes(history.marks)
            if draft.log[: draft.done] != in_force:
                assert history.undo() and history.marks == states[now] and history.redo()
                states[now + 1 :] = [drawn]
                now += 1
        assert history.marks == states[now] and history.marks.count(MARK_PLAYER) <= 1


def test_an_undo_in_mid_stroke_spares_the_stroke_before():
    history, draft = blank()
    draw(history, draft, LETTERS.index("#"), FILL, 0, [0])
    filled = bytes(history.marks)
    for tool in (PEN, RECTANGLE):
        draw(history, draft, LETTERS.index("r"), tool, 0, [0, 1, None, *range(PLACES)])
        assert history.undo() and history.marks == filled


def test_a_mirrored_fill_points_the_brushs_way_on_the_cursors_side():
    history, draft = blank()
    draw(history, draft, LETTERS.index("r"), FILL, LEFT_RIGHT, [3 * COLUMNS + 2])
    rows = {bytes(history.marks[at : at + COLUMNS]) for at in range(0, PLACES, COLUMNS)}
    assert ["".join(LETTERS[mark] for mark in row) for row in rows] == ["r" * 10 + "l" * 10]
