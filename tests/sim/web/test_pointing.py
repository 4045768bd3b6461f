"""What a visitor who has read nothing taps, types and walks away from, with no browser."""

from base64 import b64encode

import pytest

from game.save import sections
from game.save.progress import load_progress, pack_progress
from sim.machine.trace import match_of
from tests.screens.kit import fight, into, lose, save_with, state_of, wait_for, wait_until, win
from tests.sim.web.kit import INTO_EDITOR


def screen(tab):
    return tab.machine.app.screen


def click_row(tab, menu, label, x=60):
    line = [menu.rows[index].label for index in range(len(menu.rows))].index(label) - menu.first
    tab.click(x, menu.strips[line].grid.y + 4)


def press(tab, *codes):
    for code in codes:
        text = code[-1].lower() if code.startswith(("Key", "Digit")) else ""
        tab.game.controls.key_down(code, text)
        tab.game.controls.key_up(code)
        tab.run(6)


def test_taps_lead_from_the_title_through_menus_arrows_and_prompts(new_tab):
    tab = new_tab()
    tab.click(80, 60)
    click_row(tab, screen(tab).menu, "Options")
    for x, volume in [(104, 2), (140, 3)]:
        click_row(tab, screen(tab).menu, "Volume", x)
        assert tab.machine.app.options.volume == volume
    press(tab, "Escape")
    click_row(tab, screen(tab).menu, "Help", 150)
    first = bytes(tab.game.pixels())
    tab.click(80, 60)
    assert screen(tab).name == "helppages" and bytes(tab.game.pixels()) != first
    tab.click(130, 113)
    click_row(tab, screen(tab).menu, "Trick shot")
    menu = screen(tab).menu
    tab.click(menu.strips[-1].grid.x - 5, menu.strips[-1].grid.y + 4)
    assert menu.first == len(menu.strips)


def test_a_tap_on_the_dimmed_screen_wakes_it_and_chooses_nothing(new_tab):
    tab = new_tab()
    tab.tap("A")
    tab.machine.app.idle_ticks = 3600
    tab.run(2)
    assert tab.machine.app.is_asleep
    tab.click(80, 32)
    assert not tab.machine.app.is_asleep and screen(tab).name == "mainmenu"


def test_a_seed_can_be_typed_and_tapped(new_tab):
    tab = new_tab()
    tab.tap(*into("Arcade"))
    click_row(tab, screen(tab).menu, "Enter a seed")
    press(tab, "Digit9", "Digit4", "Backspace", *(f"Digit{digit}" for digit in "10704"))
    tab.click(50, 58)
    press(tab, "Enter")
    assert screen(tab).run.seed == 10704


def test_a_tap_looks_at_a_mission_and_a_second_plays_it(new_tab):
    tab = new_tab()
    progress = load_progress({})
    progress.furthest_mission = 14
    save = save_with({sections.RECORDS: pack_progress(progress)[sections.RECORDS]})
    tab.ask("load_save", "a.sav", b64encode(save).decode())
    tab.run(2)
    tab.tap(*into("Campaign"))
    rows = screen(tab).stop_rows
    for row, column, number in [(0, 2, 3), (2, 5, 14), (1, 8, 12), (1, 8, 12)]:
        assert screen(tab).name == "campaignmenu"
        tab.click(rows[row].x + rows[row].tile_width * column + 4, rows[row].y + 4)
        assert screen(tab).name != "campaignmenu" or screen(tab).number == number
    assert match_of(tab.machine.app).number == 12


def test_a_tap_looks_at_an_upgrade_and_a_second_takes_it(new_tab):
    tab = new_tab("arcade=7")
    win(tab.machine)
    wait_for(tab.machine, "upgrade")
    run, (left, top, _, _) = screen(tab).run, screen(tab).cards[2]
    tab.click(left + 5, top + 5)
    assert screen(tab).index == 2 and not any(run.levels)
    tab.click(left + 5, top + 5)
    assert any(run.levels)


def test_the_editors_bar_can_be_tapped_and_esc_closes_its_keyboard(new_tab):
    tab = new_tab()
    tab.tap(*INTO_EDITOR)
    tab.click(130, 12)
    click_row(tab, screen(tab).overlay.menu, "Name and rules")
    click_row(tab, screen(tab).overlay.menu, "Par", 112)
    assert screen(tab).work.keys["par"] == "9"
    click_row(tab, screen(tab).overlay.menu, "Name")
    press(tab, "KeyA", "KeyP", "Escape")
    assert screen(tab).work.keys["name"] == "ap" and not tab.game.controls.screen.takes_text


def test_the_key_a_is_the_button_a_except_in_a_fight_or_for_one_who_steers_with_it(new_tab):
    tab = new_tab()
    press(tab, "KeyA", "KeyA")
    assert screen(tab).name == "arcademenu"
    tab.ask("open", "arcade=7")
    tab.run(30)
    press(tab, "KeyA")
    assert state_of(tab.machine) == "READY"
    (tank,) = fight(tab.machine).humans
    heading = tank.heading
    press(tab, "KeyA")
    assert tank.heading != heading and not tank.shots_fired
    press(tab, "KeyW")
    tab.ask("open", "")
    tab.run(2)
    press(tab, "KeyA", "KeyA")
    assert screen(tab).name == "mainmenu"


@pytest.mark.parametrize("key", ["Escape", "KeyP"])
def test_esc_and_p_pause_and_resume_wherever_the_cursor_is(new_tab, key):
    tab = new_tab("arcade=7")
    fight(tab.machine)
    press(tab, key, "ArrowUp")
    assert state_of(tab.machine) == "PAUSED"
    press(tab, key)
    assert state_of(tab.machine) == "READY"


def test_a_round_that_starts_while_the_player_is_away_is_paused_before_it_moves(new_tab):
    tab = new_tab()
    tab.tap(*into("Campaign"), "A")
    match = lose(tab.machine)
    wait_until(tab.machine, lambda: match.round == 2)
    tab.game.controls.step_away()
    tab.run(200)
    assert state_of(tab.machine) == "PAUSED" and match.world.tick == 0
    click_row(tab, screen(tab)._pause_menu, "Resume")
    tab.run(60)
    assert match.world.tick
