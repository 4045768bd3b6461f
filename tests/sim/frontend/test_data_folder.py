"""The real game with a data folder."""

import pytest

from game.save import sections
from game.save.progress import load_progress
from sim.frontend.level_folder import level_files
from sim.frontend.playthrough import Playthrough
from sim.frontend.save_folder import nvm_file, second_copy
from sim.machine import Machine
from sim.machine.recording import parse_recording
from sim.machine.saves import record_in
from tests.save.kit import FORMAT_1, flipped, newer
from tests.sim.frontend.kit import PITS, WALLS, put_level, start, stored


@pytest.fixture
def window():
    opened = []

    def open_(keeps_save=True):
        opened.append(Playthrough(start(), keeps_save))
        opened[-1].tick(0)
        opened[-1].store()
        return opened[-1]

    yield open_
    for playthrough in opened:
        playthrough.finish()


def save(playthrough, changes):
    playthrough.machine.app.save(changes)
    return playthrough.store()


def write_level(playthrough, name, text):
    playthrough.machine.load("handheld.memory").Memory().write_file(f"/levels/{name}", [text])
    return playthrough.store()


def test_there_are_two_copies_and_nothing_else(window, data_folder):
    save(window(), {sections.SLOT: WALLS})
    files = {path for path in data_folder.rglob("*") if path.is_file()}
    assert files == {nvm_file(), second_copy()}
    assert all(record_in(path.read_bytes()).sections == {sections.SLOT: WALLS} for path in files)


def test_a_replay_leaves_the_folder_alone(window, data_folder):
    save(window(keeps_save=False), {sections.SLOT: WALLS})
    assert not list(data_folder.iterdir())


@pytest.mark.parametrize("other", [newer(), FORMAT_1], ids=["newer", "older"])
def test_a_save_that_is_put_in_place_meanwhile_is_never_lost(window, data_folder, other):
    playthrough = window()
    nvm_file().write_bytes(other)
    playthrough.finish()
    assert nvm_file().read_bytes() == other
    nvm_file().unlink()
    playthrough = window()
    nvm_file().write_bytes(other)
    (note,) = save(playthrough, {sections.SLOT: WALLS})
    (aside,) = data_folder.glob("saves/other-*.sav")
    assert aside.read_bytes() == other and aside.name in note
    assert stored() == {sections.SLOT: WALLS}


@pytest.mark.parametrize(("second", "mission"), [(b"", 1), (FORMAT_1, 17)], ids=["one", "two"])
def test_a_damaged_save_is_told_of_kept_and_replayed(window, data_folder, second, mission):
    nvm_file().write_bytes(flipped(FORMAT_1))
    second_copy().parent.mkdir()
    second_copy().write_bytes(second)
    playthrough = window()
    save(playthrough, {sections.SLOT: WALLS})
    (kept,) = data_folder.glob("saves/damaged-*.sav")
    assert kept.read_bytes() == flipped(FORMAT_1)
    with Machine.of(parse_recording(str(playthrough.recording)).scenario) as replay:
        replay.run(1)
        for app in (playthrough.machine.app, replay.app):
            assert (app.screen.name, app.progress.furthest_mission) == ("damagedsave", mission)
    assert window().machine.app.screen.name == "title"


@pytest.mark.parametrize(("nvm", "mission"), [(None, 1), (FORMAT_1, 17)], ids=["deleted", "older"])
def test_the_owner_can_delete_or_replace_nvm_bin(window, data_folder, nvm, mission):
    first = window()
    for count in range(1, 80):
        save(first, {sections.SLOT + 1: WALLS, sections.ARCADE_RUN: bytes(count)})
    nvm_file().unlink()
    if nvm:
        nvm_file().write_bytes(nvm)
    assert window().machine.app.progress.furthest_mission == mission
    (aside,) = data_folder.glob("saves/other-*.sav")
    assert sections.SLOT + 1 not in stored() and WALLS in aside.read_bytes()


def test_a_save_that_could_not_be_written_is_tried_again(window, data_folder):
    playthrough = window()
    (data_folder / "saves").touch()
    playthrough.machine.app.progress.duels_won[0] += 1
    assert "Cannot keep the save" in save(playthrough, {})[0]
    (data_folder / "saves").unlink()
    assert not playthrough.finish()
    assert load_progress(stored()).duels_won[0] == 1


def test_levels_and_packs_go_on_the_drive_but_hidden_files_do_not():
    for name in ("a.txt", ".a.txt.swp", "pack/b.txt", ".git/c.txt", "pack/deeper/d.txt"):
        put_level(name, b"P")
    assert list(level_files()) == ["/levels/a.txt", "/levels/pack/b.txt"]


def test_a_level_that_the_game_writes_appears_at_once_and_restarts_nothing(window):
    playthrough = window()
    for text in (b"one", b"two"):
        write_level(playthrough, "mine.txt", text)
        assert level_files() == {"/levels/mine.txt": text}
    assert not playthrough.levels_changed()
    put_level("mine.txt", b"edited")
    assert playthrough.levels_changed()


@pytest.mark.parametrize("before", [None, b"old"])
def test_a_file_that_the_game_has_not_seen_is_never_written_over(window, before):
    if before:
        put_level("mine.txt", before)
    playthrough = window()
    put_level("mine.txt", b"theirs")
    write_level(playthrough, "mine.txt", b"one")
    write_level(playthrough, "mine.txt", b"two")
    assert level_files() == {"/levels/mine.txt": b"theirs", "/levels/mine-2.txt": b"two"}


def test_a_handhelds_file_in_place_of_nvm_gives_its_latest_save(handheld):
    machine = handheld()
    machine.run(2)
    for marks in (PITS, WALLS):
        machine.app.save({sections.SLOT: marks})
    nvm_file().write_bytes(machine.drive.read("/saves/ricochet.sav"))
    assert stored()[sections.SLOT] == WALLS
