import errno

import pytest

from sim.errors import UserError
from sim.flashing import edition, manifest
from sim.flashing.disk import Disk
from sim.flashing.installer import install, remove
from tests.sim.flashing.kit import (
    EDITION,
    IN_THE_WAY,
    LAUNCH,
    NEW,
    OLD,
    TWEAKED,
    UNTOUCHED,
    backed_up,
    contents,
    fill,
    outside_backups,
    tree,
)


@pytest.fixture
def disk(tmp_path):
    return Disk(fill(tmp_path, UNTOUCHED))


def test_second_run_writes_nothing(disk):
    install(disk, OLD)
    disk.store = disk.overwrite = disk.rename = disk.delete = disk.make_folder = (
        disk.remove_folder
    ) = None
    assert not install(disk, OLD).changes_anything
    assert outside_backups(disk.root) == UNTOUCHED | OLD


def test_upgrade_writes_what_changed_and_drops_what_is_stale(disk):
    install(disk, OLD)
    fill(disk.root, {"ricochet/game/stale/._gone.mpy": b"from macOS"})
    steps = []
    plan = install(disk, NEW, lambda done, total, path: steps.append((done, total)))
    changed = [LAUNCH, "ricochet/game/rules/world.mpy", "ricochet/game/view.mpy"]
    assert list(plan.write) == [*changed, "code.py"]
    assert outside_backups(disk.root) == UNTOUCHED | NEW
    assert not {"ricochet/game/stale", "ricochet/game/view"} & tree(disk.root)
    assert not backed_up(disk.root)
    assert steps == [(done, len(steps)) for done in range(1, len(steps) + 1)]


@pytest.mark.parametrize(
    "path",
    [
        *IN_THE_WAY,
        "Code.TXT",
        "boot.txt",
        "code.py/inside.txt",
        "ricochet",
        "ricochet/game/LAUNCH.mpy",
        "ricochet/game/launch.py",
        "ricochet/game/launch/__init__.py",
        EDITION,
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
    fill(disk.root, {"RICOCHET/notes.txt": b"mine"})
    install(disk, OLD)
    assert contents(disk.root)["RICOCHET/game/launch.mpy"] == OLD[LAUNCH]
    assert not install(disk, OLD).changes_anything
    remove(disk, OLD)
    assert contents(disk.root) == UNTOUCHED | {"RICOCHET/notes.txt": b"mine"}


def test_each_edit_gets_its_own_backup_and_stays_there(disk):
    install(disk, OLD)
    edits = [
        ("code.py", OLD["code.py"] + b"# tweak"),
        ("ricochet/game/same.mpy", b"first"),
        ("ricochet/game/same.mpy", b"second"),
    ]
    for path, data in edits:
        fill(disk.root, {path: data})
        install(disk, OLD)
    fill(disk.root, {"ricochet/game/stale/gone.mpy": b"last"})
    assert len(remove(disk, NEW).kept) == 4
    edits.append(("ricochet/game/stale/gone.mpy", b"last"))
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


def test_owners_modules_and_library_are_never_in_the_way(disk):
    paths = ["game/launch.py", "handheld.py", "ricochet.py", "lib/adafruit_display_text/label.py"]
    mine = UNTOUCHED | dict.fromkeys(paths, b"mine") | {"game/__init__.py": b""}
    install(Disk(fill(disk.root, mine)), OLD)
    assert outside_backups(disk.root) == mine | OLD
    remove(disk, OLD)
    assert contents(disk.root) == mine


def steps_of(disk, files):
    """Each change to the drive that an install makes."""
    steps = []

    def noted(name):
        return lambda *words: (steps.append((name, *words)), getattr(Disk, name)(disk, *words))

    for name in ("store", "overwrite", "rename", "delete", "make_folder", "remove_folder"):
        setattr(disk, name, noted(name))
    install(disk, files)
    return steps


@pytest.mark.parametrize("version", [TWEAKED, NEW])
def test_running_game_sees_the_mark_first_and_the_edition_last(disk, version):
    install(disk, OLD)
    with open(disk.root / EDITION, "rb", buffering=0) as held_by_the_game:
        first, *others, last = steps_of(disk, version)
        assert held_by_the_game.read() == version[EDITION]
    assert first[:2] == ("overwrite", EDITION)
    assert first[2].startswith(b"-") and len(first[2]) == len(OLD[EDITION])
    assert last == ("overwrite", EDITION, version[EDITION])
    assert not any(EDITION in step or "boot.py" in step for step in others)


def test_one_save_writes_one_module(disk):
    install(disk, OLD)
    renamed = [step[2] for step in steps_of(disk, TWEAKED) if step[0] == "rename"]
    assert renamed == [manifest.NAME, LAUNCH]


def test_first_install_ends_with_the_edition_too(disk):
    assert steps_of(disk, OLD)[-1] == ("overwrite", EDITION, OLD[EDITION])


@pytest.mark.parametrize("command", [install, remove])
def test_a_running_game_has_time_to_save_before_anything_is_taken_away(disk, monkeypatch, command):
    install(disk, OLD)
    before, pauses = contents(disk.root), []
    monkeypatch.setattr(edition.time, "sleep", lambda s: pauses.append((s, contents(disk.root))))
    command(disk, NEW)
    ((seconds, during),) = pauses
    assert seconds >= 3 and during == before | {EDITION: edition.COPYING}


def test_a_plain_folder_is_not_waited_for(tmp_path, waits):
    for version in (OLD, NEW):
        install(Disk(tmp_path), version)
    assert not waits


def test_torn_edition_is_mended_in_place(disk):
    install(disk, OLD)
    fill(disk.root, {EDITION: b"\xff" * 17})
    assert {step[0] for step in steps_of(disk, OLD)} == {"overwrite"}
    assert outside_backups(disk.root) == UNTOUCHED | OLD


def test_lost_manifest_is_rebuilt_without_copying(disk):
    install(disk, OLD)
    (disk.root / manifest.NAME).unlink()
    plan = install(disk, OLD)
    assert plan.manifest and not plan.write and not plan.clear


def test_manifest_cannot_name_files_outside_the_game():
    paths = ["saves/a", "levels/a.txt", "settings.toml", "../a", "/a", "game/../a", "ricochet/a"]
    assert list(manifest.parse(manifest.render(dict.fromkeys(paths, b"")))) == ["ricochet/a"]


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
    [(errno.EROFS, "read-only"), (errno.ENOSPC, "is full"), (errno.EIO, "cable.*reset")],
)
def test_failed_write_says_what_to_do(disk, number, advice):
    def fail(path, data):
        raise OSError(number, "failed")

    disk.store = fail
    with pytest.raises(UserError, match=advice):
        install(disk, OLD)


def test_file_that_reads_back_wrong_is_never_installed(disk):
    disk.store = lambda path, data: Disk.store(disk, path, data.replace(b"launch 1", b"lunch 1"))
    with pytest.raises(UserError, match=f"{LAUNCH} read back wrong"):
        install(disk, OLD)
    assert not {LAUNCH, "boot.py"} & contents(disk.root).keys()
    assert contents(disk.root)["code.py"] != OLD["code.py"]
