"""`--levels`, for `flash` and `zip`."""

import os
import zipfile

import pytest

from sim.cli.main import main
from sim.flashing.disk import Disk
from sim.flashing.installer import install
from sim.flashing.plan import Levels
from tests.sim.flashing.kit import (
    LEVEL,
    NEW,
    UNTOUCHED,
    FilmedDisk,
    backed_up,
    contents,
    fill,
    outside_backups,
)

pytestmark = pytest.mark.usefixtures("small_game")

LEVELS = {"1.txt": b"name: One\n" + LEVEL, "Café 2.txt": b"name: Two\n" + LEVEL}
PLACED = {f"levels/Ice/{name}": data for name, data in LEVELS.items()}
LITTER = dict.fromkeys([".git/HEAD", "._1.txt", "Thumbs.db", "desktop.ini", "1.txt~"], b"\0")


@pytest.fixture
def drive(tmp_path):
    return fill(tmp_path / "drive", UNTOUCHED)


@pytest.fixture
def pack(tmp_path):
    return fill(tmp_path / "Ice", LEVELS | LITTER)


def run(command, target, *packs):
    return main([command, str(target), *(f"--levels={pack}" for pack in packs)])


def test_pack_arrives_once_and_outlives_the_game(drive, pack, capsys, monkeypatch):
    assert run("flash", drive, pack) == 0
    assert outside_backups(drive) == UNTOUCHED | NEW | PLACED
    monkeypatch.chdir(pack)
    for packs in (["."], []):
        assert run("flash", drive, *packs) == 0
        assert capsys.readouterr().out.endswith("Already up to date.\n")
    assert run("remove", drive) == 0
    assert contents(drive) == UNTOUCHED | PLACED


def test_different_level_is_backed_up_and_others_are_left_alone(drive, pack, capsys):
    same = {"levels/ICE/CAFÉ 2.TXT": LEVELS["Café 2.txt"], "levels/ICE/3.txt": b"drawn there"}
    fill(drive, same | {"levels/ICE/1.TXT": b"changed there"})
    assert run("flash", drive, pack) == 0
    assert "levels/ICE/1.TXT -> ricochet-backup/" in capsys.readouterr().out
    assert outside_backups(drive) == UNTOUCHED | NEW | same | {"levels/ICE/1.txt": LEVELS["1.txt"]}
    assert backed_up(drive) == [("edited", "levels/ICE/1.TXT", b"changed there")]


@pytest.mark.parametrize("path", ["levels/Ice", "levels/Ice/1.txt/inside"])
def test_file_or_folder_in_the_way_is_backed_up(drive, pack, path):
    assert run("flash", fill(drive, {path: b"mine"}), pack) == 0
    assert outside_backups(drive) == UNTOUCHED | NEW | PLACED
    assert [backup[1:] for backup in backed_up(drive)] == [(path, b"mine")]


def test_accents_are_written_as_one_character(drive, tmp_path):
    assert run("flash", drive, fill(tmp_path / "e\u0301", {"o\u0308.txt": LEVEL})) == 0
    assert contents(drive)["levels/\u00e9/\u00f6.txt"] == LEVEL


@pytest.mark.parametrize("command", ["flash", "zip"])
@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("bad.txt", LEVEL.replace(b"P", b"?"), "bad.txt:7:"),
        ("1.TXT", LEVEL, "cannot tell this name from"),
        ("why?.txt", LEVEL, "cannot hold '?'"),
        ("a\\b.txt", LEVEL, "cannot hold"),
        ("\x1b[2J.txt", LEVEL, "cannot hold '\\x1b'"),
        (os.fsdecode(b"\xff.txt"), LEVEL, "cannot hold"),
        ("end.", LEVEL, "cannot end with"),
        ("Aux.txt", LEVEL, "for a device"),
        ("more/3.txt", LEVEL, "no folders"),
    ],
    ids=range(9),
)
def test_faulty_pack_is_refused_whole(drive, pack, capsys, command, name, data, cause):
    assert run(command, drive, fill(pack, {name: data, "z.txt": b"also wrong"})) == 1
    message = capsys.readouterr().err
    assert cause in message and "z.txt" in message and "\x1b" not in message
    assert contents(drive) == UNTOUCHED


def test_unfit_folders_are_refused(drive, pack, tmp_path, capsys):
    for packs, cause in [
        ([tmp_path / "typo"], "not a folder"),
        ([pack / "1.txt"], "not a folder"),
        ([fill(tmp_path / "empty", LITTER)], "no level files"),
        ([fill(tmp_path / "a:b", LEVELS)], "cannot hold ':'"),
        ([fill(tmp_path / ".hidden", LEVELS)], "not hidden"),
        ([pack, fill(tmp_path / "ICE", LEVELS)], "cannot tell"),
    ]:
        assert run("flash", drive, *packs) == 1
        assert cause in capsys.readouterr().err
    assert contents(drive) == UNTOUCHED


def test_cut_loses_no_level_and_leaves_no_scrap_in_the_pack(drive):
    install(Disk(fill(drive, {"levels/Ice/1.txt": b"mine"})), NEW)
    disk = FilmedDisk(drive)
    install(disk, NEW, levels=Levels(PLACED))
    assert len(disk.cuts) > 10
    for root in disk.cuts:
        install(Disk(root), NEW)
        assert "levels/Ice/ricochet.tmp" not in contents(root)
        install(Disk(root), NEW, levels=Levels(PLACED))
        assert outside_backups(root) == UNTOUCHED | NEW | PLACED
        assert backed_up(root) == [("edited", "levels/Ice/1.txt", b"mine")]


def test_zipped_packs_outlive_the_game(drive, pack, tmp_path):
    assert run("zip", tmp_path, pack, fill(tmp_path / "Fire", {"a.txt": LEVEL})) == 0
    with zipfile.ZipFile(tmp_path / "ricochet.zip") as archive:
        assert b"levels/Fire\n    levels/Ice\n" in archive.read("ricochet-readme.txt")
        archive.extractall(drive)
    assert run("remove", drive) == 0
    assert contents(drive) == UNTOUCHED | PLACED | {"levels/Fire/a.txt": LEVEL}


def test_zip_with_other_levels_is_kept(pack, tmp_path, capsys):
    out = fill(tmp_path / "out", {})
    for packs in ([pack], [pack], []):
        assert run("zip", out, *packs) == 0
    assert sorted(contents(out)) == ["ricochet-old-1.zip", "ricochet.zip"]
    assert "ricochet-old-1.zip" in capsys.readouterr().out
    kept = zipfile.Path(out / "ricochet-old-1.zip", "levels/Ice/1.txt")
    assert kept.read_bytes() == LEVELS["1.txt"]
