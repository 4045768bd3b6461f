import struct
from binascii import crc32

import pytest

from game.rules.level_file import load_level
from game.save.progress import fresh_numbers
from game.save.record import pack
from sim.cli.main import main
from sim.flashing import drives
from sim.window import userdata

EMPTY = bytes(280)
LEVEL = bytes([4, 0, 0, 0, 5, 0, 0, 1, 2, 3, 14, 17, 18, 19]).ljust(280, b"\0")
NO_PLAYER = bytes([3]).ljust(280, b"\0")


def record(*levels):
    return b"".join(pack(fresh_numbers(), [*levels, *[EMPTY] * (4 - len(levels))], 1))


def newer():
    data = struct.pack("<4sHHI", b"RICO", 2, 0, 1)
    return data + struct.pack("<I", crc32(data))


@pytest.fixture(autouse=True)
def out(tmp_path, monkeypatch):
    folder = tmp_path / "out"
    folder.mkdir()
    monkeypatch.chdir(folder)
    return folder


@pytest.fixture
def drive(tmp_path):
    (tmp_path / "CIRCUITPY/saves").mkdir(parents=True)
    (tmp_path / "CIRCUITPY/boot_out.txt").touch()
    (tmp_path / "CIRCUITPY/saves/ricochet.sav").write_bytes(record(LEVEL))
    return tmp_path / "CIRCUITPY"


def names(folder):
    return sorted(path.name for path in folder.iterdir())


def test_what_is_drawn_in_the_simulator_comes_out_as_a_level_file(handheld, out):
    machine = handheld(drawing=False)
    machine.run(2)
    machine.tap("A", "UP", "UP", "UP", "A", "DOWN", "A", "SELECT", "LEFT", "A", "A")
    marks = bytes(machine.app.screen.canvas.marks)
    machine.tap("START", "UP", "A")
    userdata.write_nvm(machine.nvm)
    assert main(["export"]) == 0
    assert names(out) == ["slot-2.txt"]
    assert load_level("slot-2.txt").marks == marks


def test_a_different_file_is_never_overwritten_and_the_same_is_not_copied(out):
    userdata.write_nvm(record(LEVEL))
    (out / "slot-1.txt").write_text("mine")
    (out / "slot-1-2.txt").mkdir()
    assert main(["export"]) == main(["export"]) == 0
    assert names(out) == ["slot-1-2.txt", "slot-1-3.txt", "slot-1.txt"]
    assert (out / "slot-1.txt").read_text() == "mine"


def test_an_unfinished_level_is_written_with_a_warning(out, capsys):
    userdata.write_nvm(record(NO_PLAYER))
    assert main(["export", "new/folder"]) == 0
    assert names(out / "new/folder") == ["slot-1.txt"]
    assert "no player" in capsys.readouterr().err


@pytest.mark.parametrize("source", ["found", "drive", "file"])
def test_it_reads_a_handheld(drive, monkeypatch, source):
    monkeypatch.setattr(drives, "_only_drive", lambda: drive)
    named = drive if source == "drive" else drive / "saves/ricochet.sav"
    assert main(["export", "--handheld" if source == "found" else f"--from={named}"]) == 0
    assert load_level("slot-1.txt").marks == LEVEL


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, "no save"),
        (record(), "all empty"),
        (record(LEVEL)[:-1], "damaged"),
        (b"", "damaged"),
        (newer(), "newer Ricochet"),
    ],
    ids=["missing", "no levels", "cut", "blank", "newer"],
)
def test_with_nothing_to_export_it_says_why(drive, out, capsys, content, cause):
    save = drive / "saves/ricochet.sav"
    save.unlink()
    if content is not None:
        save.write_bytes(content)
    assert main(["export", "--from", str(drive)]) == 1
    assert cause in capsys.readouterr().err
    assert not names(out)
