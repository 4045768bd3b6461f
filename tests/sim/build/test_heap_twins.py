from pathlib import Path

from game import origins
from sim.build.program import build_program
from sim.packing.drive import read_sources

_LOADED = '''
import sys

# The build moves set-up code into modules that have a function of this name. See docs/build.md.
_HOOK = "before_forgetting"


class Loaded:
    def __init__(self) -> None:
        """The modules that are loaded now stay for good, but for those with set-up code."""
        self.hold()
        self._resident = self._for_pages = self._held

    def hold(self) -> None:
        """Keeps those that are loaded now. To forget one that is in use risks loading it twice."""
        self._held = [name for name in sys.modules if not hasattr(sys.modules[name], _HOOK)]

    def note_pages(self) -> None:
        """Those that are loaded now are what most pages need."""
        self.hold()
        self._for_pages = self._held

    def hold_pages(self) -> None:
        self._held = self._for_pages

    def release(self) -> None:
        self._held = self._resident

    def forget(self, set_up_too: bool) -> None:
        """All that are not held. What is still in use lives on, until it no longer is."""
        names = []
        for name in sys.modules:
            if name in self._held:
                continue
            is_set_up = hasattr(sys.modules[name], _HOOK)
            if is_set_up and not set_up_too:
                continue
            names.append(name)
            if is_set_up:
                getattr(sys.modules[name], _HOOK)()
            package, _, last = name.rpartition(".")
            if hasattr(sys.modules.get(package), last):
                # Not `delattr` alone, after which the board's collector would still see the module.
                setattr(sys.modules[package], last, None)
                delattr(sys.modules[package], last)
        for name in names:
            del sys.modules[name]
'''
_TWINS = "print(*sorted(name[3:].lower() for name in sys.modules if name[:3] == 'New'), '|')"
_THINGS = """
def _doubled(amount):
    doubled = amount * 2
    return doubled
class Body:
    def __init__(self, bulk):
        self.bulk = _doubled(bulk)
class Thing(Body):
    pass
class Tank(Thing):
    def __init__(self, bulk, forget=None, *, guns=1):
        super().__init__(bulk)
        if forget:
            forget()
        self._arm(guns)
    def _arm(self, guns):
        self.guns = 1000 // guns
"""
_LAUNCH = """
from game.loaded import Loaded
from game.rules.things import Tank
from game.view.toy import Toy
_loaded = Loaded()
def forget():
    _loaded.forget(True)
def tank(bulk, forget=None, guns=1):
    made = Tank(bulk, forget, guns=guns)
    print(made.bulk, made.guns)
def toy():
    print(Toy().bulk)
def boss():
    from game.boss import Boss
    print(Boss().bulk)
"""


def _game(toy, **more):
    subclass = (
        "from game.rules.things import Tank\n"
        "class {}(Tank):\n    def __init__(self):\n        super().__init__({})"
    )
    modules = {
        "loaded": _LOADED,
        "rules__things": _THINGS,
        "view__toy": subclass.format("Toy", 3),
        "boss": subclass.format("Boss", 4),
        "launch": _LAUNCH,
    }
    return toy(**modules | more)


def test_constructors_work_before_and_after_they_are_forgotten(toy):
    steps = "tank(1); tank(2, guns=4); forget(); toy(); forget(); boss(); tank(5, forget); toy()"
    words = "2 1000 4 250 6 8 10 1000 6"
    assert _game(toy).printed(f"from game.launch import *; {steps}") == words.split()


def test_set_up_code_is_loaded_only_from_its_use_until_it_is_forgotten(toy):
    built = _game(toy)
    code = f"from game.launch import *; {_TWINS}; toy(); {_TWINS}; forget(); {_TWINS}"
    assert built.run_build(code).split() == ["|", "6", "rules", "view", "|", "|"]
    assert "1000" in built.program.text["NewRules.py"]
    assert not any(part in built.program.text["game/launch.py"] for part in ("1000", "* 2"))


def test_forgetting_gives_the_classes_their_stubs_back(toy):
    code = """
    from game.launch import *
    stub = Tank.__init__
    tank(1)
    print(Tank.__init__ is stub)
    forget()
    print(Tank.__init__ is stub)
    """
    assert _game(toy).run_build(code).split()[2:] == ["False", "True"]


def test_a_twin_that_was_loaded_first_is_not_taken_for_resident(toy):
    launch = _LAUNCH + "def again():\n    Tank(1)\n    Loaded().forget(True)"
    code = f"from game.launch import again; again(); {_TWINS}"
    assert _game(toy, launch=launch).run_build(code).split() == ["|"]


def test_what_cannot_move_stays(toy):
    built = toy(
        rules__odd="""
        made = 0
        class Early:
            def __init__(self):
                self.word = "early"
        FIRST = Early()
        class Base:
            def __init__(self):
                self.word = "base"
        class Direct(Base):
            def __init__(self):
                Base.__init__(self)
        class Counting:
            def __init__(self):
                global made
                made += 1
        class Closing:
            def __init__(self):
                self.word = lambda: "closure"
        class Sharing:
            def __init__(self, seen=[]):
                seen.append(1)
        class Fault(ValueError):
            def __init__(self):
                super().__init__("fault")
        def show():
            Counting(), Sharing()
            print(FIRST.word, Direct().word, made, Closing().word(), Fault())
        """,
        launch="from game.rules.odd import show\nlaunch = show",
    )
    assert built.printed() == ["early", "base", "1", "closure", "fault"]
    assert list(built.program.text) == ["game/launch.py"]


def test_a_fault_in_set_up_code_leads_to_the_source(toy):
    launch = _LAUNCH + "from game.origins import origin"
    built = _game(toy, launch=launch, origins=Path(origins.__file__).read_text("utf-8"))
    code = """
    import io
    from game.launch import *
    try:
        tank(1, guns=0)
    except ZeroDivisionError as error:
        text = io.StringIO()
        sys.print_exception(error, text)
        row = text.getvalue().split("\\n")[-3]
        print(origin(row.split('"')[1], int(row.split(",")[1].split()[1])))
    """
    line = _THINGS.split("\n").index("        self.guns = 1000 // guns") + 1
    assert built.run_build(code).split() == [f"game/rules/things.py:{line}"]


def test_the_game_keeps_most_of_its_constructors_in_twins():
    sources = {path: text for path, text in read_sources().items() if "/" in path}
    text = build_program(sources, ["game.launch", "game.power_up"]).text
    moved = sum(chunk.count("def ") for path, chunk in text.items() if path.startswith("New"))
    assert moved > 3 * text["game/launch.py"].count("def __init__")


def test_a_class_that_became_a_function_loads_its_twin_whenever_it_is_called(toy):
    built = toy(
        loaded=_LOADED,
        rules__peg="class Peg:\n    def __init__(self, girth):\n        self.girth = girth * 11",
        later="from game.rules import peg\ndef wide():\n    return peg.Peg(3)",
        launch="""
        from game import loaded
        from game.rules import peg
        _loaded = loaded.Loaded()
        def forget():
            _loaded.forget(True)
        def both():
            from game.later import wide
            print(peg.Peg(2).girth, wide().girth)
        """,
    )
    code = f"from game.launch import both, forget; both(); {_TWINS}; forget(); {_TWINS}; both()"
    assert built.run_build(code).split() == ["22", "33", "rules", "|", "|", "22", "33"]
    assert "11" not in built.program.text["game/launch.py"]
    assert "__init__ = " not in built.text


def test_a_listed_function_moves_with_its_helpers_and_loads_its_twin(toy):
    built = toy(
        loaded=_LOADED,
        rules__maze="""
        def _carved(rooms):
            doors = rooms * 11
            return doors
        def make_maze(rooms):
            doors = _carved(rooms) + _carved(1)
            return doors
        """,
        launch="""
        from game import loaded
        from game.rules import maze
        _loaded = loaded.Loaded()
        def forget(set_up_too):
            _loaded.forget(set_up_too)
        def launch():
            print(maze.make_maze(2))
        """,
    )
    steps = f"launch(); forget(False); {_TWINS}; forget(True); {_TWINS}; launch()"
    words = ["33", "rules", "|", "|", "33"]
    assert built.run_build(f"from game.launch import *; {steps}").split() == words
    assert "11" not in built.program.text["game/launch.py"]


def test_a_subclass_with_only_a_constructor_makes_objects_of_its_base(toy):
    built = toy(
        rules__things="""
        class Thing:
            bulk = 1
            def __init__(self):
                self.mass = 2
        class Peg(Thing):
            def __init__(self, girth):
                super().__init__()
                self.girth = girth
        """,
        launch="""
        from game.rules import things
        def launch():
            peg = things.Peg(3)
            print(peg.bulk, peg.mass, peg.girth, isinstance(peg, things.Thing))
        """,
    )
    assert built.printed() == ["1", "2", "3", "True"]
    assert built.text.count("class ") == 2 and "__new__" in built.text
