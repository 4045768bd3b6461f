from pathlib import Path

from game import origins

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
