import struct
from binascii import crc32
from pathlib import Path

import pytest

from game.rules.level_file import read_level_file
from game.save import sections
from game.save.drawing import Drawing, pack_drawing
from game.save.record import MAX_RECORD_BYTES, WHOLE, Record
from sim.cli.main import main
from sim.flashing import drives
from sim.frontend.save_folder import nvm_file, second_copy

SAVES = Path(__file__).parents[2] / "save"
EMPTY = b""
LEVEL = bytes([4, 0, 0, 0, 5, 0, 0, 1, 2, 3, 14, 17, 18, 19]).ljust(280, b"\0")
NO_PLAYER = bytes([3]).ljust(280, b"\0")


def record(*levels):
    saved = Record(WHOLE, 1)
    saved.sections = dict(enumerate(levels, sections.SLOT))
    return b"".join(saved.pack())


def read_back(name):
    with open(name, "rb") as file:
        return read_level_file(file)


def newer():
    data = struct.pack("<4sHHI", b"RICO", 3, 0, 1)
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


@pytest.mark.parametrize("fixture", ["format1.sav", "format2.sav"])
def test_it_reads_a_save_of_each_format(out, fixture):
    assert main(["export", "--from", str(SAVES / fixture)]) == 0
    assert names(out) == ["slot-1.txt", "slot-3.txt", "slot-4.txt"]
    assert "..o%#.1.2.^.>.v.<.+x" in (out / "slot-1.txt").read_text()


def test_a_level_keeps_its_name_and_par(out):
    drawing = pack_drawing(Drawing(LEVEL, {"name": "Mine", "par": "2"}))
    nvm_file().write_bytes(record(EMPTY, drawing))
    assert main(["export"]) == 0
    assert read_back("slot-2.txt").keys == {"name": "Mine", "par": "2"}


def test_the_second_copy_stands_in_for_a_damaged_first(out):
    nvm_file().write_bytes(record(LEVEL)[:-1])
    second_copy().parent.mkdir()
    second_copy().write_bytes(record(LEVEL))
    assert main(["export"]) == 0
    assert read_back("slot-1.txt").marks == LEVEL


def test_a_different_file_is_never_overwritten_and_the_same_is_not_copied(out):
    nvm_file().write_bytes(record(LEVEL))
    (out / "slot-1.txt").write_text("mine")
    (out / "slot-1-2.txt").mkdir()
    assert main(["export"]) == main(["export"]) == 0
    assert names(out) == ["slot-1-2.txt", "slot-1-3.txt", "slot-1.txt"]
    assert (out / "slot-1.txt").read_text() == "mine"


def test_an_unfinished_level_is_written_with_a_warning(out, capsys):
    nvm_file().write_bytes(record(NO_PLAYER))
    assert main(["export", "new/folder"]) == 0
    assert names(out / "new/folder") == ["slot-1.txt"]
    assert "no player" in capsys.readouterr().err


@pytest.mark.parametrize("source", ["found", "drive", "file"])
def test_it_reads_a_handheld(drive, monkeypatch, source):
    monkeypatch.setattr(drives, "_only_drive", lambda: drive)
    named = drive if source == "drive" else drive / "saves/ricochet.sav"
    assert main(["export", "--handheld" if source == "found" else f"--from={named}"]) == 0
    assert read_back("slot-1.txt").marks == LEVEL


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


def test_it_reads_the_latest_record_of_a_handhelds_file(out, drive):
    first = b"".join(Record(WHOLE).pack()).ljust(2 * MAX_RECORD_BYTES, b"\xff")
    (drive / "saves/ricochet.sav").write_bytes(first + record(LEVEL))
    assert main(["export", "--from", str(drive)]) == 0
    assert len(names(out)) == 1
