"""Pulls the cable at every step, then looks at the drive and runs a command again."""

import shutil

import pytest

from sim.flashing.disk import Disk
from sim.flashing.drives import find_drive
from sim.flashing.installer import install, remove
from sim.flashing.payload import ENTRY_POINTS
from tests.sim.flashing.kit import (
    IN_THE_WAY,
    NEW,
    OLD,
    UNTOUCHED,
    backed_up,
    contents,
    fill,
    outside_backups,
)

EDITS = {"game/launch.py": b"my edit", "game/stale/gone.py": b"my stale edit"}
EDITS_BACKED_UP = sorted(("edited", *item) for item in EDITS.items())
OWN_BACKED_UP = sorted(("own", *item) for item in IN_THE_WAY.items())


class FilmedDisk(Disk):
    """Keeps a copy of the drive after each change, and part way through those that can tear."""

    def __init__(self, root):
        super().__init__(root)
        self.cuts = []

    def cut(self):
        copy = self.root.with_name(f"cut{len(self.cuts)}")
        self.cuts.append(shutil.copytree(self.root, copy))

    def store(self, path, data):
        for torn in (data[: len(data) // 2], b"\xff" * len(data), data):
            super().store(path, torn)
            self.cut()

    def rename(self, source, target):
        # On FAT, a rename over a file is a deletion and then a rename.
        if (self.root / target).exists():
            self.delete(target)
        super().rename(source, target)
        self.cut()

    def delete(self, path):
        super().delete(path)
        self.cut()

    def make_folder(self, path):
        super().make_folder(path)
        self.cut()

    def remove_folder(self, path):
        super().remove_folder(path)
        self.cut()


def check_interrupted(root, owners):
    """Nothing of the owner's is lost, and what would start is a whole game or no game."""
    now = contents(root)
    assert set(owners.values()) <= set(now.values())
    if any(now.get(path, b"").startswith(b"from game.") for path in ENTRY_POINTS):
        game = {path: now[path] for path in now if path.startswith(("game/", "lib/"))}
        game.pop("lib/neopixel.mpy", None)
        assert game in [
            {path: data for path, data in version.items() if path not in ENTRY_POINTS}
            for version in (OLD, OLD | EDITS, NEW)
        ]
        assert not {"code.txt", "handheld/pins.py"} & now.keys()
    assert find_drive(root) == root


def cuts_of(tmp_path, command, installed):
    root = fill(tmp_path / "drive", UNTOUCHED | IN_THE_WAY)
    if installed:
        install(Disk(root), OLD)
        fill(root, EDITS)
    disk = FilmedDisk(root)
    command(disk, NEW)
    assert len(disk.cuts) > 20
    return disk.cuts


@pytest.mark.parametrize("installed", [False, True], ids=["install", "upgrade"])
def test_cut_flash_is_mended_by_flashing(tmp_path, installed):
    for root in cuts_of(tmp_path, install, installed):
        check_interrupted(root, UNTOUCHED | IN_THE_WAY | (EDITS if installed else {}))
        install(Disk(root), NEW)
        assert outside_backups(root) == UNTOUCHED | NEW
        assert backed_up(root) == (EDITS_BACKED_UP if installed else []) + OWN_BACKED_UP
        assert not install(Disk(root), NEW).changes_anything


@pytest.mark.parametrize(
    ("command", "installed"),
    [(install, False), (install, True), (remove, True)],
    ids=["install", "upgrade", "remove"],
)
def test_removal_after_a_cut_puts_everything_back(tmp_path, command, installed):
    for root in cuts_of(tmp_path, command, installed):
        check_interrupted(root, UNTOUCHED | IN_THE_WAY | (EDITS if installed else {}))
        remove(Disk(root), NEW)
        assert outside_backups(root) == UNTOUCHED | IN_THE_WAY
        assert backed_up(root) == (EDITS_BACKED_UP if installed else [])
        assert not (root / "ricochet-files.txt").exists()


def test_cut_removal_is_undone_by_flashing(tmp_path):
    for root in cuts_of(tmp_path, remove, installed=True):
        install(Disk(root), NEW)
        assert outside_backups(root) == UNTOUCHED | NEW
        assert backed_up(root) == EDITS_BACKED_UP + OWN_BACKED_UP


def test_cut_in_a_plain_folder_is_mended_by_another_version(tmp_path):
    disk = FilmedDisk(fill(tmp_path / "drive", {}))
    install(disk, OLD)
    for root in disk.cuts:
        check_interrupted(root, {})
        install(Disk(root), NEW)
        assert outside_backups(root) == NEW
        assert not backed_up(root)
