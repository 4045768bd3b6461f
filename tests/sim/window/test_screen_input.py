"""The window's mouse, typing and focus."""

import pygame
import pytest

from game.ui.menu import ROW_PITCH
from sim.machine import Machine
from sim.machine.recording import Recording
from sim.machine.scenario import Scenario
from sim.machine.script import parse_script
from sim.watcher import Watcher
from sim.window import casing
from sim.window.player import Player
from tests.screens.kit import into, state_of
from tests.screens.level_kit import drawn, marks_with, place_in_box

SCALE = 2


@pytest.fixture
def player(unseen_display):
    script = parse_script("".join(f"2 -\n1 {press}\n" for press in [*into("Levels"), "A"]))
    start = Recording(Scenario(), script)
    player = Player(lambda: start, Watcher([]), Watcher([]), False, SCALE)
    settle(player)
    yield player
    player.close()


def settle(player, frames=60):
    for _ in range(frames):
        player.frame()


def mouse(kind, x, y, button=pygame.BUTTON_LEFT):
    position = (casing.SCREEN[0] + x) * SCALE, (casing.SCREEN[1] + y) * SCALE
    pygame.event.post(pygame.Event(kind, pos=position, button=button))


def click(player, x, y, button=pygame.BUTTON_LEFT, frames=60):
    mouse(pygame.MOUSEBUTTONDOWN, x, y, button)
    mouse(pygame.MOUSEBUTTONUP, x, y, button)
    settle(player, frames)


def click_brush(player, brush):
    machine = player.playthrough.machine
    column, row = place_in_box(machine, brush)
    grid = machine.app.screen.grid()
    x = grid.left + column * grid.width + grid.width // 2
    click(player, x, grid.top + row * grid.height + grid.height // 2)


def key(scancode, text=""):
    pygame.event.post(pygame.Event(pygame.KEYDOWN, key=0, scancode=scancode, mod=0))
    if text:
        pygame.event.post(pygame.Event(pygame.TEXTINPUT, text=text))
    pygame.event.post(pygame.Event(pygame.KEYUP, key=0, scancode=scancode, mod=0))


def test_a_quick_drag_leaves_no_gap_stops_at_the_edge_and_replays(player):
    mouse(pygame.MOUSEMOTION, 150, 120)
    mouse(pygame.MOUSEBUTTONDOWN, 12, 20)
    mouse(pygame.MOUSEMOTION, 200, 20)
    mouse(pygame.MOUSEBUTTONUP, 200, 20)
    settle(player, 80)
    click(player, 80, 80, pygame.BUTTON_RIGHT)
    click_brush(player, "P")
    click(player, 20, 100)
    wanted = marks_with(*[("#", column, 0) for column in range(1, 20)], ("P", 2, 10))
    assert drawn(player.playthrough.machine) == wanted
    recording = player.playthrough.recording
    with Machine.of(recording.scenario) as replay:
        replay.play(recording.script)
        assert drawn(replay) == wanted


def test_keys_type_a_name_and_press_no_buttons_meanwhile(player):
    for scancode in (pygame.KSCAN_RETURN, pygame.KSCAN_UP, pygame.KSCAN_UP, *[pygame.KSCAN_X] * 2):
        key(scancode)
        settle(player, 4)
    for letter in "Zaxé 9!q":
        key(getattr(pygame, f"KSCAN_{letter.upper()}", 0), letter)
    key(pygame.KSCAN_BACKSPACE)
    key(pygame.KSCAN_RETURN)
    settle(player, 120)
    editor = player.playthrough.machine.app.screen
    assert editor.work.keys == {"name": "Zaxe 9!"} and editor.grid() is None


def click_row(player, label):
    overlay = player.playthrough.machine.app.screen.overlay
    line = [row.label for row in overlay.menu.rows].index(label)
    click(player, 80, overlay.box.text_bottom + 5 + ROW_PITCH * line)


def test_a_double_click_on_a_brush_paints_nothing(player):
    machine = player.playthrough.machine
    click(player, 120, 4)
    grid = machine.app.screen.grid()
    x, y = grid.left + grid.width + 4, grid.top + 4
    click(player, x, y, frames=14)
    assert machine.app.screen.overlay is None
    click(player, x, y)
    assert not any(drawn(machine))


def test_losing_the_focus_or_a_gamepad_pauses_the_window(unseen_display):
    start = Recording(Scenario(start="maze"))
    player = Player(lambda: start, Watcher([]), Watcher([]), False, SCALE)
    settle(player, 120)
    for event in (pygame.WINDOWFOCUSLOST, pygame.JOYDEVICEREMOVED):
        assert state_of(player.playthrough.machine) != "PAUSED"
        pygame.event.post(pygame.Event(event, instance_id=3))
        settle(player, 3)
        assert state_of(player.playthrough.machine) == "PAUSED"
        key(pygame.KSCAN_P)
        settle(player, 3)
    player.close()


def test_the_mouse_works_the_menus_and_a_click_beside_a_box_closes_it(player):
    machine = player.playthrough.machine
    editor = machine.app.screen
    click(player, 20, 100)
    key(pygame.KSCAN_RETURN)
    settle(player)
    click_row(player, "Name and rules")
    click_row(player, "Theme")
    assert editor.work.keys == {"theme": "dunes"}
    click(player, 2, 125)
    assert editor.overlay is None and drawn(machine) == marks_with(("#", 2, 10))
    key(pygame.KSCAN_RETURN)
    settle(player)
    click_row(player, "Try it")
    assert editor.overlay and not hasattr(editor.overlay, "menu")
    click(player, 80, 70)
    key(pygame.KSCAN_RETURN)
    settle(player)
    click_row(player, "Save and quit")
    assert machine.app.screen.name == "levellist"
