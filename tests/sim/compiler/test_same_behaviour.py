"""Each program runs as source on CPython and built on MicroPython, and must print the same."""


def test_classes_keep_their_behaviour(toy):
    built = toy(
        shapes="""
        size = [3]
        class Base:
            LIMIT = 4
            _STEP = LIMIT + 1
            size = size
            def __init__(self, start, *, scale=1):
                self._count = start * scale
            def _advance(self, by=_STEP):
                self._count += by
            @property
            def count(self):
                return self._count
            @count.setter
            def count(self, value):
                self._count = value
            @staticmethod
            def outer():
                return size
        class LevelError(ValueError):
            pass
        """,
        launch="""
        from game import shapes
        __all__ = ["launch"]
        class Child(shapes.Base):
            def __init__(self, first):
                super().__init__(first, scale=2)
            def _advance(self, by=0):
                super()._advance()
                self.count = self.count + self._STEP
        def launch():
            child = Child(3)
            child._advance()
            print(child.count, Child.LIMIT, child.size, shapes.Base.outer())
            try:
                raise shapes.LevelError("bad")
            except ValueError as error:
                print(type(error).__name__, error)
            finally:
                print("end")
        """,
    )
    assert built.printed() == ["16", "4", "[3]", "[3]", "LevelError", "bad", "end"]
    for name in ("_count", "_advance", "_STEP", "Base", "start"):
        assert name not in built.text


def test_locals_hide_globals_only_where_python_says(toy):
    built = toy(
        launch="""
        LIMIT = 7
        items = [1, 2]
        total = 0
        def parameter(items, LIMIT):
            print(items, LIMIT)
        def closure(step):
            total = 10
            def add(amount):
                nonlocal total
                total += amount + step
                return lambda step: total + step + amount
            return add(1)(100), total
        def rebind():
            global total
            total += LIMIT
        def counting(len):
            for items in range(len):
                yield items
        def launch():
            parameter("a", "b")
            print([items * 2 for items in items], {LIMIT: 0 for LIMIT in items if LIMIT > 1})
            print([last := item for item in items], last, LIMIT, len(items))
            rebind()
            print(closure(5), total, list(counting(2)))
        """
    )
    assert "".join(built.printed()) == "ab[2,4]{2:0}[1,2]272(117,16)7[0,1]"


def test_modules_with_the_same_names_do_not_clash(toy):
    own = "table = [{0}]\ndef show():\n    print(table, max(1, 2))\n"
    built = toy(
        one=own.format(1),
        two=own.format(2) + "def max(a, b):\n    print('mine')\n",
        launch="""
        from game import one, two
        from game.two import table as other
        def launch():
            one.show()
            two.show()
            print(other is two.table)
        """,
    )
    assert built.printed() == ["[1]", "2", "mine", "[2]", "None", "True"]


def test_a_class_body_sees_every_global_whatever_its_private_names(toy):
    many = range(60)
    built = toy(
        launch="".join(f"g{n} = 'g{n}'\n" for n in many)
        + "class Crowd:\n"
        + "".join(f"    _p{n} = {n}\n" for n in many)
        + f"    seen = [{', '.join(f'g{n}' for n in many)}]\n"
        + "def launch():\n    print(*Crowd.seen)\n"
    )
    assert built.printed() == [f"g{n}" for n in many]


def test_keywords_reach_their_parameters(toy):
    built = toy(
        launch="""
        from math import floor
        def _place(column, row=0, *rest, layer=0, **more):
            print(column, row, rest, layer, more)
        def _rounded(floor):
            print(floor)
        def launch():
            _place(1, row=2)
            _place(1, 2, 3, **{"layer": 4}, extra=5)
            _rounded(floor=floor(2.5))
            print(sorted([1, 2], key=lambda n: -n))
        """
    )
    assert "".join(built.printed()) == "12()0{}12(3,)4{'extra':5}2[2,1]"


def test_strings_are_left_as_they_are(toy):
    built = toy(
        launch=r"""
        WIDTH = 4
        def launch():
            name = "é"
            print(f"{{{name}}}|{'a'!r}|{7:0{WIDTH}d}|{WIDTH=}|{ {1: 2}[1] }", len("\0gWIDTH\0\n\n"))
        """
    )
    assert built.printed() == ["{é}|'a'|0007|WIDTH=4|2", "10"]


def test_what_only_a_pc_needs_is_stripped(toy):
    built = toy(
        desktop="import pathlib\nclass Window: pass",
        launch='''
        """Secret."""
        from __future__ import annotations
        import colorsys
        from collections.abc import Callable
        from typing import TYPE_CHECKING, Protocol, TypeVar
        if TYPE_CHECKING:
            from game.desktop import Window
        _Route = Callable[[], None]
        _T = TypeVar("_T")
        class _Driver(Protocol):
            def drive(self) -> int: ...
        class _Box:
            """Secret."""
            width: int
        def _for_tests():
            return eval("colorsys"), colorsys
        def launch(window: Window | None = None) -> None:
            """Secret."""
            later: _Driver
            count: int = 3
            if count:
                """Secret."""
            print(count, hasattr(_Box, "width"))
        ''',
    )
    assert built.printed() == ["3", "False"]
    for word in ("Secret", "typing", "colorsys", "pathlib", "Window", "eval", "drive"):
        assert word not in built.text


def test_statements_that_act_at_import_run_in_order(toy):
    built = toy(
        files={"game/deep/__init__.py": "print('package')", "lib/handheld/keys.py": "print('lib')"},
        deep__inner="def _noisy():\n    print('inner')\nunused = _noisy()",
        launch="""
        from game.deep import inner
        from handheld import keys
        try:
            from nowhere import thing
        except ImportError:
            thing = "fallback"
        for _word in ("a", "b"):
            print(_word)
        def launch():
            print(thing)
        """,
    )
    assert built.printed() == ["package", "inner", "lib", "a", "b", "fallback"]


def test_assigning_two_or_three_values_at_once_still_needs_no_heap(toy):
    game = toy(
        launch="""
        def launch(a=1, b=2, c=3):
            a, b = b, a
            a, b, c = c, a, b + 1
            return 100 * a + 10 * b + c
        """
    )
    locked = "from game.launch import launch; import micropython; micropython.heap_lock()"
    assert game.run_build(f"{locked}; print(launch())").split() == ["322"]
