"""The save, as the whole game uses it."""

import pytest

from game.save import sections
from game.save.store import SAVE_FILE
from tests.save.kit import FORMAT_1, flash_of, flipped, loaded, newer, packed, store_of


def started(handheld, **keywords):
    machine = handheld(drawing=False, **keywords)
    machine.run(2)
    return machine


@pytest.mark.parametrize("answer", ["A", "B"])
def test_it_asks_about_a_newer_save_and_plays_without_touching_it(handheld, answer):
    machine = started(handheld, nvm=newer(), files={SAVE_FILE: newer()})
    assert machine.app.screen.name == "newersave"
    machine.tap(answer)
    machine.app.progress.furthest_mission = 5
    machine.save_before_stopping()
    assert (machine.app.screen.name, machine.power.steps) == ("mainmenu", 0)


def test_once_told_to_it_erases_a_newer_save(handheld):
    machine = started(handheld, nvm=newer(), files={SAVE_FILE: newer()}, pc_holds_drive=True)
    machine.tap("DOWN", "A")
    assert loaded(flash_of(machine)) == 0


@pytest.mark.parametrize(("file", "mission"), [(None, 1), (FORMAT_1, 17)], ids=["one", "two"])
def test_it_tells_of_a_damaged_save_once_and_uses_the_other_copy(handheld, file, mission):
    machine = started(handheld, nvm=flipped(FORMAT_1), files={SAVE_FILE: file})
    assert machine.app.screen.name == "damagedsave"
    assert machine.app.progress.furthest_mission == mission
    machine.tap("A")
    assert not store_of(flash_of(machine)).is_damaged


def test_the_first_change_to_a_save_of_format_1_keeps_all_the_rest(handheld):
    machine = started(handheld, nvm=FORMAT_1)
    before = store_of(flash_of(machine)).sections
    machine.app.progress.medals[0] = 1
    machine.save_before_stopping()
    after = store_of(flash_of(machine)).sections
    assert after.pop(sections.MEDALS)[0] == 1 and after == before


@pytest.mark.parametrize("nvm", [b"", FORMAT_1, flipped(FORMAT_1)], ids=["none", "old", "damaged"])
def test_on_9_only_boot_remounts_before_the_player_acts(handheld, nvm):
    """A PC that finds the drive during a write would keep it read-only."""
    with_game = started(handheld, nvm=nvm, version=(9, 2, 9))
    with_game.run(300)
    boot_alone = started(handheld, nvm=nvm, version=(9, 2, 9), files={"code.py": None})
    assert with_game.drive.remounts == boot_alone.drive.remounts > 0


@pytest.mark.parametrize("entry", range(5), ids=["arcade", "duel", "campaign", "trick", "party"])
def test_nothing_is_written_while_a_round_moves_on(handheld, entry):
    machine = started(handheld, settings={"RICOCHET_SEED": 1})
    machine.tap("A", *["DOWN"] * entry)
    played = steps = 0
    before = None
    for tick in range(1200):
        machine.run(1, "A" if tick % 8 < 4 else "UP" if before else 0)
        match = getattr(machine.app.screen, "match", None)
        now = match and (match.world, match.world.tick)
        if now and before and now == (before[0], before[1] + 1):
            played += 1
            assert machine.power.steps == steps
        before, steps = now, machine.power.steps
    assert played > 200


@pytest.mark.parametrize("entry", range(7))
def test_the_greatest_numbers_break_no_screen(handheld, entry):
    tags = range(sections.OPTIONS, sections.SLOT + sections.SLOTS)
    found = dict.fromkeys(tags, b"\xff" * 65) | {sections.RECORDS: b"\xff" * 16}
    machine = handheld(nvm=packed(found))
    machine.run(2)
    machine.tap("A", *["DOWN"] * entry, "A", "A", "A", "START", "A")
    machine.run(30)
    assert not machine.halted
