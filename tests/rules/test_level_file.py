import contextlib
import itertools
import math
from io import BytesIO

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.physics.headings import EAST, NORTH, SOUTH, WEST
from game.physics.tilemap import STRIDE, TileMap
from game.physics.tiles import BRICK, PIT, WALL
from game.physics.units import PIXEL
from game.rules.level_file import LevelError, read_level_file
from game.rules.level_marks import MarkError, build_level
from game.rules.marks import LETTERS
from game.rules.tank_specs import ENEMIES, PLAYER
from sim.paths import BOARD_ROOT
from tests.physics.maps import clearance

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
    file = read_level_file(BytesIO(data.encode() if isinstance(data, str) else data))
    file.level()
    return file.text()


def cell(column, row):
    return row * STRIDE + column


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
    assert caught.value.line == line and cause in caught.value.cause


def test_a_huge_file_is_refused():
    with pytest.raises(LevelError, match="too big"):
        read(ROWS * 10_000)


@given(st.lists(st.tuples(st.integers(0, len(CLEAN)), st.integers(0, 3), st.binary(max_size=3))))
def test_damage_gives_a_level_that_reads_back_or_a_refusal(edits):
    data = bytearray(CLEAN.encode())
    for at, length, new in edits[:3]:
        data[at : at + length] = new
    try:
        text = read(bytes(data))
    except LevelError as error:
        assert 1 <= error.line <= len(data.splitlines())
    else:
        assert read(text) == text


@given(st.binary(max_size=400) | st.text(LETTERS + ":\n\r é", max_size=400).map(str.encode))
def test_noise_is_only_ever_refused(data):
    with contextlib.suppress(LevelError):
        read(data)


@given(st.randoms(use_true_random=True))
def test_tanks_start_near_their_marks_clear_of_walls_and_each_other(luck):
    marks = bytearray(luck.choices((0, PIT, WALL), (12, 1, 1), k=280))
    first = luck.randrange(250)
    places = [first, *luck.sample(range(first + 1, first + 30), 3)]
    for kind, place in enumerate(places):
        marks[place] = LETTERS.index("P") + kind
    try:
        level = build_level(marks)
    except MarkError as error:
        assert "no room" in error.cause
        return
    for start in level.starts:
        x, y, kind = start.x, start.y, (PLAYER, *ENEMIES).index(start.spec)
        row, column = divmod(places[kind], 20)
        assert math.hypot(x / PIXEL - 8 * column - 4, y / PIXEL - 8 * row - 4) < 13
        assert clearance(TileMap(level.terrain), x, y) >= 5
    for one, other in itertools.combinations(level.starts, 2):
        assert math.dist((one.x, one.y), (other.x, other.y)) >= 10 * PIXEL


@pytest.mark.parametrize(
    "comment",
    ["#", "# 1", "#note", "# by: me", "# ...", "## Title ##", "#" * 40, "# exactly 20 letters"],
)
def test_a_comment_may_stand_on_any_line(comment):
    assert read(comment + "\n" + CLEAN.replace("\n", f"\n{comment}\n")) == CLEAN


@pytest.mark.parametrize(
    "row",
    [
        "#" * 19,
        "#" * 19 + "?",
        "#" * 20 + "?",
        "#oooooooo0ooooooooo#",
        "# .................#",
        "#                  #",
        "#....",
        "#" * 30,
    ],
)
def test_a_row_with_a_slip_is_not_taken_for_a_comment(row):
    rows = ROWS.splitlines()
    rows[5] = row
    with pytest.raises(LevelError, match=r"Line 7: (stray character|row is)"):
        read("\n".join(["# a comment", *rows]))


@given(st.text(LETTERS[:4] + "+O", min_size=19, max_size=19))
def test_no_good_row_is_a_comment(rest):
    assert read(with_row(14, "#" + rest)).splitlines()[-1] == "#" + rest.lower()


def test_a_file_of_format_1_reads_whole():
    file = read_level_file(BytesIO((BOARD_ROOT / "tests/levels/files/format1.txt").read_bytes()))
    level = file.level()
    assert (level.name, level.theme, level.hint) == ("Café crème", "frost", "Mind the saws")
    assert (level.par, level.bounces, file.keys["author"]) == (2, 3, "anyone")
    tile_map = TileMap(level.terrain)
    assert [tile_map.at(*place) for place in ((9, 1), (9, 3), (2, 4))] == [WALL, BRICK, PIT]
    assert [(one.spec.name, one.x / PIXEL, one.y / PIXEL) for one in level.starts] == [
        ("blue", 12, 12),
        ("post", 140, 12),
        ("ace", 140, 84),
    ]
    assert [(one.cell, one.direction) for one in level.sentry_spawns] == [
        (cell(14, 4), SOUTH),
        (cell(4, 8), WEST),
        (cell(12, 8), EAST),
        (cell(7, 11), NORTH),
    ]
    assert (level.crate_spots, level.targets) == ([cell(2, 6)], [cell(16, 6)])


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_lines_are_counted_wherever_a_read_cuts_them(end):
    for letters in range(198):
        text = f"# {'é' * (letters // 2)}{'x' * (letters % 2)}\nnote: {'y' * 194}\n{CLEAN}"
        found = read_level_file(BytesIO(text.replace("\n", end).encode()))
        assert found.keys == {"note": "y" * 194, "name": "Café crème", "par": "2"}
        assert found.row_lines == list(range(5, 19))


def test_a_line_too_long_for_the_board_is_refused():
    with pytest.raises(LevelError, match="line too long"):
        read_level_file(BytesIO(b"note: " + b"a" * 200 + b"\n" + CLEAN.encode()))


@pytest.mark.parametrize("comment", ["#" + "~" * 19, "# " + "/" * 18, "#" + "round" * 4])
def test_a_comment_that_looks_like_a_row_of_special_tiles_is_still_a_comment(comment):
    assert read(f"{comment}\n{CLEAN}{comment}\n") == CLEAN


def test_a_row_of_special_tiles_may_start_with_a_wall():
    text = CLEAN.replace("." * 20, "#/\\zn~urdl" * 2, 1)
    assert read(text) == read(text.replace("zn~urdl", "ZN~URDL")) == text
