import subprocess
import sys
from textwrap import dedent

import pytest

from sim.build.program import build_program, count_names
from sim.errors import UserError
from sim.packing.drive import drive_files

_LOADED = "print(*sorted(name for name in sys.modules if name[:5] == 'game.' or name < 'a'))"


def _speaker(word, imports=""):
    return f"{imports}\nprint('{word}')\nstate = []\ndef show():\n    print('{word}!')\n"


def _screens(toy):
    return toy(
        entries=["game.power_up", "probe"],
        files={"probe.py": "from game import rules\ndef count():\n    return len(rules.state)"},
        keys=_speaker("keys"),
        rules=_speaker("rules", "from game import keys"),
        menu=_speaker("menu", "from game import rules"),
        screens__title=_speaker("title", "from game import menu"),
        screens__options=_speaker("options", "from game import menu"),
        power_up="from game import keys\nSECONDS = 3\nrun = keys.show",
        launch="""
        from game import rules
        def launch():
            rules.state.append(1)
        def title():
            from game.screens import title
            (lambda: title.show())()
        def choose(first):
            if first:
                from game.screens.title import show
            else:
                from game.screens.options import show
            show()
        """,
    )


def test_a_screen_loads_when_it_is_needed_and_only_once(toy):
    code = "from game.launch import *; print('|'); title(); choose(False); choose(True)"
    words = "keys rules | menu title title! options options! title!"
    assert _screens(toy).printed(code) == words.split()


def test_modules_that_the_same_roots_reach_share_a_chunk(toy):
    chunks = ["Keys", "Menu", "Options", "Title", "game/launch", "game/power_up", "probe"]
    assert set(_screens(toy).program.files) == {"lines.bin", *(f"{name}.mpy" for name in chunks)}


def test_a_second_entry_runs_without_the_first(toy):
    code = f"from game.power_up import run, SECONDS; run(); print(SECONDS); {_LOADED}"
    loaded = ["Keys", "game.power_up"]
    assert _screens(toy).run_build(code).split() == ["keys", "keys!", "3", *loaded]


def test_an_entry_outside_the_package_sees_the_games_own_objects(toy):
    code = "import probe; from game.launch import launch; launch(); print(probe.count())"
    assert _screens(toy).printed(code) == ["keys", "rules", "1"]


def test_a_forgotten_chunk_loads_again(toy):
    code = """
    from game.launch import title
    resident = set(sys.modules)
    title()
    for name in set(sys.modules) - resident:
        del sys.modules[name]
    title()
    """
    words = "keys rules menu title title! menu title title!"
    assert _screens(toy).run_build(code).split() == words.split()


def test_an_edit_to_a_constant_or_a_small_function_reaches_those_who_use_it(toy):
    launch = "from game.middle import SPEED, twice\ndef launch(n=5):\n    print(SPEED, twice(n))"
    middle = "from game.units import BASE, twice\nSPEED = BASE"
    for base, factor, words in (("1", 2, "1 10"), ("True", 2, "True 10"), ("True", 3, "True 15")):
        units = f"BASE = {base}\ndef twice(n):\n    return n * {factor}"
        assert toy(launch=launch, middle=middle, units=units).printed() == words.split()


def test_a_new_name_leaves_the_other_files_as_they_were(toy):
    before = _screens(toy)
    addition = b"class Extra:\n    def __init__(self):\n        self._new = 1\nExtra()\n"
    path = "game/screens/title.py"
    sources = {**before.sources, path: before.sources[path] + addition}
    after = build_program(sources, ["game.launch", "game.power_up", "probe"]).files
    changed = {name for name, content in before.program.files.items() if after[name] != content}
    assert changed == {"Title.mpy", "lines.bin"}


def test_the_same_source_gives_the_same_bytes_in_any_process(toy, monkeypatch):
    built = _screens(toy)
    code = f"""
    import sys
    sys.path[:] = {sys.path!r}
    from sim.build.program import build_program
    sources = {dict(reversed(built.sources.items()))!r}
    print(sorted(build_program(sources, ["game.launch", "game.power_up", "probe"]).files.items()))
    """
    for seed in "12":
        monkeypatch.setenv("PYTHONHASHSEED", seed)
        output = subprocess.check_output([sys.executable, "-P", "-c", dedent(code)], text=True)
        assert output.strip() == str(sorted(built.program.files.items()))


def test_chunks_share_their_short_names(toy):
    def screen(word):
        lists = "".join(f"{word}_{n} = [{n}]\nprint({word}_{n})\n" for n in range(100))
        return f"{lists}class {word}:\n    _{word} = 1\nprint({word}._{word})"

    words = ("first", "second", "third", "fourth")
    opening = "".join(f"    from game import {word}\n" for word in words)
    built = toy(launch=f"def launch():\n{opening}", **{word: screen(word) for word in words})
    assert len(built.printed()) == 404
    assert count_names(built.program) < 150


def test_only_what_the_game_uses_of_its_library_is_on_the_drive():
    compiled = b"".join(data for path, data in drive_files().items() if path.endswith(".mpy"))
    assert b"{}-" in compiled
    assert b"anchored_position" not in compiled and b"load_glyphs" not in compiled


def test_chunks_differ_by_more_than_their_capitals(toy):
    pages = {"top_bar": "print(1)", "topbar": "print(2)"}
    built = toy(launch="def launch():\n    from game import top_bar, topbar", **pages)
    assert built.printed() == ["1", "2"]
    assert len({path.lower() for path in built.program.text}) == 3


def _two_pages(toy, **more):
    opening = "".join(f"    from game.screens import {name}\n" for name in ("help", "options"))
    pages = {"screens__options": "print('options')", "screens__help": "print('help')"}
    return toy(launch=f"def launch():\n{opening}", **pages | more)


def test_chunks_that_are_listed_together_share_a_file(toy):
    built = _two_pages(toy)
    assert len(built.program.text) == 2
    assert built.printed() == ["help", "options"]


def test_chunks_that_would_import_each_other_once_joined_are_refused(toy):
    with pytest.raises(UserError, match="once joined, the chunks of .* import each other"):
        _two_pages(
            toy,
            screens__options="from game import between\n"
            "def later():\n    from game import between\nlater()",
            between="from game.screens import help\nprint('between')",
        )


@pytest.mark.parametrize(
    ("in_launch", "in_page", "copies"),
    [("0", "0", 2), ("len(builds.ENEMIES) - 2", "0", 0), ("0", "ENEMIES.index(ENEMIES[0])", 0)],
)
def test_a_listed_table_goes_to_its_users_if_that_changes_nothing(toy, in_launch, in_page, copies):
    uses = "from game.rules.builds import ENEMIES, LEVEL_BUILDS\n"
    built = toy(
        rules__builds="PLAYER = [70]\nENEMIES = ([71], [72])\nLEVEL_BUILDS = (PLAYER,) + ENEMIES",
        first=f"{uses}print(ENEMIES[1], {in_page})",
        second=f"{uses}print(LEVEL_BUILDS[0], LEVEL_BUILDS[1])",
        launch="from game.rules import builds\n"
        f"def launch():\n    from game import first, second\n"
        f"    print({in_launch})",
    )
    assert built.printed() == ["[72]", "0", "[70]", "[71]", "0"]
    assert built.text.count("[71]") == max(copies, 1)
    assert ("[71]" in built.program.text["game/launch.py"]) == (copies == 0)


def test_a_listed_maker_leaves_once_each_chunk_has_made_its_tables(toy):
    built = toy(
        rules__weapons="""
        class Shot:
            def __init__(self, pace):
                self.pace = pace * 77
        SHELL = Shot(1)
        """,
        page="from game.rules.weapons import Shot\nORB = Shot(2)\nprint(ORB.pace)",
        launch="""
        from game.rules import weapons
        def launch():
            from game import page
            print(weapons.SHELL.pace)
        """,
    )
    assert built.printed() == ["154", "77"]
    assert all("77" in text and "\ndel " in text for text in built.program.text.values())
