"""The parts of the check of power cuts that need no firmware."""

import pytest

from game.save.ring import new_ring
from game.save.store import SAVE_FILE
from sim.board_model.drive_image import write_image
from sim.board_model.power_cuts import judge, session_of
from sim.board_model.run import Flash
from sim.board_model.used_drives import HANDHELDS
from tests.save.kit import record

pytestmark = pytest.mark.needs("mcopy", "mkfs.fat")
SECTOR_BYTES = 4096
LEVEL = b"the owner's level"


@pytest.fixture
def flash_with(tmp_path):
    def make(sequence):
        image = tmp_path / f"{sequence}.img"
        files = {"levels/mine.txt": LEVEL, SAVE_FILE[1:]: b"".join(new_ring([record(sequence)]))}
        write_image(files, image)
        return Flash(image.read_bytes(), record(1))

    return make


def erased(flash, held):
    start = flash.drive.index(held) // SECTOR_BYTES * SECTOR_BYTES
    drive = flash.drive[:start] + b"\xff" * SECTOR_BYTES + flash.drive[start + SECTOR_BYTES :]
    return flash._replace(drive=drive)


def test_it_finds_a_lost_neighbour_fat_or_save_and_nothing_else(flash_with):
    start, later, end = map(flash_with, (2, 3, 30))
    cuts = [later, *(erased(later, held) for held in (LEVEL, b"CIRCUITPY", record(3))), end]
    harms = judge("", start, cuts, end).harms
    assert [harm[:12] for harm in harms] == ["cut 2 harmed", "cut 3 harmed", "cut 4 went b"]
    assert "levels/mine.txt" in harms[0] and "only 1 saves" in judge("", start, [], later).harms[0]


@pytest.mark.parametrize("handheld", HANDHELDS[:2], ids=lambda handheld: handheld.name)
def test_the_session_can_be_played(handheld):
    screens = [visit.screen for visit in session_of(handheld).recording.visits]
    assert "editor" in screens and screens.count("options") == 20
