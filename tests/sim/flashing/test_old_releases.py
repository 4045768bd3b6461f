"""Drives that hold 1.0.0 or 1.1.0, of which two small made-up releases take the place."""

import pytest

from sim.flashing import manifest, old_releases
from sim.flashing.disk import Disk
from sim.flashing.installer import install, remove
from sim.flashing.payload import README
from tests.sim.flashing.kit import (
    NEW,
    UNTOUCHED,
    FilmedDisk,
    backed_up,
    contents,
    fill,
    outside_backups,
    tree,
)

LIB = "lib/adafruit_display_text/"
LIBRARY = {f"{LIB}__init__.py": b"base", f"{LIB}label.py": b"from adafruit_display_text import a"}
LIBRARY_BACKED_UP = sorted(("own", *item) for item in LIBRARY.items())
SHARED = LIBRARY | {
    f"{LIB}LICENSE.txt": b"licence",
    "code.py": b"from game.launch import launch  # old",
    "game/__init__.py": b"",
    "game/text.py": b"import adafruit_display_text",
}
FIRST = SHARED | {
    "boot.py": b"1",
    "game/app.py": b"1",
    "game/a/b.py": b"1",
    "lib/handheld/c.py": b"1",
}
SECOND = SHARED | {"boot.py": b"2", "game/app.py": b"2", "lib/handheld/d.py": b"2"}


def flashed(files):
    return files | {manifest.NAME: manifest.render(files)}


def zipped(files):
    return flashed(files | {README: b"readme"})


FLASHED = {"flash 1": flashed(FIRST), "flash 2": flashed(SECOND)}
ZIPPED = {
    "zip 1": zipped(FIRST),
    "zip 2": zipped(SECOND),
    "zip 2 over 1": flashed(FIRST) | zipped(SECOND),
    "new zip over both": flashed(FIRST) | zipped(SECOND) | zipped(NEW),
    "manifest lost": FIRST,
}
HISTORIES = FLASHED | ZIPPED
every_history = pytest.mark.parametrize("history", HISTORIES)
both_commands = pytest.mark.parametrize(
    ("command", "game"), [(install, NEW), (remove, {})], ids=["flash", "remove"]
)


@pytest.fixture
def drive(tmp_path, monkeypatch):
    digests = {}
    for path, data in [*FIRST.items(), *SECOND.items(), (README, b"readme")]:
        digests.setdefault(path, set()).add(manifest.digest(data))
    monkeypatch.setattr(old_releases, "digests", lambda: digests)
    return fill(tmp_path / "drive", UNTOUCHED)


def test_real_list_knows_the_released_files():
    code = (
        b"# The guard matters on a PC, where this file can be imported in place of Python's own "
        b'`code`.\nif __name__ == "__main__":\n    from game.launch import launch\n\n    launch()\n'
    )
    assert old_releases.shipped("code.py", code)
    assert not old_releases.shipped("code.py", code + b"# mine")
    assert len(old_releases.digests()["boot.py"]) == 2
    # The 183 files of 1.1.0, the 43 that only 1.0.0 had, and the zip's readme.
    assert len(old_releases.digests()) == 183 + 43 + 1


@every_history
def test_flashing_leaves_the_same_drive_as_a_fresh_flash(drive, tmp_path, history):
    earlier = {"ricochet-backup/own-1/code.py": b"mine", "ricochet-backup/edited-2/game/a": b"a"}
    fresh = fill(tmp_path / "fresh", UNTOUCHED | earlier)
    install(Disk(fresh), NEW)
    install(Disk(fill(drive, HISTORIES[history] | earlier)), NEW)
    # A zip's library may have been the owner's.
    spare = {f"ricochet-backup/own-3/{path}": data for path, data in LIBRARY.items()}
    assert contents(drive) == contents(fresh) | (spare if history in ZIPPED else {})
    assert {path for path in tree(drive) if "own-3" not in path} == tree(fresh)
    assert not install(Disk(drive), NEW).changes_anything


@every_history
@pytest.mark.parametrize("is_flashed_first", [False, True])
def test_removal_leaves_only_a_library_that_may_be_the_owners(drive, history, is_flashed_first):
    fill(drive, HISTORIES[history])
    if is_flashed_first:
        install(Disk(drive), NEW)
    remove(Disk(drive), NEW)
    assert contents(drive) == UNTOUCHED | (LIBRARY if history in ZIPPED else {})
    assert not {"game", "lib/handheld", "ricochet", "ricochet-backup"} & tree(drive)


@every_history
@both_commands
@pytest.mark.parametrize(
    "mine",
    [
        {f"{LIB}bitmap_label.py": b"the rest of my copy"},
        {"clock/face.py": b"from adafruit_display_text.label import Label"},
        {"lib/widget.mpy": b"C\x06\x00adafruit_display_text\x00"},
        {f"{LIB}label.py": b"a newer version"},
    ],
    ids=["more of it", "program", "compiled program", "updated"],
)
def test_library_stays_for_whatever_needs_it(drive, history, command, game, mine):
    command(Disk(fill(drive, HISTORIES[history] | mine)), NEW)
    assert outside_backups(drive) == UNTOUCHED | game | LIBRARY | mine
    assert not backed_up(drive)


def test_library_stays_for_a_program_in_the_backups(drive):
    program = b"import adafruit_display_text"
    install(Disk(fill(drive, flashed(SECOND) | {"ricochet-backup/own-1/code.py": program})), NEW)
    remove(Disk(drive), NEW)
    assert contents(drive) == UNTOUCHED | LIBRARY | {"code.py": program}


@both_commands
def test_library_that_flash_only_borrowed_stays(drive, command, game):
    rest = {path: data for path, data in SECOND.items() if path not in LIBRARY}
    command(Disk(fill(drive, flashed(rest) | LIBRARY)), NEW)
    assert outside_backups(drive) == UNTOUCHED | game | LIBRARY


@both_commands
@pytest.mark.parametrize("suffix", [".py", ".mpy"])
def test_owners_files_that_only_the_old_game_displaced_come_back(drive, command, game, suffix):
    mine = {f"{LIB}{name}{suffix}": b"mine" for name in ("__init__", "label")}
    mine["game/app.py"] = b"my own game"
    rest = {f"{LIB}bitmap_label{suffix}": b"mine"}
    moved = {f"ricochet-backup/own-1/{path}": data for path, data in mine.items()}
    command(Disk(fill(drive, flashed(SECOND) | moved | rest)), NEW)
    assert outside_backups(drive) == UNTOUCHED | game | mine | rest
    assert not backed_up(drive)


@both_commands
def test_zips_library_stops_hiding_the_owners_compiled_one(drive, command, game):
    mine = {f"{LIB}__init__.mpy": b"mine", f"{LIB}label.mpy": b"mine"}
    command(Disk(fill(drive, zipped(SECOND) | mine)), NEW)
    assert outside_backups(drive) == UNTOUCHED | game | mine
    assert backed_up(drive) == sorted(("edited", *item) for item in LIBRARY.items())


@both_commands
def test_same_library_without_the_old_game_is_the_owners(drive, command, game):
    mine = LIBRARY | {"game/__init__.py": b"", "game/app.py": b"mine"}
    command(Disk(fill(drive, mine)), NEW)
    assert outside_backups(drive) == UNTOUCHED | game | mine


@pytest.mark.parametrize("history", ["flash 1", "zip 2 over 1", "new zip over both"])
def test_edits_and_additions_survive_a_cut_at_any_step(drive, history):
    edits = {"code.py": SHARED["code.py"] + b"!", "game/a/b.py": b"my edit"}
    notes = {"game/notes.txt": b"my notes"}
    disk = FilmedDisk(fill(drive, HISTORIES[history] | edits | notes))
    install(disk, NEW)
    assert len(disk.cuts) > 20
    expected = sorted(("edited", *item) for item in edits.items())
    for root in disk.cuts:
        install(Disk(root), NEW)
        assert outside_backups(root) == UNTOUCHED | NEW | notes
        assert backed_up(root) == expected + (LIBRARY_BACKED_UP if history in ZIPPED else [])
