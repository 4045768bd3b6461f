import pytest

from game.physics.units import COLUMNS, ROWS
from game.rules.marks import BREAKS, LEADS_AWAY, LETTERS, MARKS, OPEN, SHUT
from game.rules.reach import sealed_in


def sealed(picture, is_puzzle=False):
    """The mark that is sealed in. The picture's words are the top left of an arena of wall."""
    rows = [*picture.split(), *[""] * ROWS][:ROWS]
    text = "".join(row.ljust(COLUMNS, "#") for row in rows)
    place = sealed_in(bytes(map(LETTERS.index, text)), is_puzzle)
    return None if place is None else text[place]


@pytest.mark.parametrize(
    ("picture", "in_mission", "in_puzzle"),
    [
        pytest.param("P...x ....1", None, None, id="open"),
        pytest.param("P.#x ..#.", "x", "x", id="wall"),
        pytest.param("P.#1.x ..#...", "1", "1", id="the first is named"),
        pytest.param("P.# ..# ##x", "x", "x", id="no shell passes between two corners"),
        pytest.param("P.oox ..oo.", None, None, id="shells cross pits"),
        pytest.param("P.%%%%%%%x ..%%%%%%%.", None, "x", id="mines dig through bricks"),
        pytest.param("P.o%x ..o%.", None, "x", id="a crater reaches over a pit"),
        pytest.param("P.oo%x ..oo%.", "x", "x", id="but not over two"),
        pytest.param("P....%x ..#####", "x", "x", id="no tank fits a slit"),
        pytest.param("P.# ... #....%x ##...##", None, "x", id="a tank squeezes past corners"),
        pytest.param("P+#x ..#.", None, "x", id="a death ray goes through walls"),
        pytest.param("P.#x+ ..#..", "x", "x", id="a crate that is out of reach"),
        pytest.param("P.#2+#1. ..#..#..", None, "2", id="an enemy may get a death ray"),
        pytest.param("P.#2+x ..#...", "x", "2", id="but breaks no target with it"),
        pytest.param("P.oo%4x ..oo%..", None, None, id="an enemy digs its way out"),
        pytest.param("P.oo%2. ..oo%..", "2", "2", id="unless it has no mines"),
        pytest.param("P.#2.< ..#...", None, None, id="a sentry may destroy an enemy"),
        pytest.param("P../x ../..", "x", "x", id="two mirrors join"),
        pytest.param("P...../\\. ...../x.\\ .....\\../ ......\\/.", "x", "x", id="a diamond"),
        pytest.param("P./# ../x", "x", "x", id="the far half of a mirror's tile"),
        pytest.param("P.\\ ..## ##x", "x", "x", id="a mirror beside a wall"),
        pytest.param("P..\\ ..#. ###x", None, None, id="by way of a mirror"),
        pytest.param("P../ ..#. ###x", "x", "x", id="one that faces away"),
        pytest.param("P..z ..#. ###x", None, None, id="unless it can turn"),
        pytest.param("P.~rx ..~r.", None, None, id="floors stop nothing"),
        pytest.param("..#x ..#.", None, None, id="no player yet"),
    ],
)
def test_what_is_sealed_in(picture, in_mission, in_puzzle):
    assert sealed(picture) == in_mission
    assert sealed(picture, is_puzzle=True) == in_puzzle


@pytest.mark.parametrize(
    ("letter", "passage", "picture", "before", "after"),
    [
        ("#", OPEN, "P.#x ..#.", "x", None),
        ("#", BREAKS, "P.#x ..#.", "x", None),
        ("~", SHUT, "P.~~..%x ..~~..%.", None, "x"),
        ("~", LEADS_AWAY, "P~#x ..#.", "x", None),
    ],
)
def test_a_marks_passage_decides(monkeypatch, letter, passage, picture, before, after):
    assert sealed(picture) == before
    monkeypatch.setattr(MARKS[LETTERS.index(letter)], "passage", passage)
    assert sealed(picture) == after
