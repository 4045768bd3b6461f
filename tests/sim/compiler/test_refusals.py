import pytest

from sim.compiler.driver import compile_program
from sim.errors import UserError

_OTHER = "value = [1]\ncount = 0\ndef step():\n    global count\n    count += 1\n"


@pytest.mark.parametrize(
    ("source", "line", "cause"),
    [
        ("\nimport game.other", 2, "write `from game import other`"),
        ("from game import other\n\nprint(other)", 3, "a module is not a value"),
        ("def f():\n from game import other\n return other", 3, "a module is not a value"),
        ("from game import other\nother.value = 2", 2, "only a module itself may assign"),
        ("from game import other\nprint(other.absent)", 2, "game.other has no absent"),
        ("def f():\n from game.other import absent", 2, "game.other has no absent"),
        ("from game.absent import value\nprint(value)", 2, "a module game.absent"),
        ("def f():\n from game.absent import value", 2, "a module game.absent"),
        ("from game.other import *", 1, "import *"),
        ("if input():\n from game.other import value", 2, "at the top level"),
        ("from game.other import count", 1, "rebinds count"),
        ("from game import other\nprint(other.count)", 2, "rebinds count"),
        ("def f():\n from game.other import count", 2, "rebinds count"),
        (
            "def f():\n from game import other\nf()",
            2,
            "while a module loads, from game/launch.py:3",
        ),
        ("def f():\n return globals()", 2, "Keep the values in a dict"),
        ("__import__('gc')", 1, "write an import inside a function"),
        ("eval('1')", 1, "`eval` cannot be used"),
        ("print(__file__)", 1, "has no `__file__`"),
        ("def f(a):\n return a.__x", 2, "Write `_x`"),
        ("def f():\n return f.__name__", 2, "only a class keeps its `__name__`"),
        ("def f():\n f.calls = 1", 2, "Write a class"),
        ("def f(a):\n return '{0.kills}'.format(a)", 2, "Write an f-string"),
        ("class A:\n def __getattr__(self, name): pass", 2, "cannot follow `__getattr__`"),
        ("def f(base):\n class A(base): pass", 2, "a base must be the name of a class"),
        ("def f(items):\n return map(type, items)", 2, "Wrap it in a lambda"),
        ("import sys\nprint(sys.modules)", 2, "only in the loader"),
        ("print(len)\nlen = 3", 2, "this global or the builtin"),
        ("from collections import namedtuple\nP = namedtuple('P', 'x')", 2, "Write a small class"),
        ("from typing import cast\ndef f(a):\n return cast(int, a)", 3, "only in annotations"),
        ("async def f():\n pass\nf()", 1, "`async`"),
        ("def f(a):\n match a:\n  case 1: pass", 2, "`match`"),
        ("x = 1\ndef f(:", 2, "invalid syntax"),
        ("'''Text.\n\n'''\n\ndef f(a):\n\n return a[*a]", 7, "Write `list(a) + [b]`"),
        ("\ndef f(a):\n return lambda b, /: b", 3, "SyntaxError"),
        ("def f(a):\n return {**a}", 2, "Write `dict(a)`"),
        ("def f(a, /):\n print(a)", 1, "no `/`"),
        ("def f(a):\n return next(a, None)", 2, "`next` takes only one argument"),
        ("def f(a):\n return iter(a, None)", 2, "`iter` takes only one argument"),
        ("from enum import Enum\nprint(Enum)", 2, "the board has no module enum"),
        ("import game\nprint(game.other.value)", 2, "Write `from game import other`"),
        ("@print\nclass A: pass", 2, "register it below by a call"),
        ("# compiler: fast", 1, "this is no directive"),
        ("# compiler: set-up none\ndef f(): pass", 1, "only for a whole module"),
        ("#Compiler : fast", 1, "this is no directive"),
        ("x = 1  # compiler: chunk\ndef f(): pass", 1, "on a line of its own"),
        ("# compiler: set-up a\nclass A: pass", 1, "directly above a top-level `def`"),
        ("# compiler: set-up a\n# Why.\ndef f(): pass", 1, "directly above a top-level `def`"),
        ("# compiler: set-up a\n\n# compiler: set-up b", 3, "Keep only one"),
        ("\n# compiler: chunk\nx = 1", 2, "above a top-level `def`"),
        ("# compiler: faults\ndef f(): pass", 1, "above an `except`"),
        ("# compiler: chunk\ndef f(): pass", 1, "imports nothing"),
        ("# compiler: chunk after g\ndef f():\n from game import other", 1, "no function g"),
        ("# compiler: set-up a\ndef f():\n yield", 1, "cannot be moved"),
    ],
)
def test_what_cannot_be_built_is_refused_with_its_place(toy, source, line, cause):
    with pytest.raises(UserError) as refusal:
        toy(launch=source, other=_OTHER)
    assert str(refusal.value).startswith(f"game/launch.py:{line}: ")
    assert cause in str(refusal.value)


def test_an_import_cycle_is_spelled_out(toy):
    with pytest.raises(UserError, match="game/b.py:2: .*game.a imports game.b imports game.a"):
        toy(launch="from game import a", a="from game import b", b="\nfrom game import a")


def test_a_missing_entry_is_named():
    with pytest.raises(UserError, match="no module game.launch"):
        compile_program({}, ["game.launch"])
