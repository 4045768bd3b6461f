import errno

import pytest

from game.save.ring import RING_BYTES
from game.save.store import SAVE_FILE
from sim.machine import Crash
from sim.machine.open_files import WrittenFile
from tests.save.kit import (
    FILES,
    FORMAT_1,
    TAG,
    Flash,
    cuts,
    flash_of,
    flipped,
    loaded,
    newer,
    power_on,
    prepare,
    record,
    ring,
    store_of,
)

STARTS = {
    "from the zip": (Flash(), 0),
    "flashed": (Flash(b"", ring()), 0),
    "both whole": (Flash(record(3), ring(record(3))), 3),
    "no file": (Flash(record(3)), 3),
    "old file": (Flash(record(3), ring(record(2))), 3),
    "short file": (Flash(record(2), record(3)), 3),
    "torn file": (Flash(record(3), ring(record(3)[:512])), 3),
    "erased nvm": (Flash(b"\xff" * 8192, ring(record(3))), 3),
    "old nvm": (Flash(record(2), ring(record(3))), 3),
    "last sequence": (Flash(record(3, 0xFFFFFFFF), ring(record(2, 0xFFFFFFFE))), 3),
}
starts = pytest.mark.parametrize(("flash", "first"), STARTS.values(), ids=STARTS)


@starts
def test_on_battery_a_cut_loses_at_most_the_save_under_way(flash, first):
    results = [(loaded(left), done) for left, done in cuts(flash, [4, 5])]
    assert {done for _, done in results} >= {0, 1}
    assert all(value in (first, 4, 5)[done : done + 2] for value, done in results)
    assert loaded(flash_of(power_on(flash, [4, 5]))) == 5


@starts
def test_while_a_pc_holds_the_drive_a_cut_leaves_at_worst_the_save_at_power_up(flash, first):
    assert {loaded(left) for left, _ in cuts(flash, [4, 5], held=True)} == {first, 4, 5}
    assert loaded(flash_of(power_on(flash, [4, 5], held=True))) == 5


@pytest.mark.parametrize("held", [False, True])
def test_any_run_of_cuts_never_goes_back(held):
    """Cuts every write from every state that cuts can leave, boot.py's repairs included."""
    seen = {Flash(record(2))}
    waiting = list(seen)
    while waiting:
        flash = waiting.pop()
        before = loaded(flash)
        for left, _ in cuts(flash, [before + 1] if before < 4 else [], held=held):
            if left not in seen:
                assert loaded(left) in (before, before + 1)
                seen.add(left)
                waiting.append(left)
    assert len(seen) > 10


def test_after_an_eject_the_file_catches_up_before_nvm_is_erased():
    flash = Flash(record(3), ring(record(2)))
    left = cuts(flash, [4], files={"boot.py": None})
    assert {loaded(flash) for flash, _ in left} == {3, 4}


@pytest.mark.parametrize(("room", "writes"), [(1000, 1), (700, 2), (0, 6)])
def test_nvm_is_written_in_as_few_parts_as_the_heap_has_room_for(room, writes):
    source = FILES["lib/handheld/memory.py"].decode()
    starved = source.replace('b"".join(', "join(")
    assert starved != source
    starved += f"""
def join(parts):
    if sum(map(len, parts)) > {room}:
        raise MemoryError
    return b"".join(parts)
"""
    files = {"lib/handheld/memory.py": starved}
    flash = flash_of(power_on(Flash(record(3))))
    machine = power_on(flash, [4], files=files, held=True)
    assert machine.nvm.startswith(record(4)) and machine.hardware.nvm_writes == writes
    lefts = {left for left, _ in cuts(flash, [4], files=files, held=True)}
    assert {loaded(left) for left in lefts} == {3, 4}


@pytest.mark.parametrize("junk", [b"\0" * 8192, b"\xff" * 8192, b"RICO" * 2048, record(3)[:800]])
def test_junk_starts_a_fresh_game_that_can_be_saved(junk):
    assert loaded(Flash(junk, junk)) == 0
    assert loaded(flash_of(power_on(Flash(junk, junk), [4]))._replace(nvm=b"")) == 4


def test_nothing_is_written_when_nothing_changed():
    flash = flash_of(power_on(Flash(record(3))))
    assert power_on(flash, [3]).power.steps == 0


def test_only_the_first_power_up_creates_the_file():
    first = power_on(Flash())
    assert len(first.drive.read(SAVE_FILE)) == RING_BYTES and not store_of(flash_of(first)).sections
    assert power_on(flash_of(first)).power.steps == 0


NEWER = {
    "both": Flash(newer(), newer()),
    "nvm": Flash(newer(length=0), record(2)),
    "file": Flash(b"", newer()),
    "file with a lower sequence": Flash(record(9), newer()),
}
newer_saves = pytest.mark.parametrize("flash", NEWER.values(), ids=NEWER)


@newer_saves
def test_a_newer_save_is_not_overwritten_unasked(flash):
    assert loaded(flash) == "newer"
    assert power_on(flash, [4]).power.steps == 0


@newer_saves
@pytest.mark.parametrize("held", [False, True])
def test_a_newer_save_stays_erased(flash, held):
    erased = flash_of(power_on(flash, [4], erase=True, held=held))
    assert loaded(erased) == 4
    assert loaded(flash_of(power_on(erased))._replace(nvm=b"")) == 4


@pytest.mark.parametrize(
    "files",
    [{}, {"saves": "a file"}, {SAVE_FILE + "/": ""}],
    ids=["sound", "file for the folder", "folder for the file"],
)
def test_boot_hands_the_drive_back_whatever_is_on_it(files):
    machine = power_on(Flash(record(3)), [4], files=files)
    assert not machine.drive.writable
    assert loaded(flash_of(machine)) == 4


@pytest.mark.parametrize("broken", ["game/save/record.py", "lib/handheld/memory.py"])
def test_boot_leaves_the_drive_alone_if_the_game_is_damaged(broken):
    with prepare(Flash(record(3)), files={broken: "def", "code.py": "print('on')"}) as machine:
        with pytest.raises(Crash):
            machine.run()
        assert not machine.drive.writable and machine.console.endswith("on\n")


@pytest.mark.parametrize("error", [OSError(errno.ENOSPC, "full"), MemoryError()])
def test_a_write_that_fails_hands_the_drive_back(monkeypatch, error):
    def fail(*_):
        raise error

    monkeypatch.setattr(WrittenFile, "write", fail)
    with prepare(Flash(record(3)), [4], version=(9, 2, 9)) as machine:
        try:
            machine.run()
        except Crash:
            assert isinstance(error, MemoryError)
        assert not machine.drive.writable
        assert isinstance(error, MemoryError) or machine.nvm.startswith(record(4))


@pytest.mark.parametrize("held", [False, True])
def test_an_owners_own_remount_is_used_and_left_as_it_was(held):
    boot = {"boot.py": "import storage\nstorage.remount('/', readonly=False)"}
    machine = power_on(Flash(b"", ring()), [4], held=held, files=boot)
    assert machine.drive.writable
    assert loaded(flash_of(machine)._replace(nvm=b"")) == 4


@pytest.mark.parametrize("version", [(9, 2, 9), (10, 2, 1)])
def test_a_cable_that_goes_in_during_the_write_is_no_fault(monkeypatch, version):
    with prepare(Flash(), [4], version=version) as machine:
        step = machine.power.step

        def plug_in():
            machine.drive.held_by_pc = machine.drive.writable
            step()

        monkeypatch.setattr(machine.power, "step", plug_in)
        machine.run()
        assert loaded(Flash(file=machine.drive.read(SAVE_FILE))) == 4


@pytest.mark.parametrize("held", [False, True])
@pytest.mark.parametrize("version", [(9, 2, 9), (10, 2, 1)])
@pytest.mark.parametrize(
    "flash",
    [Flash(FORMAT_1, FORMAT_1), Flash(FORMAT_1), Flash(b"", ring(FORMAT_1))],
    ids=["both", "nvm", "file"],
)
def test_no_run_of_cuts_loses_anything_of_format_1(flash, version, held):
    wanted = store_of(flash).sections
    seen, waiting = {flash}, [flash]
    while waiting:
        flash = waiting.pop()
        found = store_of(flash).sections
        saves = [] if found.pop(TAG, None) else [4]
        assert found == wanted
        fresh = {left for left, _ in cuts(flash, saves, held=held, version=version)} - seen
        seen |= fresh
        waiting += fresh
    assert len(wanted) == 6 and len(seen) > 4


def damaged_files(machine):
    return {path: bytes(data) for path, data in machine.drive.files.items() if "damaged" in path}


DAMAGED = flipped(record(3))


@pytest.mark.parametrize(
    ("flash", "value", "is_told"),
    [
        (Flash(DAMAGED), 0, True),
        (Flash(DAMAGED, record(2)), 2, True),
        (Flash(b"", DAMAGED), 0, True),
        (Flash(record(3), DAMAGED), 3, False),
    ],
)
def test_damaged_bytes_are_kept_whenever_the_power_fails(flash, value, is_told):
    assert (loaded(flash), store_of(flash).is_damaged) == (value, is_told)
    for cut in range(0, power_on(flash, [4], powered_by_pc=True).power.steps + 1, 7):
        first = power_on(flash, [4], cut, powered_by_pc=True)
        second = power_on(flash_of(first), [5], files=damaged_files(first))
        assert any(DAMAGED in data for data in [*flash_of(second), *damaged_files(second).values()])


def test_with_no_drive_to_keep_them_on_damaged_bytes_go_to_the_rest_of_nvm():
    machine = power_on(Flash(DAMAGED), [4], held=True, files={"boot.py": None})
    assert DAMAGED in machine.nvm and loaded(flash_of(machine)) == 4


def test_on_10_nothing_is_remounted_at_power_up_or_while_the_cable_is_in():
    with prepare(Flash(record(3)), [4], held=True) as machine:
        machine.eject()
        machine.run()
        assert machine.drive.remounts == 0
        assert (loaded(Flash(machine.nvm)), loaded(flash_of(machine)._replace(nvm=b""))) == (4, 3)
