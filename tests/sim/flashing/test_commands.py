"""The three commands, with the real game."""

import shutil
import zipfile

from sim.cli.main import main
from sim.flashing import manifest
from sim.packing.drive import drive_files
from tests.sim.flashing.kit import (
    IN_THE_WAY,
    LAUNCH,
    SAVE,
    UNTOUCHED,
    backed_up,
    boot_out,
    contents,
    fill,
    outside_backups,
)


def test_flash_an_empty_folder_twice(tmp_path, capsys):
    assert main(["flash", str(tmp_path)]) == 0
    flashed = contents(tmp_path)
    assert drive_files().items() <= flashed.items()
    assert manifest.parse(flashed[manifest.NAME]).keys() == flashed.keys() - {manifest.NAME, SAVE}
    assert main(["flash", str(tmp_path)]) == 0
    assert capsys.readouterr().out.endswith("Already up to date.\n")
    assert main(["remove", str(tmp_path)]) == 0
    assert not list(tmp_path.iterdir())


def test_flash_and_remove_tell_where_the_owners_files_went(tmp_path, capsys, small_game):
    fill(tmp_path, UNTOUCHED | IN_THE_WAY)
    assert main(["flash", str(tmp_path)]) == 0
    assert "code.txt -> ricochet-backup/own-1/code.txt" in capsys.readouterr().out
    for message in ("  code.txt\n", "Ricochet is not on"):
        assert main(["remove", str(tmp_path)]) == 0
        assert message in capsys.readouterr().out
        assert contents(tmp_path) == UNTOUCHED | IN_THE_WAY


def test_old_firmware_is_left_alone(tmp_path, capsys):
    files = {"boot_out.txt": boot_out("8.2.10"), "code.py": b"mine"}
    assert main(["flash", str(fill(tmp_path, files))]) == 1
    assert "8.2.10" in capsys.readouterr().err
    assert contents(tmp_path) == files


def test_zip_unpacks_to_a_game_that_remove_knows(tmp_path):
    assert main(["zip", str(tmp_path)]) == 0
    drive = fill(tmp_path / "drive", UNTOUCHED)
    with zipfile.ZipFile(tmp_path / "ricochet.zip") as archive:
        assert archive.namelist()[-2:] == ["boot.py", "code.py"]
        licences = archive.read("ricochet/LICENSE.txt").split(b"adafruit_display_text")
        assert [b"Permission is hereby granted" in text for text in licences] == [True, True]
        archive.extractall(drive)
    assert drive_files().items() <= contents(drive).items()
    assert main(["remove", str(drive)]) == 0
    assert contents(drive) == UNTOUCHED


def test_zip_refuses_a_bad_target(tmp_path):
    fill(tmp_path, {"notes.txt": b"mine"})
    assert main(["zip", str(tmp_path / "notes.txt")]) == 1
    assert main(["zip", str(tmp_path / "missing/game.zip")]) == 1
    assert contents(tmp_path) == {"notes.txt": b"mine"}


def test_zip_never_replaces_someone_elses_zip(tmp_path, small_game):
    with zipfile.ZipFile(tmp_path / "photos.zip", "w") as archive:
        archive.writestr("cat.jpg", b"cat")
    before = contents(tmp_path)
    assert main(["zip", str(tmp_path / "photos.zip")]) == 1
    assert contents(tmp_path) == before


def test_zip_replaces_its_own_earlier_zip(tmp_path, small_game):
    for small_game[LAUNCH] in (b"first", b"second"):
        assert main(["zip", str(tmp_path)]) == 0
    assert list(contents(tmp_path)) == ["ricochet.zip"]
    assert zipfile.Path(tmp_path / "ricochet.zip", LAUNCH).read_bytes() == b"second"


def test_modules_that_a_dragged_zip_left_behind_are_cleared(tmp_path, small_game):
    stale = "ricochet/game/stale/gone.mpy"
    drive = fill(tmp_path / "drive", UNTOUCHED | {stale: b"gone", "ricochet/notes.txt": b"mine"})
    assert main(["zip", str(tmp_path)]) == 0
    shutil.unpack_archive(tmp_path / "ricochet.zip", drive)
    assert main(["flash", str(drive)]) == 0
    assert outside_backups(drive) == UNTOUCHED | small_game | {"ricochet/notes.txt": b"mine"}
    assert backed_up(drive) == [("edited", stale, b"gone")]
