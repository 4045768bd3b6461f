import time

import pytest

from sim.watcher import Watcher

# Far longer than the watcher waits for a burst of changes to end.
SETTLED_SECONDS = 0.4


@pytest.fixture
def watcher(tmp_path):
    (tmp_path / "game/__pycache__").mkdir(parents=True)
    for name in ("game/app.py", "level.txt", "other.txt"):
        (tmp_path / name).write_text("old")
    paths = [tmp_path / name for name in ("game", "level.txt", "no/such/folder")]
    with Watcher(paths) as watching:
        yield watching


def replace_level(folder):
    (folder / ".draft").write_text("new")
    (folder / ".draft").replace(folder / "level.txt")


@pytest.mark.parametrize(
    "change",
    [
        lambda folder: (folder / "game/app.py").write_text("new"),
        lambda folder: (folder / "game/app.py").unlink(),
        lambda folder: (folder / "game/new.py").touch(),
        replace_level,
    ],
)
def test_a_change_is_reported_once(watcher, tmp_path, change):
    assert not watcher.changed()
    change(tmp_path)
    time.sleep(SETTLED_SECONDS)
    assert [watcher.changed(), watcher.changed()] == [True, False]


def test_waiting_uses_up_the_change(watcher, tmp_path):
    replace_level(tmp_path)
    watcher.wait()
    assert not watcher.changed()


def test_reads_scratch_files_and_neighbours_are_ignored(watcher, tmp_path):
    (tmp_path / "game/app.py").read_text()
    for name in ("game/.app.py.swp", "game/app.py~", "game/__pycache__/app.pyc", "other.txt"):
        (tmp_path / name).write_text("new")
    time.sleep(SETTLED_SECONDS)
    assert not watcher.changed()
