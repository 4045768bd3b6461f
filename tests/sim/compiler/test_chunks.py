import subprocess
import sys
from textwrap import dedent

from sim.compiler.back.firmware_names import BUILT_IN_NAMES
from sim.compiler.back.mpy import names_in
from sim.packing.drive import drive_files


def _speaker(word, imports=""):
    return f"{imports}\nprint('{word}')\nstate = []\ndef show():\n    print('{word}!')\n"


def _screens(toy):
    return toy(
        entries=["game.power_up"],
        extensions=["probe"],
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
    lazy = ["game.menu", "game.screens.options", "game.screens.title"]
    others = ["game.keys", "game.launch", "game.launch (resident)", "game.power_up", "probe"]
    assert set(_screens(toy).chunks) == {*lazy, *others}


def test_a_second_entry_runs_without_the_first(toy):
    code = "from game.power_up import run, SECONDS; run(); print(SECONDS)"
    assert _screens(toy).printed(code) == ["keys", "keys!", "3"]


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


def test_the_same_source_gives_the_same_bytes_in_any_process(toy, monkeypatch):
    built = _screens(toy)
    code = f"""
    import sys
    sys.path[:] = {sys.path!r}
    from sim.compiler.driver import compile_program
    sources = {dict(reversed(built.sources.items()))!r}
    entries = ["game.launch", "game.power_up"]
    print(sorted(compile_program(sources, entries, ["probe"], (), "/ricochet").files.items()))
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
    compiled = [data for path, data in built.program.files.items() if path.endswith(".mpy")]
    assert (
        len(set().union(*map(names_in, compiled)) - {name.encode() for name in BUILT_IN_NAMES})
        < 110
    )


def test_only_what_the_game_uses_of_its_library_is_on_the_drive():
    compiled = b"".join(data for path, data in drive_files().items() if path.endswith(".mpy"))
    assert b"{}-" in compiled
    assert b"anchored_position" not in compiled and b"load_glyphs" not in compiled
