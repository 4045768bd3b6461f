import pytest

from sim.build.compiler import names_in
from sim.build.program import count_names
from sim.build.tables import name_hash


def _names(built):
    return {name.decode() for name in names_in(built.program.files["game/launch.mpy"])}


def test_only_the_programs_own_attributes_are_shortened(toy):
    built = toy(
        parts="""
        class Gun:
            def __init__(self):
                self.calibre = self.by_string = self.auto_refresh = self.pixel_shader = 2
            def splitlines(self):
                return self.calibre
        """,
        launch="""
        from game.parts import Gun
        def launch():
            gun = Gun()
            print(gun.splitlines(), "a\\nb".splitlines()[1], getattr(gun, "by_string"))
        """,
    )
    assert built.printed() == ["2", "b", "2"]
    assert "calibre" not in _names(built)
    assert {"auto_refresh", "pixel_shader"} <= _names(built)


@pytest.mark.parametrize("forwards", [False, True])
def test_a_keyword_is_shortened_unless_it_could_leave_the_program(toy, forwards):
    passing = "def named(**all):\n    return dict(**all)\nprint(*named(calibre=1))" * forwards
    built = toy(
        parts=f"def gun(reach, calibre=1, bore=2):\n    print(reach, calibre, bore)\n{passing}",
        launch="""
        from game import parts
        def launch():
            parts.gun(4, bore=6, calibre=5)
            parts.gun(calibre=8, reach=7)
            print(*dict(bore=9))
        """,
    )
    assert built.printed() == ["calibre"] * forwards + ["4", "5", "6", "7", "8", "2", "bore"]
    assert ("calibre" in _names(built)) == forwards


def test_an_attribute_of_an_outside_module_keeps_its_name(toy):
    built = toy(
        parts="class Curve:\n    def frexp(self):\n        return 7",
        launch="""
        import math
        from game.parts import Curve
        def launch():
            print(Curve().frexp(), math.frexp(8)[1])
        """,
    )
    assert built.printed() == ["7", "4"]


def test_outside_code_can_use_an_entrys_classes(toy):
    built = toy(launch="class Probe:\n    def depth_found(self):\n        return 3")
    assert built.printed("from game.launch import Probe; print(Probe().depth_found())") == ["3"]


def test_unrelated_classes_share_names_and_related_ones_do_not(toy):
    def kind(name, base=""):
        stored = "".join(f"        self.{name}_{n} = 'the early {name}{n}'\n" for n in range(15))
        declared = "".join(f"    {name}_late{n}: int\n" for n in range(5))
        return f"class {name}({base}):\n{declared}    def fill_{name}(self):\n{stored}"

    others = [f"Other{n}" for n in range(10)]
    parts = kind("Left") + kind("Right") + kind("Both", "Left, Right") + "".join(map(kind, others))
    steps = ["from game import parts", "both = parts.Both()"]
    steps += [f"parts.{name}().fill_{name}()" for name in others]
    family = ("Left", "Right", "Both")
    steps += [f"both.fill_{name}()" for name in family]
    steps += [f"both.{name}_late{n} = 'the later {name}{n}'" for name in family for n in range(5)]
    steps += [f"print(both.{name}_{n})" for name in family for n in range(15)]
    steps += [f"print(both.{name}_late{n})" for name in family for n in range(5)]
    built = toy(parts=parts, launch="def launch():\n    " + "\n    ".join(steps))
    assert len(set(" ".join(built.printed()).split("the ")[1:])) == 60
    assert count_names(built.program) < 130


def test_a_name_that_is_used_often_takes_one_byte_wherever_it_first_appears(toy):
    def size(uses):
        rare = "".join(f"rare{n} = print\n" for n in range(200))
        calls = "".join(f"    rare{n}()\n" for n in range(200)) + "    often.x\n" * uses
        built = toy(launch=f"{rare}def launch():\n{calls}often = print")
        return len(built.program.files["game/launch.mpy"])

    # Two look-ups of two bytes each, the result's disposal, and the line's number.
    assert size(120) - size(20) == 100 * 6


def test_each_global_of_a_large_chunk_has_a_slot_of_its_own(toy):
    values = "".join(f"_value{n} = [{n}]\n" for n in range(240))
    total = " + ".join(f"_value{n}" for n in range(240))
    built = toy(launch=f"{values}def launch():\n    print(sum({total}))")
    assert built.printed() == [str(sum(range(240)))]
    names = built.run_build("from game import launch; print(*launch.__dict__)").split()
    assert len({name_hash(name) for name in names}) == len(names) > 240


def test_a_global_takes_a_name_that_the_firmware_holds_anyway(toy):
    def count(uses):
        values = "".join(f"_value{n} = [{n}]\n" for n in range(240))
        total = " + ".join(f"_value{n}" for n in range(240))
        return count_names(toy(launch=f"{values}def launch(x):\n    print({total}{uses})").program)

    assert count("".join(f", x.kept{n}" for n in range(60))) < count("") + 30


def test_the_short_strings_of_a_later_chunk_are_not_names(toy):
    page = r"""
    WORDS = ("Start", "it's", 'a "b"', "\\", "né", "", b"Start", "Shared", "ten bytes!")
    class Row:
        volume = 4
    def show(table):
        print(*WORDS, table["Shared"], {"Go": 1}["G" + "o"], "{:02}!".format(3), f"<{len(WORDS)}>")
        print(getattr(Row, "volume"), "Start" in WORDS, "longer than ten bytes")
    """
    launch = 'def launch():\n    from game.page import show\n    show({"Shared": 7})'
    built = toy(page=page, launch=launch)
    assert built.printed()[-11:-4] == ["bytes!", "7", "1", "03!", "<9>", "4", "True"]
    compiled = built.program.files["Page.mpy"]
    assert not {b"Start", b"it's", b"Go", b"{:02}!", b"ten bytes!"} & names_in(compiled)
    assert b"Shared" in names_in(compiled)
