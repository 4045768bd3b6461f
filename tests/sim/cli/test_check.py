import json
from pathlib import Path

import pytest

from sim.cli.main import main
from sim.errors import UserError
from sim.flashing.packs import pack_files
from sim.paths import BOARD_ROOT

TRICKS = BOARD_ROOT / "game/levels/tricks"
OPEN = "P...x ....."
SEALED = "P..#x ...#."
# With no bounces, each of the four targets takes a shell.
CROSS = "...x... ....... ....... x..P..x ....... ....... ...x..."
# Only a bank shot gets round the corner.
CORNER = "P...... ....... ####... ####... x...... ......."

HALL = "P........ ......... ........."
CELLS = "P..##.... ...##.... ...##...."


def level(picture, keys=""):
    """The picture's words are the top left of an arena of wall."""
    rows = [*picture.split(), *[""] * 14][:14]
    return keys + "".join(row.ljust(20, "#") + "\n" for row in rows)


@pytest.fixture
def check(tmp_path, capfd, monkeypatch):
    """Runs the command on a text, as a.txt, and gives its status and two outputs."""
    monkeypatch.chdir(tmp_path)

    def run(text, *options, command=("check", "a.txt")):
        Path("a.txt").write_bytes(text.encode())
        return main([*command, *options]), *capfd.readouterr()

    return run


def test_one_good_file_is_printed_as_a_level_file(check):
    text = level(OPEN, "name: Café 👩\u200d🚀\npar: 1\n")
    status, out, err = check("# mine\n" + text.replace("\n", "\r\n"))
    assert (status, out) == (0, text)
    assert "a.txt: true par 1; fire at" in err


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        (level("P.? ..."), "a.txt:1: stray character '?' in column 3"),
        (level(SEALED, "name: a\n"), "a.txt:2: cannot be won: nothing can reach the sealed-in t"),
        (level("P.#.. ..#2."), "a.txt:2: cannot be won: nothing can reach the sealed-in enemy in"),
        (level(CORNER, "par: 1\nbounces: 0\n"), "a.txt:7: no solution: no shot with 'bounces: 0'"),
        (level(CROSS, "bounces: 0\npar: 1\n"), "a.txt:2: no solution: it takes 4 shells, and par"),
        (level(OPEN, "name: a\nthmee: frost\n"), "a.txt:2: 'thmee' is not a key of the game; did"),
        (level(HALL, "bos: ram\n"), "a.txt:1: 'bos' is not a key of the game; did you mean 'boss'"),
        (level(HALL, "boss: bastian\n"), "a.txt:1: boss must be bastion, ram, prism or overlord"),
        (level(OPEN, "goal: survive 0\n"), "a.txt:1: goal must be 'bank', or 'survive' and 1 to"),
        (
            level(CELLS, "boss: ram\n"),
            "a.txt:3: cannot be won: nothing can reach the sealed-in boss",
        ),
    ],
)
def test_a_refusal_has_the_place_and_the_reason(check, text, fault):
    status, out, err = check(text)
    assert (status, out) == (1, "") and err.startswith(fault)


@pytest.mark.parametrize(
    ("slip", "key"),
    [("nmae", "name"), ("hints", "hint"), ("bounce", "bounces"), ("pat", "par"), ("them", "theme")],
)
def test_a_key_that_is_nearly_ours_is_named(check, slip, key):
    assert f"did you mean '{key}'?" in check(level(OPEN, f"{slip}: 1\n"))[2]


@pytest.mark.parametrize("key", ["author", "date", "game", "part", "time", "notes", "medal time"])
def test_other_keys_are_welcome(check, key):
    assert check(text := level(OPEN, f"{key}: 1\n")) == (0, text, "")


def test_a_slip_beside_the_real_key_is_only_remarked_on(check):
    status, _, err = check(level(OPEN, "name: a\nnames: b\n"))
    assert status == 0 and "'names' on line 2 is ignored" in err


@pytest.mark.parametrize(("par", "remark"), [(2, "is too low"), (5, "is too high")])
def test_a_wrong_par_is_told_with_the_true_one(check, par, remark):
    status, _, err = check(level(CROSS, f"bounces: 0\npar: {par}\n"))
    assert status == 0 and "true par 4" in err and f"par of {par} {remark}" in err


@pytest.mark.parametrize(
    "picture",
    [
        pytest.param("P<..x .....", id="a sentry strikes at once"),
        pytest.param("P...... ....... ####... ####... 2...... .......", id="an enemy may come"),
        pytest.param("P.oo%4.x ..oo%...", id="an enemy may break the wall"),
    ],
)
def test_a_puzzle_is_never_refused_on_a_guess(check, picture):
    assert check(level(picture, "par: 1\nbounces: 0\n"))[0] == 0


@pytest.mark.parametrize(
    "text",
    [
        (TRICKS / "27.txt").read_text(),
        level("1...P...1 .........", "par: 2\nbounces: 0\n"),
        level("P...7 .....", "par: 3\nbounces: 0\n"),
    ],
    ids=["built in", "play stands still after a kill", "armour"],
)
def test_a_solution_replays_to_a_win(check, capfd, text):
    assert check(text, "--solutions", "out")[0] == 0
    assert main(["run", "--replay", "out/a.solution", "--trace"]) == 0
    lines = [json.loads(line) for line in capfd.readouterr().out.splitlines()]
    told = [event["type"] for line in lines for event in line["events"]]
    grid = "".join(row for row in text.splitlines() if ":" not in row)
    assert told.count("target") + told.count("kill") == sum(map(grid.count, "x17"))
    assert lines[-1]["tanks"][0]["alive"]


def test_a_solution_replaces_only_a_recording(check):
    text = level(OPEN, "par: 1\n")
    assert check(text, "--solutions", ".")[0] == check(text, "--solutions", ".")[0] == 0
    Path("a.solution").write_text("my notes")
    assert check(text, "--solutions", ".")[0] == 1
    assert Path("a.solution").read_text() == "my notes"


def test_play_says_why_it_cannot_show_a_solution(check):
    status, _, err = check(level(OPEN), command=("play", "--level", "a.txt", "--solve"))
    assert status == 1 and "not a puzzle" in err


def test_the_pilot_rates_a_mission_but_never_condemns_it(check):
    easy = (BOARD_ROOT / "game/levels/campaign/04.txt").read_text()
    assert "the pilot won 3 of 3 (100%)" in check(easy, "--attempts", "3")[2]
    status, _, err = check(level("P<..x ....."), "--attempts", "3")
    assert status == 0 and "won 0 of 3" in err


def test_folders_are_checked_with_their_packs(check):
    Path("levels/pack").mkdir(parents=True)
    Path("levels/empty").mkdir()
    for name, picture in (("b", OPEN), ("pack/c", SEALED), ("pack/d", OPEN), (".hidden", "")):
        Path(f"levels/{name}.txt").write_text(level(picture))
    status, out, err = check("", command=("check", "levels", "missing.txt"))
    assert status == 1 and out.count("==> ") == 2
    assert "c.txt:1: cannot be won" in err and "empty: this folder holds no level" in err
    assert "missing.txt: " in err and "2 of 5 levels passed" in err


def test_control_codes_are_spelt_out(check):
    assert check(level(OPEN, "name: \x1b[2J\x07\n"))[1].startswith("name: \\x1b[2J\\x07\n")
    assert "'\\x1b[2j' is given twice" in check(level(OPEN, "\x1b[2J: a\n" * 2))[2]


def test_what_cannot_be_won_still_plays_but_goes_in_no_pack(check):
    text = level(SEALED, "thmee: frost\n")
    assert check(text, command=("run", "--level", "a.txt", "--ticks", "5"))[0] == 0
    Path("a.txt").write_text(level(SEALED))
    with pytest.raises(UserError, match="cannot be won"):
        pack_files([Path.cwd()])


@pytest.mark.parametrize(
    ("text", "remark"),
    [
        (level(CELLS.replace("#", "%"), "boss: ram\n"), ""),
        (level("P.#.. ..#2.", "goal: survive 5\n"), ""),
        (level(OPEN, "goals: many\nloss: none\n"), ""),
        (level(OPEN, "goal: survive the night\n"), "'goal' on line 1 is ignored; the game knows"),
        (level(OPEN, "boss: Aunt Agatha\n"), "'boss' on line 1 is ignored; the game knows bastion"),
        (level(OPEN, "goal: bank\n"), "'goal: bank' has no effect"),
        (level(HALL, "goal: survive 5\n"), "there is nothing to survive"),
        (level("P..x ..2.", "goal: survive 5\n"), "the targets do not count"),
    ],
)
def test_a_boss_or_a_goal_passes_with_any_remark_that_it_needs(check, text, remark):
    status, _, err = check(text)
    assert status == 0 and remark in err and bool(err) == bool(remark)


def test_a_puzzle_that_counts_on_a_conveyor_is_told_so(check):
    status, _, err = check(level("####x ####. P.rrr ..rrr", "par: 1\nbounces: 0\n"))
    assert status == 1 and "a conveyor does not carry a puzzle's tank" in err
    assert "conveyor" not in check(level(CORNER, "par: 1\nbounces: 0\n"))[2]
