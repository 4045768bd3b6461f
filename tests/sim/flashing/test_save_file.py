"""`flash` makes the save's file, so that the handheld need not."""

from pathlib import Path

import pytest

from game.save.ring import RING_BYTES
from sim.flashing.disk import Disk
from sim.flashing.installer import install, remove
from sim.machine.saves import newest_in_file, record_in
from tests.sim.flashing.kit import BLANK_SAVE, NEW, OLD, SAVE, FilmedDisk, contents, fill, tree

EARLIER = sorted(Path(__file__).parents[2].glob("save/*.sav"))


def saved(data):
    return vars(record_in(newest_in_file(data)))


def test_a_new_drive_gets_a_blank_file_and_no_filler(tmp_path):
    install(Disk(tmp_path), NEW)
    assert BLANK_SAVE.items() <= contents(tmp_path).items()
    assert not any(path.endswith(".tmp") for path in tree(tmp_path))


@pytest.mark.parametrize("earlier", EARLIER, ids=lambda path: path.name)
@pytest.mark.parametrize("command", [install, remove])
def test_an_earlier_file_keeps_its_save_wherever_the_cable_is_pulled(tmp_path, earlier, command):
    root = fill(tmp_path / "drive", {})
    install(Disk(root), OLD)
    disk = FilmedDisk(fill(root, {SAVE: earlier.read_bytes()}))
    install(disk, OLD)
    assert len(disk.read(SAVE)) == RING_BYTES and len(disk.cuts) > 6
    for cut in disk.cuts:
        command(Disk(cut), OLD)
        assert saved(contents(cut)[SAVE]) == saved(earlier.read_bytes())
        assert not any(path.endswith(".tmp") for path in tree(cut))


@pytest.mark.parametrize("path", ["saves", f"{SAVE}/mine"])
def test_what_the_owner_has_in_its_place_stays(tmp_path, path):
    install(Disk(fill(tmp_path, {"boot_out.txt": b"", path: b"mine"})), NEW)
    assert contents(tmp_path)[path] == b"mine"
