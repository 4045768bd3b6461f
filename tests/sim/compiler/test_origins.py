import pytest

from sim.bench.wasm import Failure
from sim.compiler.driver import compile_program
from sim.packing.tracebacks import in_source_terms

_FAULTS = '''\
"""A docstring
of two lines."""
from game.maths import share

class Faults:
    @staticmethod
    def fail(case):
        # A comment.
        if case == 0:
            raise ValueError  # 0
        elif case == 1:
            return share(1, case - 1)  # 1
        else:
            for _ in ():
                pass
            else:
                if case == 2:
                    raise ValueError  # 2
        try:
            raise KeyError
        except KeyError:
            if case == 3:
                raise ValueError  # 3
        finally:
            values = (
                "text\\n",
            )
        return values[case]  # 4
'''
_LAUNCH = """\
import sys
def launch():
    from game.faults import Faults
    for case in range(5):
        try:
            Faults.fail(case)
        # compiler: faults
        except Exception as error:
            sys.print_exception(error)
"""


def rows_of(built, text):
    drive = {"ricochet/lines.bin": built.program.files["lines.bin"]}
    return in_source_terms(text, drive).splitlines()


def places_of(built, text):
    return [row.strip() for row in rows_of(built, text) if row.startswith("  game/")]


def fault_of(built):
    with pytest.raises(Failure) as failure:
        built.run_build()
    return str(failure.value)


def test_a_traceback_of_the_build_leads_to_the_source(toy):
    built = toy(launch=_LAUNCH, faults=_FAULTS, maths="def share(a, b):\n    return a // b")
    numbered = enumerate(_FAULTS.splitlines(), 1)
    faults = [f"game/faults.py:{number}" for number, text in numbered if text[-3:-1] == "# "]
    places = [place for fault in faults for place in ("game/launch.py:6", fault)]
    assert len(faults) == 5
    assert places_of(built, built.run_build()) == places


def test_a_place_that_the_table_lacks_keeps_its_file_and_line(toy):
    text = '  File "code.py", line 3, in main\n  File "game.launch", line 999, in std'
    assert rows_of(toy(launch="def launch(): pass"), text) == ["  code.py:3", "  game.launch:999"]
    assert in_source_terms(text, {}) == "  code.py:3\n  game.launch:999"


def test_a_fault_in_a_merged_function_leads_to_its_own_file(toy):
    built = toy(
        sums="def share(parts):\n    whole = 12\n    return whole // parts",
        launch="from game import sums\ndef launch(parts=0):\n    each = sums.share(parts)",
    )
    assert places_of(built, fault_of(built)) == ["game/sums.py:3"]


@pytest.mark.parametrize(
    ("statement", "message"),
    [
        ("Other().weight", "AttributeError: ? object has no attribute ?"),
        ("None.weight", "AttributeError: 'NoneType' object has no attribute ?"),
        ("Box() + 1", "TypeError: unsupported types for __add__: ?, 'int'"),
        ("range(Box())", "TypeError: can't convert ? to int"),
        ("{}[Box()]", "KeyError: <? object at"),
        ("int('weight')", "ValueError: invalid syntax for integer"),
    ],
)
def test_a_message_shows_no_short_name(toy, statement, message):
    classes = "class Other: pass\nclass Box:\n    def __init__(self):\n        self.weight = 1\n"
    launch = f"__all__ = ['launch']\n{classes}def launch():\n    print(Box().weight, {statement})"
    built = toy(launch=launch)
    assert rows_of(built, fault_of(built))[-1].startswith(message)


def test_without_all_lines_code_that_stays_loaded_names_its_function(toy):
    padding = "".join(f"def spare_{number}():\n    print({number})\n" for number in range(1100))
    calls = "".join(f"spare_{number}, " for number in range(1100))
    faults = f"""{padding}SPARES = [{calls}]
def fail(a, b, c, d, e, *, f=1, g=2):
    kept = lambda: (a, b, c)
    print(len(SPARES), kept(), d, e, f, g)
    raise ValueError
"""
    launch = _LAUNCH.replace("Faults.fail(case)", "fail(1, 2, 3, 4, 5, g=6)")
    launch = "from game.faults import fail\n" + launch.replace("range(5)", "range(1)")
    built = toy(launch=launch.replace("    from game.faults import Faults\n", ""), faults=faults)
    built.program = compile_program(built.sources, ["game.launch"], has_all_lines=False)
    printed = built.run_build()
    assert printed.startswith("1100 (1, 2, 3) 4 5 1 6\n")
    assert places_of(built, printed) == [
        "game/launch.py, during launch",
        "game/faults.py, during fail",
    ]


def test_the_table_does_not_grow_with_locals_which_no_message_can_name(toy):
    built = toy(launch="def launch():\n    weight = len(str(1))\n    print(weight, weight)")
    assert "weight" in built.text and b"weight" not in built.program.files["lines.bin"]


def test_without_all_lines_a_fault_in_loading_is_not_laid_on_a_function(toy):
    parts = "def one(): print(1)\ndef two(): print(2)\nBOTH = [one, two]\nSIZE = len(1)"
    launch = "# compiler: chunk\ndef launch():\n    from game import parts\n"
    launch += "    print(parts.BOTH, parts.SIZE)"
    built = toy(launch=launch, parts=parts)
    built.program = compile_program(built.sources, ["game.launch"], has_all_lines=False)
    assert rows_of(built, fault_of(built))[-2] == "  game.parts, during loading"


def test_a_fault_in_loading_set_up_code_is_not_laid_on_a_constructor(toy):
    box = "# compiler: set-up parts\n\nclass Box:\n    def __init__(self):\n        print(1)"
    built = toy(
        box=box, launch="from game.box import Box\n__all__ = ['launch']\ndef launch():\n    Box()"
    )
    built.program = compile_program(built.sources, ["game.launch"], has_all_lines=False)
    (path,) = (path for path, label in built.program.labels.items() if "(parts)" in label)
    del built.program.files[path.replace(".py", ".mpy")]
    assert rows_of(built, fault_of(built))[-2:] == [
        "  game.launch (parts), during loading",
        "ImportError: no module named ?",
    ]
