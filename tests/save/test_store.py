"""The real boot.py and store on the simulator's flash. A save is told by its furthest mission."""

import errno
import itertools
import struct
from binascii import crc32
from typing import NamedTuple

import pytest

from game.save.progress import FURTHEST, fresh_numbers
from game.save.record import pack
from sim.machine import Crash, Machine
from sim.machine.trace import screen_name
from sim.paths import board_files

FILE = "/saves/ricochet.sav"
NEEDED = ("boot.py", "game/__init__.py", "game/save/", "lib/handheld/")
FILES = {path: at for path, at in board_files().items() if path.startswith(NEEDED)}
CODE = """
import os
from game.save.store import open_store
store = open_store()
numbers = store.numbers()
print("loaded", numbers[12], store.levels()[3][-1], store.from_newer_game)
for value in map(int, os.getenv("SAVES").split()):
    numbers[12] = value
    open_store().save(numbers, [bytes([value - 1]) * 280] * 4, os.getenv("ERASE") == "True")
    print("saved", value)
"""


class Flash(NamedTuple):
    nvm: bytes = b""
    file: bytes | None = None


def record(value, sequence=None):
    numbers = fresh_numbers()
    numbers[FURTHEST] = value
    levels = [bytes([value - 1]) * 280] * 4
    return b"".join(pack(numbers, levels, value if sequence is None else sequence))


def newer(sequence=3, length=5000):
    data = struct.pack("<4sHHI", b"RICO", 2, length, sequence) + bytes(length)
    return data + struct.pack("<I", crc32(data))


def prepare(flash, saves=(), held=False, erase=False, files=()):
    return Machine(
        files={**FILES, "code.py": CODE, FILE: flash.file, **dict(files)},
        with_game=False,
        nvm=flash.nvm,
        settings={"SAVES": " ".join(map(str, saves)), "ERASE": erase},
        pc_holds_drive=held,
    )


def flash_of(machine):
    return Flash(machine.nvm, machine.drive.read(FILE) if machine.drive.is_file(FILE) else None)


def power_on(flash, saves=(), cut=None, **keywords):
    with prepare(flash, saves, **keywords) as machine:
        if cut is not None:
            machine.power.cut_after(cut)
        machine.run()
    return machine


def loaded(flash):
    _, value, mark, is_newer = power_on(flash).console.split()
    assert int(mark) == int(value) - 1, "the numbers and the levels are of different saves"
    return "newer" if is_newer == "True" else int(value)


def cuts(flash, saves=(), **keywords):
    """For each step of the writes: what a cut leaves, and the saves that had been finished."""
    for cut in itertools.count():
        machine = power_on(flash, saves, cut, **keywords)
        if not machine.power.is_cut:
            return
        yield flash_of(machine), machine.console.count("saved")


STARTS = {
    "blank": (Flash(), 1),
    "both whole": (Flash(record(3), record(3)), 3),
    "no file": (Flash(record(3)), 3),
    "old file": (Flash(record(3), record(2)), 3),
    "torn file": (Flash(record(3), record(3)[:512]), 3),
    "erased nvm": (Flash(b"\xff" * 8192, record(3)), 3),
    "old nvm": (Flash(record(2), record(3)), 3),
    "last sequence": (Flash(record(3, 0xFFFFFFFF), record(2, 0xFFFFFFFE)), 3),
}
starts = pytest.mark.parametrize(("flash", "first"), STARTS.values(), ids=STARTS)


@starts
def test_on_battery_a_cut_loses_at_most_the_save_under_way(flash, first):
    results = [(loaded(left), done) for left, done in cuts(flash, [4, 5])]
    assert len(results) > 2 * 17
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
    flash = Flash(record(3), record(2))
    left = cuts(flash, [4], files={"boot.py": None})
    assert {loaded(flash) for flash, _ in left} == {3, 4}


def test_without_room_for_a_whole_record_nvm_is_written_in_parts():
    source = FILES["lib/handheld/memory.py"].read_text()
    starved = source.replace('parts = [b"".join(parts)]', "raise MemoryError")
    assert starved != source
    files = {"lib/handheld/memory.py": starved}
    flash = Flash(record(3), record(3))
    assert power_on(flash, [4], files=files).nvm.startswith(record(4))
    assert {loaded(left) for left in {left for left, _ in cuts(flash, [4], files=files)}} == {3, 4}


@pytest.mark.parametrize("junk", [b"\0" * 8192, b"\xff" * 8192, b"RICO" * 2048, record(3)[:900]])
def test_junk_starts_a_fresh_game_that_can_be_saved(junk):
    assert loaded(Flash(junk, junk)) == 1
    assert loaded(flash_of(power_on(Flash(junk, junk), [4]))._replace(nvm=b"")) == 4


def test_nothing_is_written_when_nothing_changed():
    assert power_on(Flash(record(3), record(3)), [3]).power.steps == 0


def test_only_the_first_power_up_creates_the_file():
    first = power_on(Flash(), [1])
    assert first.drive.read(FILE) == record(1, 0) and b"RICO" not in first.nvm
    assert power_on(flash_of(first), [1]).power.steps == 0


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
    [{}, {"saves": "a file"}, {FILE + "/": ""}],
    ids=["sound", "file for the folder", "folder for the file"],
)
def test_boot_hands_the_drive_back_whatever_is_on_it(files):
    machine = power_on(Flash(record(3)), [4], files=files)
    assert not machine.drive.writable
    assert loaded(Flash(machine.nvm)) == 4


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

    monkeypatch.setattr("sim.machine.drive._WrittenFile.write", fail, raising=False)
    with prepare(Flash(record(3)), [4]) as machine:
        try:
            machine.run()
        except Crash:
            assert isinstance(error, MemoryError)
        assert not machine.drive.writable
        assert isinstance(error, MemoryError) or machine.nvm.startswith(record(4))


@pytest.mark.parametrize("held", [False, True])
def test_an_owners_own_remount_is_used_and_left_as_it_was(held):
    boot = {"boot.py": "import storage\nstorage.remount('/', readonly=False)"}
    machine = power_on(Flash(), [4], held=held, files=boot)
    assert machine.drive.writable
    assert machine.drive.read(FILE) == record(4, 1)


def test_a_cable_that_goes_in_during_the_write_is_no_fault(monkeypatch):
    with prepare(Flash(), [4]) as machine:
        step = machine.power.step

        def plug_in():
            machine.drive.held_by_pc = machine.drive.writable
            step()

        monkeypatch.setattr(machine.power, "step", plug_in)
        machine.run()
        assert loaded(Flash(file=machine.drive.read(FILE))) == 4


def screen(machine):
    return screen_name(machine.app)


@pytest.mark.parametrize("answer", ["A", "B"])
def test_the_game_asks_about_a_newer_save_and_plays_without_touching_it(handheld, answer):
    machine = handheld(nvm=newer(), files={FILE: newer()}, drawing=False)
    machine.run(2)
    assert screen(machine) == "NewerSave"
    machine.tap(answer, "A", "UP", "UP", "A", "RIGHT", "B")
    machine.app.numbers[FURTHEST] = 5
    machine.load("game.screens.change").save(machine.app)
    machine.tap("UP", "A", "A")
    assert screen(machine) == "NewerSave", "the editor could keep nothing, so it must not open"
    assert machine.power.steps == 0


def test_once_told_to_the_game_erases_a_newer_save(handheld):
    machine = handheld(nvm=newer(), files={FILE: newer()}, drawing=False, pc_holds_drive=True)
    machine.run(2)
    machine.tap("DOWN", "A", "A", "UP", "UP", "UP", "A", "A")
    assert screen(machine) == "Editor"
    assert loaded(flash_of(machine)) == 1


@pytest.mark.parametrize("entry", range(4), ids=["duel", "campaign", "trick shot", "party"])
def test_nothing_is_written_during_play(handheld, entry):
    machine = handheld(nvm=record(1), drawing=False, settings={"RICOCHET_SEED": 1})
    machine.run(2)
    machine.tap("A", *["DOWN"] * entry)
    played = steps = 0
    before = None
    for tick in range(1500):
        machine.run(1, "A" if tick % 8 < 4 else "UP" if before else 0)
        match = getattr(machine.app.screen, "match", None)
        now = match and (match, match.round)
        if now and now == before:
            played += 1
            assert machine.power.steps == steps
        before, steps = now, machine.power.steps
    assert played > 300


def test_the_greatest_numbers_break_no_screen(handheld):
    numbers = fresh_numbers()
    for place in range(FURTHEST, 24):
        numbers[place] = 0xFFFF
    nvm = b"".join(pack(numbers, [bytes([4]) * 280] * 4, 1))
    for entry in range(5):
        machine = handheld(nvm=nvm, drawing=False)
        machine.run(2)
        machine.tap("A", *["DOWN"] * entry, "A", "A", "A", "START", "A")
        machine.run(120)
