import subprocess
import sys
from textwrap import dedent

import pytest

from sim.bench.wasm import run_micropython
from sim.compiler.driver import compile_program

START = "from game.launch import launch; launch()"


class Toy:
    """A small program. `launch` is game/launch.py, and `a__b` is game/a/b.py."""

    def __init__(self, folder, modules, files, entries, extensions):
        self.folder = folder
        texts = {f"game/{name.replace('__', '/')}.py": text for name, text in modules.items()}
        self.sources = {path: dedent(text).encode() for path, text in {**texts, **files}.items()}
        self.program = compile_program(
            self.sources,
            ["game.launch", *entries],
            extensions,
            ["micropython", "nowhere"],
            "/ricochet",
        )
        # Each chunk's Python, by its label.
        self.chunks = {
            label: self.program.text[path] for path, label in self.program.labels.items()
        }
        self.text = "".join(self.chunks.values())

    def run_build(self, code=START):
        """What the compiled files print on MicroPython, which wants its own first byte."""
        drive = {
            f"ricochet/{path}": b"M" + content[1:] if path.endswith(".mpy") else content
            for path, content in self.program.files.items()
        }
        return run_micropython(f"sys.path.insert(0, '/ricochet')\n{dedent(code)}", drive)

    def run_source(self, code=START):
        stand_in = {"micropython.py": b"def const(value): return value"}
        for path, content in {**self.sources, **stand_in}.items():
            file = self.folder / path.removeprefix("lib/")
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(content)
        command = [sys.executable, "-BES", "-X", "utf8", "-c", dedent(code)]
        return subprocess.check_output(command, cwd=self.folder, encoding="utf-8")

    def printed(self, code=START):
        """The words printed, which must be the same from the source and from the build."""
        output = self.run_build(code)
        assert output == self.run_source(code)
        return output.split()


@pytest.fixture
def toy(tmp_path):
    return lambda files=(), entries=(), extensions=(), **modules: Toy(
        tmp_path, modules, dict(files), entries, extensions
    )
