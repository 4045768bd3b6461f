"""Set-up code leaves the lasting chunks, and comes back whenever it is called."""

import pytest

from sim.errors import UserError

_THINGS = """
# compiler: set-up parts

def _doubled(amount):
    doubled = amount * 222
    return doubled
class Body:
    def __init__(self, bulk):
        self.bulk = _doubled(bulk) + _doubled(0)
    def weigh(self):
        return self.bulk
class Tank(Body):
    def __init__(self, bulk, *, guns=1):
        super().__init__(bulk)
        self.guns = 1000 // guns
    def weigh(self):
        return self.bulk + self.guns
"""
_USE = "def use():\n    print(*[one.weigh() for one in (Body(1), Tank(2, guns=4))])\n"
_FORGET = """
def forget():
    names = [name for name in sys.modules if hasattr(sys.modules[name], "is_set_up")]
    for name in names:
        del sys.modules[name]
    print(len(names))
"""


def _chunks_with(built, text):
    return [label for label, chunk in built.chunks.items() if text in chunk]


def test_constructors_work_before_and_after_they_are_forgotten(toy):
    launch = f"from game.things import Body, Tank\n__all__ = ['use']\n{_USE}"
    built = toy(things=_THINGS, launch=launch)
    code = f"{_FORGET}from game.launch import use\nforget(); use(); forget(); forget(); use()"
    assert built.run_build(code).split() == ["0", "222", "694", "1", "0", "222", "694"]
    assert _chunks_with(built, "222") == _chunks_with(built, "1000") == ["game.launch (parts)"]


def test_a_declared_chunk_is_one_file_and_has_set_up_code_too(toy):
    built = toy(
        things=_THINGS,
        extra="state = [333]",
        play=f"from game.things import Body, Tank\n{_USE}",
        page="from game import extra, things\ndef show():\n    print(extra.state)",
        launch="""
        # compiler: chunk
        def _play():
            from game import extra, play
            play.use()
        def launch():
            _play()
            from game.page import show
            show()
        """,
    )
    assert built.printed() == ["222", "694", "[333]"]
    assert _chunks_with(built, "333") == _chunks_with(built, "print(*") == ["game.play"]
    assert _chunks_with(built, "222") == ["game.play (parts)"]


def test_a_constructor_that_runs_while_its_chunk_loads_stays(toy):
    launch = f"from game.things import Body, Tank\n__all__ = ['use']\nprint(Body(3).bulk)\n{_USE}"
    built = toy(things=_THINGS, launch=launch)
    assert built.printed("from game.launch import use; use()") == ["666", "222", "694"]
    assert _chunks_with(built, "222") == ["game.launch (resident)"]


def test_a_function_that_only_pages_call_goes_with_them(toy):
    page = "from game.text import shout\ndef show():\n    print(shout('{}'), shout('x'))"
    built = toy(
        text="def shout(text):\n    loud = text.upper()\n    return loud + '!!!'",
        first=page.format("a"),
        second=page.format("b"),
        launch="""
        def launch():
            from game import first, second
            first.show()
            second.show()
        """,
    )
    assert built.printed() == ["A!!!", "X!!!", "B!!!", "X!!!"]
    assert _chunks_with(built, "!!!") == ["game.first", "game.second"]


_BODY = "class Body:\n    def __init__(self):\n        print('made')\n"
_MAKE = "from game.parts.body import Body\n__all__ = ['launch']\ndef launch():\n    Body()\n"


@pytest.mark.parametrize(
    ("in_package", "in_module", "launch", "place", "cause"),
    [
        ("", "# compiler: set-up a\n\nclass Body: pass", _MAKE, "body", "moves nothing"),
        ("", f"# compiler: set-up a\n\n{_BODY}Body()", _MAKE, "body", "moves nothing"),
        (
            "",
            f"# compiler: set-up a\n\n{_BODY}",
            "def launch():\n    from game.parts.body import Body\n    Body()",
            "body",
            "moves nothing",
        ),
        ("# compiler: set-up a", f"# compiler: set-up b\n\n{_BODY}", _MAKE, "__init__", "moves"),
        ("", f"# compiler: set-up none\n\n{_BODY}", _MAKE, "body", "keeps nothing"),
    ],
)
def test_a_directive_that_changes_nothing_is_refused(
    toy, in_package, in_module, launch, place, cause
):
    with pytest.raises(UserError, match=f"game/parts/{place}.py:1: .*{cause}.*Remove it"):
        toy(files={"game/parts/__init__.py": in_package}, parts__body=in_module, launch=launch)


def test_a_module_may_opt_out_of_its_package_s_group(toy):
    built = toy(
        files={"game/parts/__init__.py": "# compiler: set-up a"},
        parts__body=f"# compiler: set-up none\n\n{_BODY}",
        parts__gun="class Gun:\n    def __init__(self):\n        print('armed')",
        launch=f"from game.parts.gun import Gun\n{_MAKE}    Gun()",
    )
    assert built.printed() == ["made", "armed"]
    assert _chunks_with(built, "made") == ["game.launch (resident)"]
    assert _chunks_with(built, "armed") == ["game.launch (a)"]


def test_a_directive_is_not_stale_because_an_extension_keeps_its_constructor(toy):
    built = toy(
        parts__body=f"# compiler: set-up a\n\n{_BODY}",
        launch=_MAKE,
        extensions=["probe"],
        files={"probe.py": "from game.parts.body import Body"},
    )
    assert built.printed() == ["made"]
    assert _chunks_with(built, "made") == ["game.launch (resident)"]
