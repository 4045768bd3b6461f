from pathlib import Path

from game import origins
from sim.compiler.driver import compile_program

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
import io, sys
from game.origins import origin
def launch():
    from game.faults import Faults
    for case in range(5):
        try:
            Faults.fail(case)
        # compiler: faults
        except Exception as error:
            text = io.StringIO()
            sys.print_exception(error, text)
            for row in text.getvalue().split("\\n")[1:-2]:
                print(origin(row.split('"')[1], int(row.split(",")[1].split()[1])))
    print(origin("code.py", 3), origin("game.faults", 999))
"""


def test_a_traceback_of_the_build_leads_to_the_source(toy):
    built = toy(
        launch=_LAUNCH,
        faults=_FAULTS,
        maths="def share(a, b):\n    return a // b",
        origins=Path(origins.__file__).read_text("utf-8"),
    )
    numbered = enumerate(_FAULTS.splitlines(), 1)
    faults = [f"game/faults.py:{number}" for number, text in numbered if text[-3:-1] == "# "]
    places = [place for fault in faults for place in ("game/launch.py:7", fault)]
    assert len(faults) == 5
    assert built.run_build().split() == [*places, "code.py:3", "game.faults:999"]


def test_without_a_table_a_place_stays_as_it_is():
    assert origins.origin("game/rules/tank.py", 42) == "game/rules/tank.py:42"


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
    built = toy(
        launch=launch.replace("    from game.faults import Faults\n", ""),
        faults=faults,
        origins=Path(origins.__file__).read_text("utf-8"),
    )
    built.program = compile_program(built.sources, ["game.launch"], has_all_lines=False)
    assert built.run_build().splitlines()[:3] == [
        "1100 (1, 2, 3) 4 5 1 6",
        "game/launch.py:launch",
        "game/faults.py:fail",
    ]
