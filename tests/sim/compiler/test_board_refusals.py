"""Classes that the board would treat differently are refused, and their near misses are not."""

import pytest

from sim.errors import UserError

_CLASSES = """\
class Body:
    speed = 1
    def __init__(self): self.x = 0
    def say(self): return "hi"
    @property
    def size(self): return 2
class Armed(Body): pass
class Quick(Body):
    speed = 2
class Score:
    def __lt__(self, other): return False
"""
_CLASS_LINES = _CLASSES.count("\n")


@pytest.mark.parametrize(
    ("source", "line", "cause"),
    [
        ("class T(Armed, Quick): pass", 1, "`speed` from Body, not from Quick. Put Quick first"),
        ("class T(Body, Armed): pass", 1, "no consistent order"),
        ("class M:\n def say(self): super().say()\nclass T(M, Body): pass", 2, "miss Body.say"),
        (
            "class M:\n def __init__(self): super(M, self).__init__()\nclass T(M, Body): pass",
            2,
            "miss Body.__init__ for objects of T",
        ),
        (
            "class M:\n def __init__(self): super().__init__(1)\nclass T(M, Exception): pass",
            2,
            "miss Exception.__init__",
        ),
        ("class T(Body):\n def f(self): return super().size", 2, "cannot read a property"),
        ("class T(OSError):\n def __init__(self): OSError.__init__(self)", 2, "Write `super()"),
        ("class T:\n def __imul__(self, n): pass", 2, "Write `__mul__`"),
        ("class T:\n def __format__(self, spec): pass", 2, "never calls `__format__`"),
        ("print(Score() > Score())", 1, "Give Score `__gt__` too"),
        ("print(max([Score(), Score()]))", 1, "Give Score `__gt__` too"),
        ("Body().__dict__['x'] = 1", 1, "Use `setattr`"),
        ("Body().__dict__.update(x=1)", 1, "Use `setattr`"),
    ],
)
def test_it_is_refused_with_its_place(toy, source, line, cause):
    with pytest.raises(UserError) as refusal:
        toy(launch=_CLASSES + source)
    assert str(refusal.value).startswith(f"game/launch.py:{_CLASS_LINES + line}: ")
    assert cause in str(refusal.value)


@pytest.mark.parametrize(
    ("source", "value", "printed"),
    [
        ("class T(Quick, Armed): pass", "T().speed", "2"),
        ("class T(Armed, Quick):\n speed = 3", "T().speed", "3"),
        (
            "class M: pass\nclass T(M, Body):\n def say(self): return super().say()",
            "T().say()",
            "hi",
        ),
        (
            "class M:\n def __init__(self): self.y = 1\n"
            "class T(M, Body):\n def __init__(self): M.__init__(self); Body.__init__(self)",
            "T().x + T().y",
            "1",
        ),
        ("", "len(sorted([Score(), min(Score(), Score())]))", "2"),
        ("", "max([Score()], key=id) < Score()", "False"),
    ],
)
def test_what_both_pythons_agree_on_is_built(toy, source, value, printed):
    built = toy(launch=f"{_CLASSES}{source}\ndef launch():\n print({value})")
    assert built.printed() == [printed]
