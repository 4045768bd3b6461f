from textwrap import dedent

import pytest

from sim.paths import library_files


@pytest.fixture
def program(handheld):
    """Makes a Machine whose code.py is this text, with the text library but not the game."""
    library = {f"lib/{path}": source for path, source in library_files().items()}

    def make(code, files=(), **keywords):
        files = {"code.py": dedent(code), **library, **dict(files)}
        return handheld(files=files, with_game=False, **keywords)

    return make


@pytest.fixture
def printed(program):
    """Runs a program that ends without sleeping, and gives the words that it printed."""

    def run(code, **keywords):
        machine = program(code, **keywords)
        machine.run()
        return machine.console.split()

    return run
