"""A drive with 1.0.0 or 1.1.0, which put their source in game/ and lib/ and listed it."""

import pytest

from sim.flashing import manifest
from sim.flashing.disk import Disk
from sim.flashing.installer import install, remove
from tests.sim.flashing.kit import NEW, UNTOUCHED, contents, fill, outside_backups

ENTRY_POINTS = {"boot.py": b"old boot", "code.py": b"old code"}
SOURCE = {
    "game/app.py": b"app",
    "lib/handheld/pins.py": b"pins",
    "lib/adafruit_display_text/label.py": b"a library that the owner may use too",
}
LISTING = {manifest.NAME: manifest.render(ENTRY_POINTS | SOURCE)}
OWN_PROGRAM = {"ricochet-backup/own-1/code.py": b"mine"}


@pytest.fixture
def drive(tmp_path):
    return fill(tmp_path, UNTOUCHED | ENTRY_POINTS | SOURCE | LISTING | OWN_PROGRAM)


def test_flashing_replaces_the_entry_points_and_leaves_all_else(drive):
    assert not install(Disk(drive), NEW).backed_up
    assert outside_backups(drive) == UNTOUCHED | SOURCE | NEW


@pytest.mark.parametrize("is_flashed_first", [False, True])
def test_removal_brings_back_the_program_that_they_displaced(drive, is_flashed_first):
    if is_flashed_first:
        install(Disk(drive), NEW)
    remove(Disk(drive), NEW)
    assert contents(drive) == UNTOUCHED | SOURCE | {"code.py": b"mine"}
