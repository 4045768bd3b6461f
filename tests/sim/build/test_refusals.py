import pytest

from sim.build.program import build_program
from sim.errors import UserError

_OTHER = "value = [1]\ncount = 0\ndef step():\n    global count\n    count += 1\n"


@pytest.mark.parametrize(
    ("source", "line", "cause"),
    [
        ("\nimport game.other", 2, "write `from game import other`"),
        ("from game import other\n\nprint(other)", 3, "module other is used as a value"),
        ("def f():\n from game import other\n return other", 3, "used as a value"),
        ("from game import other\nother.value = 2", 2, "only game.other can assign"),
        ("from game import other\nprint(other.absent)", 2, "game.other has no absent"),
        ("def f():\n from game.other import absent", 2, "game.other has no absent"),
        ("from game.absent import value", 1, "no module game.absent"),
        ("def f():\n from game.absent import value", 2, "no module game.absent"),
        ("from game.other import *", 1, "import *"),
        ("from .other import value", 1, "full name"),
        ("from game.other import value\nvalue = 2", 1, "bound again"),
        ("if input():\n from game.other import value", 2, "outside any block"),
        ("from game.other import count", 1, "rebinds count"),
        ("from game import other\nprint(other.count)", 2, "rebinds count"),
        ("def f():\n from game.other import count", 2, "rebinds count"),
        ("def f():\n return globals()", 2, "globals cannot work"),
        ("__import__('gc')", 1, "__import__ cannot work"),
        ("eval('1')", 1, "eval cannot work"),
        ("exec('1')", 1, "exec cannot work"),
        ("print(__file__)", 1, "__file__ cannot work"),
        ("print(__name__)", 1, "__name__ cannot work"),
        ("def f(a):\n return getattr(a, '_x')", 2, "renames _x"),
        ("def f(a):\n return a.__x", 2, "mangle"),
        ("print(typo)", 1, "typo is not defined"),
        ("from typing import cast\ndef f(a):\n return cast(int, a)", 3, "only for annotations"),
        ("if TYPE_CHECKING:\n from a import B\nprint(B)", 3, "only for annotations"),
        ("async def f():\n pass", 1, "`async`"),
        ("def f(a):\n match a:\n  case 1: pass", 2, "`match`"),
        ("x = 1\ndef f(:", 2, "invalid syntax"),
        ("'''Text.\n\n'''\n\ndef f(a):\n\n return [*a, 1]", 7, "SyntaxError"),
    ],
)
def test_what_cannot_be_built_is_refused_with_its_place(toy, source, line, cause):
    with pytest.raises(UserError) as refusal:
        toy(launch=source, other=_OTHER)
    assert str(refusal.value).startswith(f"game/launch.py:{line}: ")
    assert cause in str(refusal.value)


def test_an_import_cycle_is_spelled_out(toy):
    with pytest.raises(UserError, match="game/b.py:2: .*game.a -> game.b -> game.a"):
        toy(launch="from game import a", a="from game import b", b="\nfrom game import a")


def test_a_missing_entry_is_named():
    with pytest.raises(UserError, match="no module game.launch"):
        build_program({}, ["game.launch"])
