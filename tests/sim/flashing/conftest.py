import os
from types import SimpleNamespace

import pytest

from sim.flashing import disk, edition, flasher
from sim.packing import drive
from tests.sim.flashing.kit import NEW


@pytest.fixture(autouse=True)
def no_waiting_for_the_disk(monkeypatch):
    """The cut tests make thousands of writes, and flushing each would take minutes."""
    monkeypatch.setattr(os, "fsync", lambda handle: None)


@pytest.fixture(autouse=True)
def waits(monkeypatch):
    """The seconds of each pause, which are noted and not spent."""
    seconds = []
    clock = SimpleNamespace(sleep=seconds.append)
    for module in (disk, edition):
        monkeypatch.setattr(module, "time", clock)
    return seconds


@pytest.fixture
def small_game(monkeypatch):
    """The commands take this for the build."""
    files = dict(NEW)
    for module in (drive, flasher):
        monkeypatch.setattr(module, "drive_files", lambda: dict(files))
    return files
