"""Pulls the cable at every step, then looks at the drive and runs a command again."""

import pytest

from sim.flashing.disk import Disk
from sim.flashing.drives import find_drive
from sim.flashing.installer import install, remove
from sim.packing.layout import ENTRY_POINTS
from tests.sim.flashing.kit import (
    BLANK_SAVE,
    EDITION,
    IN_THE_WAY,
    LAUNCH,
    NEW,
    OLD,
    TWEAKED,
    UNTOUCHED,
    FilmedDisk,
    backed_up,
    contents,
    fill,
    outside_backups,
)

EDITS = {LAUNCH: b"my edit", "ricochet/game/stale/gone.mpy": b"my stale edit"}
EDITS_BACKED_UP = sorted(("edited", *item) for item in EDITS.items())
OWN_BACKED_UP = sorted(("own", *item) for item in IN_THE_WAY.items())


def check_interrupted(root, owners):
    """Nothing of the owner's is lost, and what would start is a whole game or no game."""
    now = contents(root)
    assert set(owners.values()) <= set(now.values())
    can_start = any(now.get(path, b"").startswith(b"from game.") for path in ENTRY_POINTS)
    if can_start and not now[EDITION].startswith(b"-"):
        game = {path: now[path] for path in now if path.startswith("ricochet/") or path in OLD}
        versions = (OLD, OLD | EDITS, NEW, TWEAKED)
        assert game | {EDITION: b""} in [version | {EDITION: b""} for version in versions]
        assert "code.txt" not in now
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
        assert outside_backups(root) == NEW | BLANK_SAVE
        assert not backed_up(root)


@pytest.mark.parametrize("next_version", [OLD, TWEAKED], ids=["undone", "same"])
def test_cut_update_that_leaves_the_entry_points_in_place(tmp_path, next_version):
    install(Disk(fill(tmp_path / "drive", UNTOUCHED)), OLD)
    disk = FilmedDisk(tmp_path / "drive")
    install(disk, TWEAKED)
    assert len(disk.cuts) > 10
    for root in disk.cuts:
        check_interrupted(root, UNTOUCHED | {path: OLD[path] for path in ENTRY_POINTS})
        install(Disk(root), next_version)
        assert outside_backups(root) == UNTOUCHED | next_version
        assert not backed_up(root)
