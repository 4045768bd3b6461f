"""How often the memories are erased, and what sparing them may and may not cost."""

import pytest

from game.save.ring import RING_BYTES
from game.save.store import SAVE_FILE
from sim.machine.saves import record_in
from tests.save.kit import TAG, Flash, cuts, flash_of, loaded, power_on, record, store_of

MINUTE = 60 * 60
# A sector is rated for 100,000 erases, and must last a thousand hours of 750 saves each.
MAX_ERASES_PER_SAVE = 100_000 / (750 * 1000)
every_firmware = pytest.mark.parametrize("version", [(9, 2, 9), (10, 2, 1)])


@pytest.fixture
def at_menu(handheld):
    def start(**keywords):
        machine = handheld(drawing=False, **keywords)
        machine.run(2)
        machine.tap("A")
        machine.run(30)
        machine.hardware.nvm_writes = 0
        machine.drive.chip.erases.clear()
        return machine

    return start


def save(machine, value, size=1):
    machine.app.save({TAG: bytes([value]) * size})


def value_in(data):
    return record_in(data).sections.get(TAG, b"\0")[0]


def after_reset(handheld, machine):
    later = handheld(nvm=machine.nvm, files={SAVE_FILE: machine.drive.read(SAVE_FILE)})
    later.hardware.backup_ram[:] = machine.hardware.backup_ram
    later.run(2)
    return later


@every_firmware
def test_on_battery_even_the_largest_saves_spare_nvm_and_wear_the_file_evenly(at_menu, version):
    machine = at_menu(version=version)
    for value in range(210):
        save(machine, value, 3900)
    assert machine.hardware.nvm_writes == 0
    assert max(machine.drive.chip.erases.values()) <= 210 * MAX_ERASES_PER_SAVE
    assert loaded(flash_of(machine)) == 209


def test_a_cut_anywhere_in_the_ring_leaves_the_save_before():
    flash = Flash(record(1))
    for value in range(2, 25):
        assert {loaded(left) for left, _ in cuts(flash, [value])} == {value - 1, value}
        flash = flash_of(power_on(flash, [value]))


def test_a_power_up_brings_nvm_up_to_date_so_that_the_file_can_be_lost():
    played = flash_of(power_on(Flash(), [4, 5]))
    assert loaded(Flash(flash_of(power_on(played)).nvm)) == 5


def test_a_file_that_was_ahead_and_is_destroyed_is_reported_until_the_game_has_saved():
    flash = flash_of(power_on(Flash(record(3))))._replace(file=b"junk" * (RING_BYTES // 4))
    mended = flash_of(power_on(flash))
    assert loaded(mended) == 3 and store_of(mended).is_damaged
    assert not store_of(flash_of(power_on(mended, [4]))).is_damaged


def test_with_a_pc_nvm_is_erased_about_once_a_minute_and_the_last_save_follows(at_menu):
    machine = at_menu(pc_holds_drive=True)
    for value in range(1, 121):
        save(machine, value)
        machine.stall(5000)
        machine.run(1)
        assert value_in(machine.save) == value and value_in(machine.nvm) >= value - 12
    assert machine.hardware.nvm_writes <= 13
    machine.run(MINUTE)
    assert value_in(machine.nvm) == 120


@pytest.fixture
def waiting(at_menu):
    """Plugged in, with save 5 in the backup RAM alone."""
    machine = at_menu(pc_holds_drive=True)
    for value in range(1, 6):
        save(machine, value)
    assert value_in(machine.nvm) == 3
    return machine


def test_a_save_that_waits_outlasts_a_reset(handheld, waiting):
    later = after_reset(handheld, waiting)
    assert value_in(later.nvm) == 5 and later.app.screen.name == "title"


def test_a_save_that_waits_is_written_when_the_game_stops(waiting):
    waiting.save_before_stopping()
    assert value_in(waiting.nvm) == 5


def test_a_save_that_waits_never_stalls_a_round(waiting):
    waiting.tap("DOWN", "A")
    waiting.run(30)
    waiting.tap("A")
    assert waiting.app.screen.match
    waiting.stall(60_000)
    waiting.run(60)
    assert value_in(waiting.nvm) == 3


def test_a_reset_during_a_write_to_nvm_loses_nothing(handheld, at_menu):
    machine = at_menu(pc_holds_drive=True)
    machine.app.options.volume = 1
    machine.power.cut_after(1)
    machine.tap("A")
    assert machine.power.is_cut and b"RICO" not in machine.nvm
    later = after_reset(handheld, machine)
    assert later.app.options.volume == 1 and later.app.screen.name == "title"


@pytest.mark.parametrize("flash", [Flash(), Flash(record(3))], ids=["new", "used"])
def test_the_player_is_told_once_of_every_cut_that_goes_back_to_the_power_up(handheld, flash):
    before = loaded(flash)
    lost = {
        left for left, done in cuts(flash, [4, 5], held=True) if done and loaded(left) == before
    }
    assert lost
    for left in lost:
        machine = handheld(nvm=left.nvm, files={SAVE_FILE: left.file}, pc_holds_drive=True)
        machine.run(2)
        assert machine.app.screen.name == "damagedsave"
        machine.run(30)
        machine.tap("A")
        assert not store_of(flash_of(machine)).is_damaged


def test_clearing_nvm_restores_the_file_with_no_notice():
    store = store_of(Flash(bytes(4) + record(9)[4:], record(3)))
    assert store.sections[TAG][0] == 3 and not store.is_damaged


@pytest.mark.parametrize("version", [(10, 0, 0), (10, 2, 1)])
def test_on_10_a_pc_finds_the_drive_at_once_after_play_on_battery(at_menu, version):
    machine = at_menu(version=version)
    save(machine, 4)
    machine.hardware.plug_in()
    machine.run(15)
    drive = machine.drive
    assert not (drive.fails_next_probe or drive.writable or drive.open_for_writing)
    assert loaded(Flash(file=drive.read(SAVE_FILE))) == 4


def test_on_10_behind_a_pc_that_may_be_asleep_only_the_inside_of_the_file_changes(at_menu):
    machine = at_menu(pc_holds_drive=True)
    machine.hardware.unplug()
    save(machine, 4)
    assert not machine.load("handheld.memory").Memory().write_file("/levels/a.txt", [b"a"])
    assert {path for path, _ in machine.drive.chip.erases} == {SAVE_FILE}
    assert loaded(Flash(file=machine.drive.read(SAVE_FILE))) == 4
