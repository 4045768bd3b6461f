"""MicroPython has 31-bit integers and a compiler of its own, and must still play the same game."""

from dataclasses import replace
from pathlib import Path

import pytest

from sim.bench.frames import run_logic, run_picture
from sim.bench.guest import directors
from sim.bench.scenes import SCENES
from sim.bench.wasm import Failure, run_micropython
from sim.paths import board_files

WITNESS = {
    "original.py": Path(directors.__file__).read_bytes(),
    "directors.py": Path(__file__).with_name("witness.py").read_bytes(),
}


def compile_all(sources):
    code = f"for name in {list(sources)}: compile(open(name).read(), name, 'exec'); print(name)"
    return run_micropython(code, sources).split()


def test_every_module_that_goes_on_the_board_compiles():
    files = board_files()
    sources = {f"/{name}": files[name].read_bytes() for name in files if name.endswith(".py")}
    assert compile_all(sources) == list(sources)


def test_syntax_that_only_cpython_has_does_not_compile():
    with pytest.raises(Failure, match="(?s)new.py.*SyntaxError"):
        compile_all({"/new.py": b"match 1:\n    case 1: pass"})


@pytest.mark.parametrize(("name", "frames"), [("weapons", 12_000), ("campaign", 1800)])
def test_a_long_seeded_match_goes_as_it_does_on_cpython(name, frames):
    scene = replace(SCENES[name], frames=frames + 1, files=WITNESS)
    states = run_picture(scene, drawing=False).printed
    assert len(set(states)) == frames // 120
    assert run_logic(scene).printed == states
