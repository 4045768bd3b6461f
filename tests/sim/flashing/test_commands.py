"""The three commands, with the real game."""

import zipfile

from sim.cli.main import main
from sim.flashing import manifest
from sim.flashing.payload import game_files
from sim.paths import board_files
from tests.sim.flashing.kit import IN_THE_WAY, UNTOUCHED, boot_out, contents, fill


def test_flash_an_empty_folder_twice(tmp_path, capsys):
    assert main(["flash", str(tmp_path)]) == 0
    flashed = contents(tmp_path)
    assert all(flashed[path] == source.read_bytes() for path, source in board_files().items())
    assert manifest.parse(flashed[manifest.NAME]).keys() == flashed.keys() - {manifest.NAME}
    assert main(["flash", str(tmp_path)]) == 0
    assert capsys.readouterr().out.endswith("Already up to date.\n")
    assert main(["remove", str(tmp_path)]) == 0
    assert not list(tmp_path.iterdir())


def test_flash_and_remove_tell_where_the_owners_files_went(tmp_path, capsys):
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
        for folder in ("game", "lib/adafruit_display_text"):
            assert b"Permission is hereby granted" in archive.read(f"{folder}/LICENSE.txt")
        archive.extractall(drive)
    assert game_files().items() <= contents(drive).items()
    assert main(["remove", str(drive)]) == 0
    assert contents(drive) == UNTOUCHED


def test_zip_refuses_a_bad_target(tmp_path):
    fill(tmp_path, {"notes.txt": b"mine"})
    assert main(["zip", str(tmp_path / "notes.txt")]) == 1
    assert main(["zip", str(tmp_path / "missing/game.zip")]) == 1
    assert contents(tmp_path) == {"notes.txt": b"mine"}
