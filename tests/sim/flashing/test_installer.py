import errno

import pytest

from sim.errors import UserError
from sim.flashing import manifest
from sim.flashing.disk import Disk
from sim.flashing.installer import install, remove
from tests.sim.flashing.kit import (
    IN_THE_WAY,
    LIBRARY,
    NEW,
    OLD,
    UNTOUCHED,
    backed_up,
    contents,
    fill,
    outside_backups,
)


@pytest.fixture
def disk(tmp_path):
    return Disk(fill(tmp_path, UNTOUCHED))


def test_second_run_writes_nothing(disk):
    install(disk, OLD)
    disk.store = disk.rename = disk.delete = disk.make_folder = disk.remove_folder = None
    assert not install(disk, OLD).changes_anything
    assert outside_backups(disk.root) == UNTOUCHED | OLD


def test_upgrade_writes_what_changed_and_drops_what_is_stale(disk):
    install(disk, OLD)
    fill(disk.root, {"game/stale/._gone.py": b"from macOS"})
    steps = []
    plan = install(disk, NEW, lambda done, total, path: steps.append((done, total)))
    changed = ["game/launch.py", "game/rules/world.py", "game/view.py"]
    assert list(plan.write) == [*changed, "boot.py", "code.py"]
    assert outside_backups(disk.root) == UNTOUCHED | NEW
    assert not (disk.root / "game/stale").exists() and not (disk.root / "game/view").exists()
    assert not backed_up(disk.root)
    assert steps == [(done, len(steps)) for done in range(1, len(steps) + 1)]


@pytest.mark.parametrize(
    "path",
    [
        *IN_THE_WAY,
        "Code.TXT",
        "boot.txt",
        "code.py/inside.txt",
        "handheld.py",
        "adafruit_display_text.mpy",
        "adafruit_display_text/label.py",
        "lib/handheld.py",
        "lib/handheld/__init__.mpy",
        "game/LAUNCH.py",
        "game/launch/__init__.py",
        LIBRARY,
        manifest.NAME,
    ],
)
def test_what_is_in_the_way_is_backed_up_and_comes_back(disk, path):
    fill(disk.root, {path: b"mine"})
    install(disk, OLD)
    assert outside_backups(disk.root) == UNTOUCHED | OLD
    assert backed_up(disk.root) == [("own", path, b"mine")]
    assert remove(disk, OLD).restored == [path]
    assert contents(disk.root) == UNTOUCHED | {path: b"mine"}
    assert not (disk.root / "ricochet-backup").exists()


def test_folder_in_another_case_is_shared(disk):
    fill(disk.root, {"GAME/notes.txt": b"mine"})
    install(disk, OLD)
    assert contents(disk.root)["GAME/launch.py"] == OLD["game/launch.py"]
    assert not install(disk, OLD).changes_anything
    remove(disk, OLD)
    assert contents(disk.root) == UNTOUCHED | {"GAME/notes.txt": b"mine"}


def test_each_edit_gets_its_own_backup_and_stays_there(disk):
    install(disk, OLD)
    edits = [
        ("code.py", OLD["code.py"] + b"# tweak"),
        ("game/same.py", b"first"),
        ("game/same.py", b"second"),
    ]
    for path, data in edits:
        fill(disk.root, {path: data})
        install(disk, OLD)
    fill(disk.root, {"game/stale/gone.py": b"last"})
    assert len(remove(disk, NEW).kept) == 4
    edits.append(("game/stale/gone.py", b"last"))
    assert backed_up(disk.root) == [("edited", *edit) for edit in edits]
    assert outside_backups(disk.root) == UNTOUCHED


@pytest.mark.parametrize("flashed_again", [False, True])
def test_owners_latest_program_is_the_one_left_in_place(disk, flashed_again):
    fill(disk.root, {"code.py": b"earlier"})
    install(disk, OLD)
    fill(disk.root, {"code.py": b"later"})
    if flashed_again:
        install(disk, OLD)
    remove(disk, OLD)
    assert outside_backups(disk.root) == UNTOUCHED | {"code.py": b"later"}
    assert backed_up(disk.root) == [("own", "code.py", b"earlier")]


def test_owners_copy_of_the_same_library_outlives_the_game(disk):
    fill(disk.root, {LIBRARY: OLD[LIBRARY]})
    assert LIBRARY not in install(disk, OLD).write
    install(disk, NEW)
    remove(disk, NEW)
    assert contents(disk.root) == UNTOUCHED | {LIBRARY: OLD[LIBRARY]}


def test_lost_manifest_is_rebuilt_without_copying(disk):
    install(disk, OLD)
    (disk.root / manifest.NAME).unlink()
    plan = install(disk, OLD)
    assert plan.manifest and not plan.write and not plan.clear


def test_manifest_cannot_name_files_outside_the_game():
    paths = ["saves/a", "levels/a.txt", "settings.toml", "../a", "/a", "game/../a", "game/a.py"]
    assert list(manifest.parse(manifest.render(dict.fromkeys(paths, b"")))) == ["game/a.py"]


def test_removal_keeps_the_firmwares_empty_lib(disk):
    (disk.root / "lib/neopixel.mpy").unlink()
    before = sorted(disk.root.rglob("*"))
    install(disk, OLD)
    remove(disk, OLD)
    assert sorted(disk.root.rglob("*")) == before


@pytest.mark.parametrize(
    ("method", "answer", "advice"),
    [("free_bytes", 2048, "too full.*2 KB are free"), ("is_writable", False, "safe mode")],
)
def test_unfit_drive_is_refused_before_any_write(disk, method, answer, advice):
    fill(disk.root, IN_THE_WAY)
    setattr(disk, method, lambda: answer)
    with pytest.raises(UserError, match=advice):
        install(disk, OLD)
    assert contents(disk.root) == UNTOUCHED | IN_THE_WAY


def test_file_in_place_of_the_backup_folder_is_refused(disk):
    mine = {"ricochet-backup": b"a", "code.py": b"b"}
    fill(disk.root, mine)
    with pytest.raises(UserError, match="Rename it"):
        install(disk, OLD)
    assert contents(disk.root) == UNTOUCHED | mine


@pytest.mark.parametrize(
    ("number", "advice"),
    [(errno.EROFS, "read-only"), (errno.ENOSPC, "is full"), (errno.EIO, "Plug the board in")],
)
def test_failed_write_says_what_to_do(disk, number, advice):
    def fail(path, data):
        raise OSError(number, "failed")

    disk.store = fail
    with pytest.raises(UserError, match=advice):
        install(disk, OLD)


def test_file_that_reads_back_wrong_is_never_installed(disk):
    disk.store = lambda path, data: Disk.store(disk, path, data.replace(b"launch 1", b"lunch 1"))
    with pytest.raises(UserError, match="game/launch.py read back wrong"):
        install(disk, OLD)
    assert not {"game/launch.py", "boot.py"} & contents(disk.root).keys()
    assert contents(disk.root)["code.py"] != OLD["code.py"]
