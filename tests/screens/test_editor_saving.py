"""When a drawing reaches its slot and its file, and that none is lost."""

import struct
from io import BytesIO
from zlib import crc32

import pytest

from game.physics.units import PLACES
from game.rules.level_file import read_level_file
from game.save import sections
from sim.machine.saves import levels_in_slots, record_in
from tests.screens.kit import MINUTE, into, save_with
from tests.screens.level_kit import (
    choose,
    current,
    drawn,
    from_menu,
    go_to,
    level_files,
    marks_with,
    open_list,
    put,
    saved_slot,
    says,
    text_with,
)

DUEL = (("P", 2, 2), ("1", 17, 11))
OLD_SAVE = save_with({sections.SLOT: marks_with(*DUEL)})
FULL_SAVE = save_with({sections.SLOT + slot: marks_with(("P", slot, 5)) for slot in range(4)})


def filed(machine):
    return {
        name: bytes(read_level_file(BytesIO(data)).marks)
        for name, data in level_files(machine).items()
    }


def draw_new(machine, *things):
    choose(machine, "New level")
    put(machine, *things)
    from_menu(machine, "Save and quit")


def editing(machine):
    open_list(machine).tap("A")
    return machine


def test_steady_drawing_is_saved_within_a_minute_and_about_once_a_minute(handheld):
    machine = editing(handheld(drawing=False))
    states = []
    for second in range(180):
        machine.tap("RIGHT" if second % 20 else "DOWN", "A")
        machine.run(56)
        states.append(drawn(machine))
        assert second < 59 or bytes(saved_slot(machine).marks) in states[-60:]
    assert record_in(machine.save).sequence == 3


def test_it_saves_after_a_start_straight_into_a_level(handheld):
    files = {"a.txt": text_with(*DUEL)}
    machine = handheld(files=files, settings={"RICOCHET_START": "/a.txt"}, drawing=False)
    machine.run(2)
    machine.tap("START", "UP", "A")
    choose(machine, "New level")
    machine.tap("A")
    machine.run(MINUTE)
    assert saved_slot(machine).marks == marks_with(("#", 10, 6))


@pytest.mark.parametrize("presses", [(), ("START",), ("SELECT",), ("START", "A")])
def test_stopping_the_game_keeps_the_work(handheld, presses):
    machine = editing(handheld(nvm=OLD_SAVE))
    machine.tap("A", *presses)
    machine.save_before_stopping()
    assert saved_slot(machine).marks == marks_with(*DUEL, ("#", 10, 6))


def test_clear_and_a_refused_try_save_nothing_and_can_be_undone(handheld):
    whole = bytes([3] * PLACES)
    machine = editing(handheld(nvm=save_with({sections.SLOT: whole})))
    from_menu(machine, "Clear")
    from_menu(machine, "Try it")
    assert says(machine, "No player") and saved_slot(machine).marks == whole
    machine.tap("B", "B")
    assert drawn(machine) == whole


def test_quitting_unsaved_asks_first_and_takes_back_what_a_try_saved(handheld):
    machine = editing(handheld(nvm=OLD_SAVE))
    machine.tap("A")
    from_menu(machine, "Try it")
    machine.tap("START")
    from_menu(machine, "Quit unsaved")
    machine.tap("A")
    assert saved_slot(machine).marks == drawn(machine) != marks_with(*DUEL)
    from_menu(machine, "Quit unsaved")
    machine.tap("DOWN", "A")
    assert machine.app.screen.name == "levellist"
    assert saved_slot(machine).marks == marks_with(*DUEL) and not level_files(machine)


def test_each_drawing_gets_a_file_so_four_slots_are_no_limit(handheld):
    machine = open_list(handheld(powered_by_pc=True))
    for column in range(6):
        draw_new(machine, ("P", column, 3))
    wanted = {f"drawn-00{column + 1}.txt": marks_with(("P", column, 3)) for column in range(6)}
    assert filed(machine) == wanted


def test_its_own_file_follows_the_slot_until_someone_changes_it(handheld):
    machine = open_list(
        handheld(powered_by_pc=True, files={"levels/DRAWN-001.TXT": text_with(*DUEL)})
    )
    draw_new(machine, ("P", 1, 1))
    choose(machine, "Slot 1")
    put(machine, ("P", 2, 2))
    from_menu(machine, "Save and quit")
    assert filed(machine)["drawn-002.txt"] == marks_with(("P", 2, 2))
    machine.tap("A")
    machine.pc_writes("/levels/drawn-002.txt", text_with(("P", 9, 9)))
    put(machine, ("P", 3, 3))
    from_menu(machine, "Save and quit")
    assert filed(machine) == {
        "DRAWN-001.TXT": marks_with(*DUEL),
        "drawn-002.txt": marks_with(("P", 9, 9)),
        "drawn-003.txt": marks_with(("P", 3, 3)),
    }


def test_a_drawing_is_listed_once_and_start_plays_it(handheld):
    machine = open_list(handheld(powered_by_pc=True))
    draw_new(machine, *DUEL)
    assert len(machine.app.screen) == 4 and says(machine, "START play")
    machine.tap("START")
    assert machine.app.screen.name == "mission"
    machine.tap("START", "UP", "A")
    assert current(machine).label == "Slot 1"
    machine.pc_writes("/levels/drawn-001.txt", text_with(("P", 9, 9)))
    machine.tap("B", "A")
    assert go_to(machine, "Slot 1") and go_to(machine, "drawn-001")


def test_a_file_opens_as_a_copy(handheld):
    text = text_with(*DUEL, head="name: Café: 1\ntheme: frost")
    machine = open_list(handheld(powered_by_pc=True, files={"levels/a.txt": text}))
    choose(machine, "Café: 1", "SELECT")
    from_menu(machine, "Save and quit")
    assert level_files(machine) == {"a.txt": text, "drawn-001.txt": text + b"\n"}


@pytest.mark.parametrize("version", [(9, 2, 9), (10, 2, 1)])
@pytest.mark.parametrize("is_plugged_in", [False, True])
def test_the_file_waits_for_a_reset_on_a_pc(handheld, version, is_plugged_in):
    machine = open_list(handheld(pc_holds_drive=is_plugged_in, version=version))
    draw_new(machine, *DUEL)
    machine.hardware.unplug()
    machine.run(15)
    machine.press_reset()
    machine.run(2)
    assert not level_files(machine)
    machine.hardware.plug_in()
    machine.run(15)
    machine.press_reset()
    assert filed(open_list(machine)) == {"drawn-001.txt": marks_with(*DUEL)}


def test_a_drawing_with_no_file_is_played_from_its_slot(handheld):
    machine = open_list(handheld(nvm=FULL_SAVE))
    draw_new(machine, *DUEL)
    assert says(machine, "Reset on a PC") and not level_files(machine)
    # The list's heap may have no room to read the save again.
    machine.load("game.screens.levels.folder").open_store = pytest.fail
    machine.tap("START")
    assert len(machine.app.screen.match.world.tanks) == 2
    machine.tap("START", "UP", "A")
    assert current(machine).label == "Slot 5"


def test_a_full_drive_gets_no_empty_file_and_the_list_says_why_there_is_none(handheld):
    machine = open_list(handheld(powered_by_pc=True, files={"levels/": ""}))
    machine.drive.fill_up()
    for column in range(3, 5):
        draw_new(machine, ("P", column, 3))
        assert not level_files(machine) and says(machine, "the drive is full")
    assert bytes(saved_slot(machine).marks) == marks_with(("P", 3, 3))


def test_a_slot_is_reused_only_once_its_drawing_is_in_a_file(handheld):
    machine = open_list(handheld(nvm=FULL_SAVE, powered_by_pc=True))
    draw_new(machine, *DUEL)
    assert list(filed(machine).values()) == [marks_with(("P", 0, 5)), marks_with(*DUEL)]


def in_slots(machine):
    return [bytes(level.marks) for level in levels_in_slots(record_in(machine.save)).values()]


def filled_up(handheld, marks):
    """Copies a drawing, on battery, until the game asks."""
    machine = open_list(handheld(nvm=save_with({sections.SLOT: marks}), drawing=False))
    while True:
        machine.tap("SELECT")
        if machine.app.screen.name == "notice":
            return machine
        from_menu(machine, "Save and quit")


@pytest.mark.parametrize(
    ("marks", "count"),
    [(marks_with(*DUEL), 16), (bytes(1 + place % 3 for place in range(PLACES)), 4)],
    ids=["plain", "noise"],
)
def test_when_the_slots_run_out_it_asks_and_a_reset_on_a_pc_makes_room(handheld, marks, count):
    machine = filled_up(handheld, marks)
    assert in_slots(machine) == [marks] * count and says(machine, "press reset")
    machine.hardware.plug_in()
    machine.run(15)
    machine.press_reset()
    draw_new(open_list(machine), ("P", 1, 1))
    assert marks_with(("P", 1, 1)) in in_slots(machine)
    assert list(filed(machine).values()).count(marks) >= count - 1


def test_a_drawing_is_erased_only_when_the_player_has_chosen_it_and_agreed(handheld):
    machine = filled_up(handheld, marks_with(*DUEL))
    machine.tap("DOWN", "A", "DOWN", "A", "A", "A", "B")
    assert len(in_slots(machine)) == 16
    machine.tap("DOWN", "A", "DOWN", "A")
    assert machine.app.screen.draft.slot == 1 and len(in_slots(machine)) == 15


def test_a_save_from_a_newer_game_locks_the_editor(handheld):
    head = struct.pack("<4sHHI", b"RICO", 99, 0, 1)
    newer = head + struct.pack("<I", crc32(head))
    machine = handheld(nvm=newer)
    machine.run(2)
    machine.tap(*into("Levels"))
    choose(machine, "New level")
    assert machine.app.screen.name == "newersave" and machine.nvm.startswith(newer)
