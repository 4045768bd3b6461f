"""Repeats every change on a FAT12 image like the PyBadge's, through mtools: no mount needed."""

import shutil
import subprocess

import pytest

from sim.board_model.image_disk import ImageDisk
from sim.errors import UserError
from sim.flashing import host
from sim.flashing.disk import join
from sim.flashing.installer import install, remove
from sim.flashing.plan import plan_install
from sim.flashing.space import bytes_needed
from tests.sim.flashing.kit import IN_THE_WAY, NEW, OLD, UNTOUCHED, contents, fill

pytestmark = pytest.mark.needs("mcopy", "mkfs.vfat", "fsck.vfat")


def run(*words):
    return subprocess.run(words, check=True, capture_output=True, text=True).stdout


class FatDisk(ImageDisk):
    def __init__(self, root):
        super().__init__(root, root.with_suffix(".img"), 1024)
        run("mkfs.vfat", "-C", "-F12", "-s2", "-f1", "-n", "CIRCUITPY", self.image, "2048")
        self.mtools("mcopy", "-s", *root.iterdir(), "::")

    def checked_contents(self):
        run("fsck.vfat", "-n", self.image)
        copy = fill(self.root.with_name("copy"), {})
        self.mtools("mcopy", "-s", "::*", copy)
        files = contents(copy)
        shutil.rmtree(copy)
        return files


def test_install_upgrade_and_remove(tmp_path):
    disk = FatDisk(fill(tmp_path / "drive", UNTOUCHED | IN_THE_WAY))
    free = disk.free_bytes()
    for version in (OLD, NEW):
        install(disk, version)
        assert version.items() <= disk.checked_contents().items()
        assert disk.checked_contents() == contents(disk.root)
    remove(disk, NEW)
    assert disk.checked_contents() == UNTOUCHED | IN_THE_WAY
    assert disk.free_bytes() == free


class MacDisk(FatDisk):
    """macOS keeps each new file's and folder's extended attributes in a `._` file."""

    def sidecar(self, path):
        folder, _, name = path.rpartition("/")
        return join(folder, f"._{name}")

    def store(self, path, data):
        super().store(path, data)
        super().store(self.sidecar(path), bytes(4096))

    def make_folder(self, path):
        super().make_folder(path)
        super().store(self.sidecar(path), bytes(4096))

    def rename(self, source, target):
        super().rename(source, target)
        if (self.root / self.sidecar(source)).exists():
            super().rename(self.sidecar(source), self.sidecar(target))


@pytest.mark.parametrize(("kind", "sidecar_bytes"), [(FatDisk, 0), (MacDisk, 4096)])
def test_game_fits_in_the_space_that_it_asks_for(tmp_path, monkeypatch, kind, sidecar_bytes):
    monkeypatch.setattr(host, "sidecar_bytes", lambda: sidecar_bytes)
    files = OLD | {f"ricochet/mission_number_{n}.txt": bytes(1025) for n in range(12)}
    disk = kind(fill(tmp_path / "drive", UNTOUCHED | IN_THE_WAY))
    spare = disk.free_bytes() - bytes_needed(disk, plan_install(disk, files))
    FatDisk.store(disk, "music.wav", bytes(spare + 1))
    with pytest.raises(UserError, match="Move 1 KB"):
        install(disk, files)
    FatDisk.store(disk, "music.wav", bytes(spare))
    install(disk, files)
    assert files.items() <= disk.checked_contents().items()
