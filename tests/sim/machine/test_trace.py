"""docs/trace.md names all that a trace can hold, and nothing else."""

import ast
import json
import re

from sim.cli.main import main
from sim.machine.trace import EVENT_NAMES
from sim.paths import BOARD_ROOT

PAGE = (BOARD_ROOT / "docs/trace.md").read_text()
LISTS = ("tanks", "shells", "sentries", "crates", "events")


def documented(heading):
    """What the first column of that section's table names, or else what its text names."""
    section = PAGE.partition(f"## {heading}\n")[2].partition("\n## ")[0]
    cells = [row.split("|")[1] for row in section.splitlines() if row.startswith("|")]
    return set(re.findall("`(.+?)`", " ".join(cells) or section))


def calls_in(folder):
    for path in (BOARD_ROOT / folder).rglob("*.py"):
        yield from (n for n in ast.walk(ast.parse(path.read_text())) if isinstance(n, ast.Call))


def traced(capsys, words):
    assert main(["run", "--trace", *words]) == 0
    return [json.loads(line) for line in capsys.readouterr().out.splitlines()]


def test_the_fields_are_those_documented(capsys):
    lines = traced(capsys, ["--maze", "5", "--tanks", "hard,hard,hard", "--ticks", "6000"])
    lines += traced(capsys, ["--stress", "--ticks", "1"])
    lines += traced(capsys, ["--arcade", "1", "--ticks", "1"])
    assert {key for line in lines for key in line} == documented("A line")
    for name in LISTS:
        keys = {key for line in lines for thing in line[name] for key in thing}
        assert keys == documented(f"`{name}`")


def test_the_types_of_event_are_those_documented():
    assert set(EVENT_NAMES.values()) == documented("Types of event")


def test_the_kinds_of_shell_are_those_documented():
    names = [call.args[0] for call in calls_in("game") if ast.unparse(call.func) == "Shot"]
    # The others take a weapon's name, or are only foretold and never fired.
    kinds = {name.value for name in names if isinstance(name, ast.Constant)}
    assert kinds == documented("Kinds of shell")


def test_the_screens_are_those_documented(capsys, tmp_path):
    # A screen is given its name right after the app, but for those of level files.
    names = {
        name.value
        for call in calls_in("game/screens")
        if ast.unparse(call.func) != "show_backdrop"
        for app, name in zip(call.args, call.args[1:], strict=False)
        if ast.unparse(app).endswith("app") and re.fullmatch("'[a-z]+'", ast.unparse(name))
    }
    for mark in "1x.":
        level = tmp_path / "level.txt"
        level.write_text("\n".join([f"P{'.' * 17}{mark}.", *["." * 20] * 13]))
        names.add(traced(capsys, ["--level", str(level), "--ticks", "1"])[0]["screen"])
    assert names == documented("Screens")
