"""Code that looks at its own objects, or lies about them, does the same when built."""

import pytest

from sim.errors import UserError

_THINGS = """
from array import array
from collections import deque
reads = []
class Cat:
    def __init__(self, lives=9):
        self.lives = lives
    def speak(self):
        return "miaow"
    def on_wake(self, hour):
        return f"up at {hour}"
class Dog:
    def __init__(self):
        self.bones = 2
    def speak(self):
        return "woof"
    @property
    def appetite(self):
        reads.append(1)
        return len(reads)
class Bare:
    def __init__(self):
        self.one = 1
class Naked:
    def __init__(self):
        self.two = 2
class Table:
    def keys(self):
        return ["lives"]
    def __getitem__(self, key):
        return 4
class Pets(list):
    def first(self):
        return self[0]
class Money:
    def __init__(self, pence):
        self.pence = pence
    def __add__(self, other):
        return Money(self.pence + other.pence)
    def __eq__(self, other):
        return isinstance(other, Money) and self.pence == other.pence
    def __lt__(self, other):
        return self.pence < other.pence
def square(n):
    return n * n
def hear(pet: Cat):
    return pet.speak()
def carry():
    return Dog()
    yield
"""


@pytest.mark.parametrize(
    ("body", "printed"),
    [
        ("print(*Cat().__dict__)", "lives"),
        ("print(type(Bare()) is type(Naked()), type(Bare()).__name__)", "False Bare"),
        ("print(square(Dog().appetite), len(reads))", "1 1"),
        ("print(hear(Dog()), hear(Cat()))", "woof miaow"),
        ("print(getattr(Cat(), 'on_' + 'wake')(7))", "up at 7"),
        ("print(hasattr(Bare(), 'two'), hasattr(Naked(), 'two'), Bare().one)", "False True 1"),
        ("it = Bare(); it.two = 5; print(it.one, it.two, Naked().two)", "1 5 2"),
        ("try:\n  print(Naked().two, Bare().two)\n except Exception:\n  print(0)", "0"),
        ("try:\n  print([Cat(), None][1].on_wake(1))\n except AttributeError:\n  print(0)", "0"),
        ("print(Cat(**Table()).lives, Cat(**{'lives': 3}).lives)", "4 3"),
        ("line = deque((), 3); line.append(Dog()); print(line.popleft().bones)", "2"),
        ("words = 'a b'.split(); words.append(Dog()); print(words[2].speak())", "woof"),
        ("pets = Pets(); pets.append(Dog()); print(pets.first().speak())", "woof"),
        ("print((Money(1) + Money(2)).pence, Money(1) in [Cat(), Money(1)])", "3 True"),
        ("print(sorted([Money(2), Money(1)])[0].pence)", "1"),
        ("print(min([Cat(3), Cat(2)], key=lambda cat: cat.lives).speak())", "miaow"),
        ("try:\n  raise KeyError(Dog())\n except KeyError as e:\n  print(e.args[0].bones)", "2"),
        ("try:\n  next(carry())\n except StopIteration as e:\n  print(e.value.speak())", "woof"),
    ],
)
def test_it_does_the_same(toy, body, printed):
    things = f"{_THINGS}def run():\n {body}"
    built = toy(things=things, launch="from game import things\ndef launch():\n    things.run()")
    assert built.printed() == printed.split()


def test_a_global_that_an_except_clause_also_binds_is_deleted_once(toy):
    launch = """
    _error = 1
    print(_error)
    try:
        raise KeyError
    except KeyError as _error:
        print("caught")
    def launch():
        pass
    """
    assert toy(launch=launch).printed() == ["1", "caught"]


def test_no_number_of_functions_runs_out_of_names(toy):
    functions = "".join(f"def _f{n}():\n    print({n})\n" for n in range(900))
    every = ", ".join(f"_f{n}" for n in range(900))
    built = toy(launch=f"{functions}def launch():\n    for one in [{every}]:\n        one()")
    assert built.printed() == list(map(str, range(900)))


def _two_orders(toy, first):
    return toy(
        table="from array import array\nsines = array('h', [1, 2])\nitems = []",
        first=f"from game import table\n{first}",
        second="from game import table\ntable.items.append(2)",
        forward="from game import first, second\nprint(first.size)",
        backward="from game import second, first\nprint(first.size)",
        launch="""
        def launch():
            from game import backward
            from game import forward
        """,
    )


def test_a_module_may_read_a_table_that_never_changes_as_it_loads(toy):
    assert _two_orders(toy, "size = table.sines[1]").printed() == ["2", "2"]


def test_loading_whose_order_matters_is_never_reordered(toy):
    with pytest.raises(UserError, match=r"game/(first|second).py:2: .*Do it inside a function"):
        _two_orders(toy, "size = len(table.items)")


def test_typing_may_be_imported_in_a_try_as_circuitpython_s_libraries_do(toy):
    launch = """
    try:
        from typing import Optional
    except ImportError:
        pass
    def launch(count: Optional[int] = 1):
        print(count)
    """
    assert toy(launch=launch).printed() == ["1"]


@pytest.mark.parametrize(
    "text",
    [
        "class Echo:\n    def __call__(self): return 1\ndef launch(): print(Echo()())",
        "def _start(self): print(1)\nclass _Loop:\n    __init__ = _start\n"
        "_start = _Loop\ndef launch(): _start()",
        "def launch():\n    row = ([1],)\n    for row in zip([2], *row): print(row[1])",
    ],
    ids=["an exported callable", "its own constructor", "a growing row"],
)
def test_the_analysis_ends_on_values_that_lead_back_to_themselves(toy, text):
    assert toy(launch=text).printed() == ["1"]
