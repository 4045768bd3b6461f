import contextlib
import itertools
import math
from io import BytesIO

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.physics.tilemap import BRICK, PIT, PIXEL, WALL, TileMap
from game.rules.enemies import LEVEL_KINDS
from game.rules.level_file import level_text, load_level, read_level
from game.rules.level_marks import MARKS, LevelError, build_unnamed
from sim.cli.main import main
from tests.physics.maps import clearance
from tests.rules.kit import cell

ROWS = """\
....................
.P.......#.......1..
.........#..........
.........%..........
..oo.....%....v.....
....................
..+.............x...
....................
....<...............
....................
.................9..
....................
....................
....................
"""
CLEAN = "name: Café crème\npar: 2\n" + ROWS


def read(data):
    level = read_level(BytesIO(data.encode() if isinstance(data, str) else data))
    return level_text(level.marks, level.keys)


def test_every_mark_means_what_it_says():
    level = read_level(BytesIO(CLEAN.encode()))
    tile_map = TileMap(level.rows)
    assert [tile_map.at(*place) for place in ((9, 1), (9, 3), (2, 4))] == [WALL, BRICK, PIT]
    assert [(LEVEL_KINDS.index(kind), x / PIXEL, y / PIXEL) for kind, x, y in level.starts] == [
        (0, 12, 12),
        (1, 140, 12),
        (9, 140, 84),
    ]
    assert level.sentries == [(cell(14, 4), 2), (cell(4, 8), 3)]
    assert (level.spots, level.targets) == ([cell(2, 6)], [cell(16, 6)])
    assert read(CLEAN) == CLEAN


@pytest.mark.parametrize(
    "text",
    [
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        "\ufeff" + CLEAN,
        "\n\n" + CLEAN.replace("\n", "\n \n"),
        "  " + CLEAN.replace("\n", "\n\t  "),
        CLEAN.replace("\n", " \t\u00a0\n"),
        CLEAN.rstrip(),
        "NAME :Café crème\nPar:  2\n" + ROWS.swapcase(),
        ROWS + "par: 2\nname: Café crème",
    ],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(text):
    assert read(text) == CLEAN


def with_row(number, row):
    rows = ROWS.splitlines()
    rows[number - 1] = row.ljust(20, ".")
    return "\n".join(rows)


@pytest.mark.parametrize(
    ("data", "line", "cause"),
    [
        ("", 1, "0 rows, not 14"),
        (ROWS[21:], 13, "13 rows, not 14"),
        (ROWS + "." * 20, 15, "more than 14 rows"),
        (with_row(6, "." * 21), 6, "21 wide"),
        ("\r\n\r\n" + ROWS[1:], 3, "19 wide"),
        (with_row(6, "..?"), 6, "'?' in column 3"),
        (with_row(6, "..é"), 6, "U+00E9 in column 3"),
        (with_row(6, "..:"), 6, "':' in column 3"),
        (with_row(6, "x.:"), 6, "':'"),
        (with_row(6, ".. ."), 6, "' ' in column 3"),
        (with_row(2, ""), 1, "no player"),
        (with_row(13, ".P"), 13, "more than one player"),
        (ROWS[:-42] + "###" + "." * 17 + "\n#2#" + "." * 17, 14, "no room for tank 2 in column 2"),
        (with_row(13, "2.2.2.2"), 13, "too many enemies: at most 5"),
        (with_row(13, "^^^^"), 13, "enemies and sentries: at most 7"),
        (with_row(13, "x" * 12), 13, "too many targets"),
        ("par: many\n" + ROWS, 1, "par must be 1 to 9"),
        ("theme: plaid\n" + ROWS, 1, "theme must be yard"),
        ("name: a\nname: b\n" + ROWS, 2, "given twice"),
        (CLEAN.encode("utf-16"), 1, "save it as UTF-8"),
        (CLEAN.encode("cp1252"), 1, "save it as UTF-8"),
        (b"\x89PNG\r\n\x1a\n\0\0", 1, "not plain text"),
    ],
)
def test_a_refusal_gives_the_line_and_the_cause(data, line, cause):
    with pytest.raises(LevelError) as caught:
        read(data)
    assert caught.value.args[0] == line and cause in caught.value.args[1]


def test_a_huge_file_is_refused(tmp_path):
    (tmp_path / "huge.txt").write_text(ROWS * 10_000)
    with pytest.raises(LevelError, match="too big"):
        load_level(str(tmp_path / "huge.txt"))


@given(st.lists(st.tuples(st.integers(0, len(CLEAN)), st.integers(0, 3), st.binary(max_size=3))))
def test_damage_gives_a_level_that_reads_back_or_a_refusal(edits):
    data = bytearray(CLEAN.encode())
    for at, length, new in edits[:3]:
        data[at : at + length] = new
    try:
        text = read(bytes(data))
    except LevelError as error:
        assert 1 <= error.args[0] <= len(data.splitlines())
    else:
        assert read(text) == text


@given(st.binary(max_size=400) | st.text(MARKS + ":\n\r é", max_size=400).map(str.encode))
def test_noise_is_only_ever_refused(data):
    with contextlib.suppress(LevelError):
        read_level(BytesIO(data))


@given(st.randoms(use_true_random=True))
def test_tanks_start_near_their_marks_clear_of_walls_and_each_other(luck):
    marks = bytearray(luck.choices((0, PIT, WALL), (12, 1, 1), k=280))
    first = luck.randrange(250)
    places = [first, *luck.sample(range(first + 1, first + 30), 3)]
    for kind, place in enumerate(places):
        marks[place] = MARKS.index("P") + kind
    try:
        level = build_unnamed(marks)
    except LevelError as error:
        assert "no room" in error.args[1]
        return
    for build, x, y in level.starts:
        kind = LEVEL_KINDS.index(build)
        row, column = divmod(places[kind], 20)
        assert math.hypot(x / PIXEL - 8 * column - 4, y / PIXEL - 8 * row - 4) < 13
        assert clearance(TileMap(level.rows), x, y) >= 5
    for one, other in itertools.combinations(level.starts, 2):
        assert math.dist(one[1:], other[1:]) >= 10 * PIXEL


def test_check_prints_good_files_and_names_the_fault_in_bad_ones(tmp_path, capfd):
    good, bad, missing = (tmp_path / name for name in ("good.txt", "bad.txt", "missing.txt"))
    good.write_bytes(CLEAN.replace("\n", "\r\n").encode())
    bad.write_text(with_row(6, "..?"))
    assert main(["check", str(good)]) == 0
    assert capfd.readouterr().out == CLEAN
    assert main(["check", str(bad), str(missing), str(tmp_path), str(good)]) == 1
    out, err = capfd.readouterr()
    assert CLEAN in out
    assert f"{bad}:6: stray character '?' in column 3" in err and f"{missing}: " in err


@pytest.mark.parametrize("padding", range(64))
def test_lines_are_counted_rightly_wherever_a_crlf_falls(padding):
    data = ("note: " + "a" * padding + "\n" + CLEAN + "\n?").replace("\n", "\r\n")
    with pytest.raises(LevelError) as caught:
        read_level(BytesIO(data.encode()))
    assert caught.value.args[0] == data.count("\n") + 1


def test_a_line_too_long_for_the_board_is_refused():
    with pytest.raises(LevelError, match="line too long"):
        read_level(BytesIO(b"note: " + b"a" * 200 + b"\n" + CLEAN.encode()))
