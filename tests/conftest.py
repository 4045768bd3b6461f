from contextlib import ExitStack

import pytest
from hypothesis import settings

# Importing `sim` also puts game/ and lib/ on the path.
from sim.machine import Machine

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
