import random
import re

import pytest

_PARTS = """
class Lamp:
    def __init__(self, glow):
        self.glow = glow
        if glow:
            return
        self.glow = 7
    def pop(self, by=1):
        return self.glow + by
class Bell:
    def pop(self):
        return "ding"
class Room:
    def __init__(self, bell: Bell):
        self.lamps = [Lamp(glow) for glow in range(2)]
        self.bell = bell
        self.spare: dict[int, Lamp] = {1: Lamp(20)}
        self.notes = ["a", "b"]
    def best(self) -> Lamp | None:
        return self.lamps[1]
"""


def _launch(toy, body, parts=_PARTS):
    classes = ", ".join(re.findall(r"class (\w+)", parts))
    use = f"from game.parts import {classes}\ndef launch():\n    {body}"
    return toy(parts=parts, launch="from game.use import launch", use=use)


def test_annotations_and_constructors_settle_a_common_name(toy):
    body = """room = Room(Bell())
    for lamp in room.lamps:
        print(lamp.pop())
    print(room.bell.pop(), room.spare[1].pop(by=5), room.best().pop(), room.notes.pop())"""
    built = _launch(toy, body)
    assert built.printed() == ["8", "2", "ding", "25", "2", "b"]
    assert built.text.count(".pop(") == 1


def test_classes_with_only_a_constructor_share_one(toy):
    parts = _PARTS + "def show():\n    print(Lamp(0).glow, Lamp(3).pop(), Room(Bell()).best().glow)"
    built = toy(parts=parts, launch="from game import parts\ndef launch():\n    parts.show()")
    assert built.printed() == ["7", "4", "1"]
    assert "__init__" not in built.text


@pytest.mark.parametrize(
    "use",
    [
        "print([one.pop() for one in (lamp, [3])])",
        "later = lamp.pop; print(later())",
        "print(getattr(lamp, 'pop')())",
        "print(Lamp.pop(lamp))",
        "Lamp.pop = lambda lamp: 99",
        "lamp.pop = lambda: 99",
        "print([lamp.pop() for lamp in [Bell()]])",
        "lamp = Bell()",
        "print(isinstance(lamp, Lamp), isinstance(Room(Bell()), Lamp))",
    ],
)
def test_a_method_or_class_that_is_used_otherwise_still_works(toy, use):
    built = _launch(toy, f"lamp = Lamp(1)\n    {use}\n    print(lamp.pop())")
    assert built.printed()[-1] in ("2", "99", "ding")


def test_a_method_that_is_overridden_stays(toy):
    parts = """
class Base:
    def greet(self):
        return self.word() + self.mark()
    def word(self):
        return "base"
    def mark(self):
        return "!"
class Loud(Base):
    def word(self):
        return "loud" + super().word()
class Mixed:
    def mark(self):
        return "?"
class Both(Mixed, Loud):
    pass
"""
    built = _launch(toy, "print(Base().greet(), Loud().greet(), Both().greet())", parts)
    assert built.printed() == ["base!", "loudbase!", "loudbase?"]


def test_a_call_of_a_later_chunks_method_does_not_load_it_early(toy):
    built = toy(
        late="print('loading')\nclass Late:\n    def _answer(self):\n        return 42",
        launch="""
        def _ask(late):
            return late._answer()
        def launch():
            print("first")
            from game.late import Late
            print(_ask(Late()))
        """,
    )
    assert built.printed() == ["first", "loading", "42"]


def test_random_functions_with_one_call_do_the_same_when_merged(toy):
    draw = random.Random(2)
    functions = []

    def call(depth):
        if not depth:
            return draw.choice(("a", "b + 1", "note(a)", "2"))
        name, lines = f"_f{len(functions)}", []
        functions.append(lines)
        lines += [f"def {name}(a, b=3):", *indented(block(depth - 1, 2, False))]
        first = call(draw.choice((0, 0, depth - 1)))
        second = call(draw.choice((0, 0, depth - 1)))
        given = draw.choice((first, f"{first}, {second}", f"b={second}, a={first}"))
        return f"{name}({given})"

    def indented(lines):
        return [f"    {line}" for line in lines]

    def block(depth, nesting, in_loop):
        lines = []
        for _ in range(draw.randint(1, 3)):
            forms = ["a = {}", "b += {}", "note({})", "{}", "b = a - {}", "return {}"]
            forms += ["if {} % 2:", "if a % 2 and {} % 3:", "for n in range(2):"] * (nesting > 0)
            form = draw.choice(forms + ["break"] * in_loop)
            lines.append(form.format(call(depth * (draw.random() < 0.4))))
            if form.endswith(":"):
                lines += indented(block(depth, nesting - 1, in_loop or "for" in form))
                if draw.random() < 0.3:
                    lines += ["else:", *indented(block(depth, nesting - 1, in_loop))]
        return lines if nesting < 2 else [*lines, "return a + b"]

    callers = "".join(f"def use{n}(a, b):\n    b = {call(2)}\n    print(a, b)\n" for n in range(60))
    text = "".join("\n".join(lines) + "\n" for lines in functions)
    built = toy(launch=f"def note(a):\n    print(a)\n    return a + 5\n{text}{callers}")
    code = "from game import launch\nfor n in range(180): getattr(launch, f'use{n // 3}')(n, 1)"
    assert len(built.printed(code)) > 360
    assert built.text.count("def ") < 60 + len(functions) // 2


def test_a_merged_function_that_ends_without_a_value_gives_none(toy):
    launch = """
    def _find(items):
        for item in items:
            if item > 2:
                return item
    def find(*items):
        found = _find(items)
        print(found)
    """
    built = toy(launch=launch)
    assert built.printed("from game.launch import find; find(1, 3, 4); find(1)") == ["3", "None"]
    assert built.text.count("def ") == 1


def test_nothing_is_merged_where_its_locals_would_outlast_a_collection(toy):
    launch = """
    import gc
    def _measure():
        big = bytearray(9000)
        print(len(big))
    def _tidy():
        gc.collect()
    def launch():
        _measure()
        _tidy()
    """
    built = toy(launch=launch)
    assert built.printed() == ["9000"]
    assert built.text.count("def ") == 3


def test_a_constant_table_is_one_object(toy):
    launch = """
    _TABLE = (1, -2, (b"three", None))
    _WORD = "short"
    _LIST = []
    def table():
        _LIST.append(_WORD)
        return _TABLE
    def launch():
        print(table() is table(), table()[1], len(_LIST), _WORD)
    """
    built = toy(launch=launch)
    assert built.printed() == ["True", "-2", "3", "short"]


def test_what_only_loading_needs_is_gone_afterwards(toy):
    launch = """
    def _squares(count):
        squares = [n * n for n in range(count)]
        return squares
    def _late(n):
        print(n)
    _few = _squares(3)
    _all = _few + _squares(2)
    _calls = [lambda: _late(1), _late]
    def launch():
        print(*_all)
        _calls[0]()
    """
    built = toy(launch=launch)
    assert built.printed() == ["0", "1", "4", "0", "1", "1"]
    code = "import game.launch\nfor module in sys.modules.values(): print(module.__dict__.values())"
    values = built.run_build(code)
    assert "[0, 1, 4, 0, 1]" in values and "[0, 1, 4]" not in values
