"""`flash --watch`, with a build that reads one source file."""

import shutil
import time

import pytest

from sim.cli.main import main
from sim.errors import UserError
from sim.flashing import flasher
from sim.watcher import Watcher
from tests.sim.flashing.kit import EDITION, LAUNCH, LEVEL, OLD, UNTOUCHED, backed_up, contents, fill

INTERRUPTED = 130
PATIENCE_SECONDS = 30


@pytest.fixture
def drive(tmp_path):
    return fill(tmp_path / "drive", UNTOUCHED)


@pytest.fixture
def source(tmp_path):
    return fill(tmp_path / "source", {"launch.py": b"1"}) / "launch.py"


@pytest.fixture
def watch(drive, source, monkeypatch):
    """Runs the command. It notices a save at each `yield` of the steps, and their end is Ctrl+C."""

    def build():
        text = source.read_bytes()
        if not text.isdigit():
            raise UserError("launch.py:1: no number")
        return OLD | {LAUNCH: text, EDITION: text.zfill(16) + b"\n"}

    def run(steps, *words):
        class LedWatcher(Watcher):
            def wait(self):
                if next(steps, "ended") == "ended":
                    raise KeyboardInterrupt
                deadline = time.monotonic() + PATIENCE_SECONDS
                while not self.changed():
                    assert time.monotonic() < deadline, "the save went unnoticed"
                    time.sleep(0.01)

        monkeypatch.setattr(flasher, "Watcher", LedWatcher)
        assert main(["flash", "--watch", str(drive), *words]) == INTERRUPTED

    monkeypatch.setattr(flasher, "drive_files", build)
    monkeypatch.setattr(flasher, "source_folders", lambda: [source.parent])
    return run


def test_each_save_reaches_the_drive_and_a_build_error_does_not(watch, drive, source, capsys):
    def steps():
        first = contents(drive)
        assert first[LAUNCH] == b"1"
        yield source.write_bytes(b"oops")
        assert "launch.py:1: no number" in capsys.readouterr().err
        assert contents(drive) == first
        yield source.unlink()
        assert "launch.py" in capsys.readouterr().err
        yield source.write_bytes(b"2")
        assert capsys.readouterr().out == "Updated. Files written and verified: 1.\n"
        assert contents(drive)[LAUNCH] == b"2" and contents(drive)[EDITION] != first[EDITION]

    watch(steps())


def test_watch_starts_even_if_the_source_is_broken(watch, drive, source):
    def steps():
        assert contents(drive) == UNTOUCHED
        yield source.write_bytes(b"2")
        assert contents(drive)[LAUNCH] == b"2"

    source.write_bytes(b"oops")
    watch(steps())


def test_empty_mount_point_is_not_filled(watch, drive, source, capsys):
    def steps():
        unplugged = drive.rename(drive.with_name("unplugged"))
        drive.mkdir()
        yield source.write_bytes(b"2")
        assert "has left" in capsys.readouterr().err
        assert not contents(drive)
        shutil.copytree(unplugged, drive, dirs_exist_ok=True)
        yield source.write_bytes(b"3")
        assert contents(drive)[LAUNCH] == b"3"

    watch(steps())


def test_levels_are_watched_and_only_changes_made_on_the_drive_are_backed_up(
    watch, drive, tmp_path
):
    pack = fill(tmp_path / "Ice", {"a.txt": LEVEL})

    def steps():
        yield fill(pack, {"a.txt": b"name: B\n" + LEVEL})
        assert contents(drive)["levels/Ice/a.txt"] == b"name: B\n" + LEVEL
        assert not backed_up(drive)
        fill(drive, {"levels/Ice/a.txt": b"changed there"})
        yield fill(pack, {"a.txt": LEVEL})
        assert backed_up(drive) == [("edited", "levels/Ice/a.txt", b"changed there")]

    watch(steps(), "--levels", str(pack))


@pytest.mark.parametrize("name", ["two.txt", "ONE.txt"])
def test_a_renamed_level_keeps_only_its_new_name(watch, drive, tmp_path, name):
    pack = fill(tmp_path / "Ice", {"one.txt": LEVEL, "edited.txt": LEVEL})
    owners = {"edited.txt": b"changed on the drive", "mine.txt": b"never sent"}

    def steps():
        fill(drive / "levels/Ice", owners)
        (pack / "edited.txt").unlink()
        yield (pack / "one.txt").rename(pack / name)
        assert contents(drive / "levels/Ice") == owners | {name: LEVEL}
        assert not backed_up(drive)

    watch(steps(), "--levels", str(pack))
