from contextlib import ExitStack

import pytest
from hypothesis import settings

# Importing `sim` also puts game/ and lib/ on the path.
from sim.machine import Machine
from sim.machine.scenario import Scenario
from tests.running import (  # noqa: F401
    pytest_runtest_makereport,
    pytest_runtest_setup,
    pytest_terminal_summary,
    pytest_xdist_auto_num_workers,
)

# The same examples on every run, so that a failure can be repeated.
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def data_folder(tmp_path_factory, monkeypatch):
    """Keeps every test away from the real save of whoever runs it."""
    folder = tmp_path_factory.mktemp("data")
    monkeypatch.setenv("RICOCHET_DATA", str(folder))
    return folder


@pytest.fixture
def handheld():
    """Makes Machines, and switches them off when the test ends."""
    with ExitStack() as machines:
        yield lambda *arguments, **keywords: machines.enter_context(Machine(*arguments, **keywords))


@pytest.fixture
def switched_on(handheld):
    """Makes a Machine with a fixed seed, and taps some buttons. `start` skips the menus."""

    def switch_on(*presses, seed=5, start="", tanks="", **keywords):
        settings = Scenario(seed=seed, start=start, tanks=tanks).settings
        machine = handheld(settings=settings, **keywords)
        machine.run(2)
        machine.tap(*presses)
        return machine

    return switch_on


@pytest.fixture
def open_field(switched_on):
    """Starts a level that is open but for the marks given, as {(column, row): mark}."""

    def start(marks, header="", **keywords):
        rows = [["."] * 20 for _ in range(14)]
        for (column, row), mark in marks.items():
            rows[row][column] = mark
        text = header + "\n".join("".join(row) for row in rows)
        return switched_on(start="/levels/a.txt", files={"/levels/a.txt": text}, **keywords)

    return start
