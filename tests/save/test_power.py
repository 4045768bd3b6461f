"""On its own power, the game erases no sector that holds anything but the save."""

import pytest

from game.save import sections
from game.save.level_results import MAX_RESULTS_BYTES
from game.save.ring import RING_BYTES
from game.save.store import SAVE_FILE
from sim.machine import Crash
from sim.machine.saves import newest_in_file, record_in
from tests.save.kit import (
    FORMAT_2,
    RING_OF_2_2_0,
    TAG,
    Flash,
    flash_of,
    flipped,
    loaded,
    packed,
    power_on,
    prepare,
    record,
    ring,
)
from tests.screens.level_kit import choose, from_menu, open_list, put, saved_slot, says

every_firmware = pytest.mark.parametrize("version", [(9, 2, 9), (10, 0, 0), (10, 2, 1)])


def erased_besides_the_save(machine):
    return {path for path, _ in machine.drive.chip.erases} - {SAVE_FILE}


@pytest.fixture(scope="module")
def used():
    return flash_of(power_on(Flash(record(3))))


@every_firmware
@pytest.mark.parametrize(
    "flash",
    [
        Flash(b"", ring()),
        Flash(record(3), ring(record(2))),
        Flash(record(2), ring(record(3))),
        Flash(b"", ring(record(3))),
        Flash(flipped(record(3)), ring(record(2))),
        Flash(record(3), ring(flipped(record(3)))),
    ],
    ids=["flashed", "nvm ahead", "file ahead", "nvm cut", "nvm damaged", "file damaged"],
)
def test_power_up_and_a_whole_round_of_the_ring(flash, version):
    with prepare(flash, range(4, 30), version=version) as machine:
        # The game never ends, as this code.py would.
        machine.drive.files["/code.py"] += b"import time; time.sleep(0)"
        machine.run()
        assert not erased_besides_the_save(machine)
        assert loaded(Flash(file=flash_of(machine).file)) == 29


def test_power_up_brings_the_file_up_to_date_without_closing_it():
    machine = power_on(Flash(record(3), ring(record(2))))
    assert loaded(Flash(file=flash_of(machine).file)) == 3 and not erased_besides_the_save(machine)


def test_the_editor_a_fault_and_the_next_power_up(handheld):
    machine = open_list(handheld(files={SAVE_FILE: ring(), "levels/mine.txt": "mine"}))
    choose(machine, "New level")
    put(machine, ("P", 2, 2))
    from_menu(machine, "Save and quit")
    machine.app.screen.tick = None
    with pytest.raises(Crash):
        machine.run(2)
    machine.run(90)
    machine.tap("A")
    machine.run(2)
    assert machine.app.screen.tick and saved_slot(machine)
    assert not erased_besides_the_save(machine)


@pytest.mark.parametrize("holes", [0, 3])
@pytest.mark.parametrize("old", [None, FORMAT_2, RING_OF_2_2_0], ids=["none", "2.1.0", "2.2.0"])
def test_after_the_zip_the_file_is_made_once_in_one_piece_with_the_whole_save(old, holes):
    with prepare(Flash(FORMAT_2, old)) as machine:
        machine.drive.holes = holes
        machine.run()
    flash = flash_of(machine)
    assert machine.drive.listdir("/saves") == ["ricochet.sav"] and not machine.drive.chip.in_pieces
    wanted = record_in(newest_in_file(old or FORMAT_2)).sections
    assert record_in(newest_in_file(flash.file)).sections == record_in(flash.nvm).sections == wanted
    assert len(flash.file) == RING_BYTES and power_on(flash).power.steps == 0


def test_the_fixture_of_2_2_0_has_its_latest_record_in_its_last_position():
    assert record_in(newest_in_file(RING_OF_2_2_0)).sequence == 88
    assert newest_in_file(RING_OF_2_2_0) == RING_OF_2_2_0[-4096:]


def told(machine):
    """Starts the game, and says whether it has something to tell first."""
    machine.run(30)
    return machine.app.screen.name == "damagedsave"


def reset_on_pc(machine):
    machine.hardware.plug_in()
    machine.run(15)
    machine.press_reset()


def test_a_file_in_pieces_is_left_alone_until_a_reset_on_a_pc(handheld, used):
    machine = handheld(nvm=used.nvm, files={SAVE_FILE: used.file})
    machine.drive.chip.in_pieces.add(SAVE_FILE)
    assert told(machine) and says(machine, "reset")
    machine.tap("A")
    machine.app.save({TAG: b"\4"})
    assert not machine.drive.chip.erases and loaded(Flash(machine.nvm)) == 4
    reset_on_pc(machine)
    assert not told(machine) and not machine.drive.chip.in_pieces
    assert loaded(Flash(file=flash_of(machine).file)) == 4


@pytest.mark.parametrize("file", [None, ring()], ids=["deleted", "flashed anew"])
def test_the_game_says_when_the_file_is_gone(handheld, used, file):
    machine = handheld(nvm=used.nvm, files={SAVE_FILE: file})
    assert told(machine) and says(machine, "gone") and not erased_besides_the_save(machine)
    machine.tap("A")
    reset_on_pc(machine)
    if told(machine):
        machine.tap("A")
        reset_on_pc(machine)
    assert not told(machine) and loaded(Flash(file=flash_of(machine).file)) == 3


def test_starting_afresh_is_no_loss_to_tell_of(handheld, used):
    assert not told(handheld(nvm=bytes(4) + used.nvm[4:]))


def test_a_drive_with_no_room_is_not_touched_and_the_game_says_so(handheld):
    machine = handheld(nvm=record(3), files={SAVE_FILE: record(2)})
    machine.drive.fill_up()
    assert told(machine) and says(machine, "96 KB") and not machine.drive.chip.erases


def test_a_drive_that_is_all_holes_is_tried_only_once():
    with prepare(Flash(record(3))) as machine:
        machine.drive.holes = 100
        machine.run()
        assert machine.drive.listdir("/saves") == ["ricochet.sav"]
        machine.drive.chip.erases.clear()
        machine.press_reset()
        machine.run()
        assert not machine.drive.chip.erases


def test_when_every_section_is_full_the_oldest_results_give_way():
    results = bytes(place // 5 % 251 for place in range(MAX_RESULTS_BYTES))
    full = packed({sections.LEVEL_RESULTS: results, 99: bytes(1300)})
    kept = record_in(power_on(Flash(full), [4]).save).sections
    assert kept[sections.LEVEL_RESULTS] == results[30:] and len(kept) == 3
