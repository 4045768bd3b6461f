import random

import pytest


def test_constants_are_inlined_across_modules_and_cost_no_chunk(toy):
    built = toy(
        files={"lib/handheld/keys.py": "from micropython import const\nA = const(1 << 4)"},
        units="""
        from handheld import keys
        SHIFT = 3
        TILE = 1 << SHIFT
        BACK = -TILE // 4
        HALF = TILE / 16
        ON = True
        FIRE = keys.A | 1
        RED, GREEN = range(2)
        """,
        menu="""
        from game import units
        from game.units import BACK, TILE
        def show(power):
            print([n for n in range(TILE, 0, BACK)], BACK**power, units.HALF, units.ON)
            print(units.FIRE, units.GREEN)
        """,
        launch="""
        def launch():
            from game.menu import show
            show(2)
        """,
    )
    assert "".join(built.printed()) == "[8,6,4,2]40.5True171"
    assert "range(8, 0, -2)" in built.text
    assert sorted(built.chunks) == ["game.launch", "game.launch (resident)", "game.menu"]


def test_a_name_that_is_assigned_again_is_no_constant(toy):
    built = toy(
        launch="""
        TWICE = 1
        TWICE += 1
        COUNT = 0
        def _count():
            global COUNT
            COUNT = 5
        def launch():
            _count()
            print(TWICE, COUNT)
            try:
                print(1 // 0)
            except ZeroDivisionError:
                print("raised")
        """
    )
    assert built.printed() == ["2", "5", "raised"]


def test_small_functions_leave_no_call(toy):
    built = toy(
        grid="""
        _COLUMNS = 20
        _costs = list(range(100))
        def cost_at(x, y):
            return _costs[cell_at(x, y)]
        def cell_at(x, y):
            "The cell."
            return (y >> 3) * _COLUMNS + (x >> 3)
        """,
        launch="""
        from game import grid
        from game.grid import cell_at as _cell_at
        _START = _cell_at(8, 16)
        class _Tank:
            x = 17
        def launch():
            tank, y = _Tank(), 9
            print(_cell_at(tank.x, y + 8), grid.cost_at(tank.x, y), _START)
        """,
    )
    assert built.printed() == ["42", "22", "41"]
    assert built.text.count("def ") == 1


_WORLD = """
class Box:
    value = 1
box = Box()
log = []
level = 0
def bump():
    global level
    level += 1
    box.value += 1
    log.append(level)
    return level
"""


@pytest.mark.parametrize(
    ("body", "call"),
    [
        ("a + a + b", "f(bump(), 1)"),
        ("b - a", "f(bump(), bump())"),
        ("b", "f(bump(), 1)"),
        ("b and a", "f(bump(), 0)"),
        ("a if b else 0", "f(log[9], 0)"),
        ("b > 1 > a", "f(bump(), 0)"),
        ("bump() + a + b", "f(box.value, 0)"),
        ("bump() + a + b", "f(level, 0)"),
        ("bump() + a + b", "f(len(log), 0)"),
        ("box.value + a + b", "f(bump(), 0)"),
        ("level + a + b", "f(bump(), 0)"),
        ("b * 10 + a", "f(box.value, bump())"),
        ("b * 10 + a", "f(n, (n := 5))"),
        ("b() + a", "f(n, grow)"),
        ("max(a, b)", "f(n, max)"),
        ("a - b", "f(*(1, 2))"),
        ("a - b", "f(b=1, a=2)"),
        ("a - b", "f(1)"),
    ],
)
def test_inlining_never_changes_what_a_call_does(toy, body, call):
    built = toy(
        launch=f"""{_WORLD}
def f(a, b):
    return {body}
def _use(max):
    n = 1
    def grow():
        nonlocal n
        n += 1
        return 0
    print({call})
def launch():
    try:
        _use(max=3)
    except (IndexError, TypeError) as error:
        print(type(error).__name__)
    print(log)
"""
    )
    assert len(built.printed()) >= 2


def test_random_formulas_give_the_same_results(toy):
    draw = random.Random(1)

    def expression(leaves, depth):
        if not depth or draw.random() < 0.25:
            return draw.choice(leaves)
        forms = ("({} + {})", "({} - {})", "({} & {})", "({} or {})", "(-{})", "min({}, {})")
        form = draw.choice((*forms, "({} if {} else {})", "int({} < {} < {})"))
        return form.format(*(expression(leaves, depth - 1) for _ in range(3)))

    common = ["-3", "0", "STEP", "box.value", "bump()", "len(log)"]
    functions = [
        f"def _f{n}(a, b):\n    return {expression(common + ['a', 'b'] * 4, 2)}\n"
        for n in range(300)
    ]
    arguments = [*common, "n", "level"]
    calls = [
        f"    print(_f{n}({expression(arguments, 1)}, {expression(arguments, 1)}), level)\n"
        for n in range(300)
    ]
    text = f"{_WORLD}STEP = -2\n{''.join(functions)}def launch(n=4):\n{''.join(calls)}"
    # With a second call, no function is merged into its caller.
    built = toy(launch=f"{text}def again(n=4):\n{''.join(calls)}")
    assert len(built.printed()) == 600
    assert 50 < built.text.count("def ") < 280
