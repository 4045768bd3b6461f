import time

import pygame
import pytest
from PIL import Image

from sim.errors import UserError
from sim.machine import Crash, Machine, source_drive
from sim.machine.recording import Recording, read_recording
from sim.machine.scenario import Scenario
from sim.machine.script import parse_script
from sim.watcher import Watcher
from sim.window import casing
from sim.window.player import Player

# A red square slides along. B crashes.
TOY = """
import board, displayio, keypad, microcontroller, time, vectorio
keys = keypad.ShiftRegisterKeys(clock=board.BUTTON_CLOCK, data=board.BUTTON_OUT,
    latch=board.BUTTON_LATCH, key_count=8, value_when_pressed=True)
palette = displayio.Palette(1)
palette[0] = 0xFF0000
square = vectorio.Rectangle(pixel_shader=palette, width=4, height=4)
board.DISPLAY.root_group = displayio.Group()
board.DISPLAY.root_group.append(square)
while True:
    square.x += 1
    event = keys.events.get()
    if event and event.pressed:
        microcontroller.nvm[0] = 42 // event.key_number
    time.sleep(0.016)
"""
SCALE = 2
RED = pygame.Color("red")


@pytest.fixture
def source(tmp_path, monkeypatch):
    path = tmp_path / "toy.py"
    path.write_text(TOY)
    monkeypatch.setattr(source_drive, "drive_with_game", lambda _: {"code.py": path})
    return path


@pytest.fixture
def open_player(unseen_display, source):
    players = []

    def open_(start=lambda: Recording(Scenario())):
        players.append(Player(start, watcher, Watcher([]), True, SCALE))
        return players[-1]

    with Watcher([source]) as watcher:
        yield open_
    for player in players:
        player.close()


def frames(player, count, key=0, scancode=0):
    pygame.event.post(pygame.Event(pygame.KEYDOWN, key=key, scancode=scancode, mod=0))
    for _ in range(count):
        player.frame()
    return player.playthrough.machine.tick


def frames_until_restart(player):
    before, deadline = player.playthrough, time.monotonic() + 10
    while player.playthrough is before and time.monotonic() < deadline:
        player.frame()


def screen():
    return pygame.display.get_surface().subsurface([length * SCALE for length in casing.SCREEN])


def count_of(colour, surface):
    return pygame.mask.from_threshold(surface, colour, (1, 1, 1)).count()


def test_the_screen_is_scaled_crisply(open_player):
    frames(open_player(), 3)
    assert screen().get_at((3 * SCALE, 0)) == RED
    assert count_of(RED, screen()) == (4 * SCALE) ** 2
    assert count_of("black", screen()) == (160 * 128 - 16) * SCALE**2


def test_a_clicked_button_is_pressed_and_looks_it(open_player):
    player = open_player()
    frames(player, 1)
    spot = 278 * SCALE, 66 * SCALE
    before = pygame.display.get_surface().get_at(spot)
    pygame.event.post(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=spot, button=1))
    frames(player, 1)
    assert str(player.playthrough.recording.script) == "1 -\n1 A\n"
    assert pygame.display.get_surface().get_at(spot) != before


def test_alt_enter_changes_to_full_screen_and_back_and_presses_nothing(open_player):
    player = open_player()
    size = pygame.display.get_window_size()
    for is_full in (True, False):
        keys = {"key": pygame.K_RETURN, "scancode": pygame.KSCAN_RETURN, "mod": pygame.KMOD_LALT}
        pygame.event.post(pygame.Event(pygame.KEYDOWN, keys))
        player.frame()
        assert pygame.display.is_fullscreen() == is_full
    assert pygame.display.get_window_size() == size
    assert str(player.playthrough.recording.script) == "2 -\n"


def test_pause_step_and_slow(open_player):
    player = open_player()
    assert frames(player, 4, pygame.K_F2) == 0
    assert frames(player, 4, pygame.K_F3) == 1
    assert frames(player, 4, pygame.K_F2) == 5
    assert frames(player, 8, pygame.K_F4) == 7


def test_the_overlay_shows_dirty_areas_and_their_cost(open_player):
    player = open_player()
    frames(player, 2, pygame.K_F1)
    assert player.status.startswith("1 areas, 20 pixels: 0.2 ms")
    assert count_of("#ff3df2", screen()) > 0
    frames(player, 1, pygame.K_F1)
    assert count_of("#ff3df2", screen()) == 0


def test_a_screenshot_and_a_gif_are_saved(open_player, data_folder):
    player = open_player()
    frames(player, 1)
    frames(player, 11, pygame.K_F7)
    frames(player, 1, pygame.K_F7)
    frames(player, 1, pygame.K_F6)
    with Image.open(*data_folder.glob("pictures/*.gif")) as gif:
        assert (gif.n_frames, gif.convert("RGB").getpixel((2, 0))) == (6, RED[:3])
    with Image.open(*data_folder.glob("pictures/*.png")) as picture:
        assert picture.getbbox() == (13 * 4, 0, 17 * 4, 16)


def test_a_gif_of_a_still_screen_is_saved(open_player, source, data_folder):
    source.write_text("import time\nwhile True: time.sleep(0)")
    player = open_player()
    frames(player, 6, pygame.K_F7)
    player.close()
    with Image.open(*data_folder.glob("pictures/*.gif")) as gif:
        assert gif.n_frames == 1


def test_a_folder_that_cannot_be_written_does_not_end_the_game(open_player, data_folder):
    (data_folder / "pictures").touch()
    player = open_player()
    assert frames(player, 2, pygame.K_F6) == 2
    assert player.status.startswith("Cannot save")


def test_a_replay_ignores_the_player_until_it_ends(open_player, data_folder):
    player = open_player(lambda: Recording(Scenario(seed=5), parse_script("2 UP")))
    frames(player, 3, scancode=pygame.KSCAN_LEFT)
    frames(player, 1, pygame.K_F8)
    saved = read_recording(*data_folder.glob("recordings/*"))
    assert saved == Recording(Scenario(seed=5), parse_script("2 UP\n1 LEFT+P2.PLUG"))


def test_a_crash_waits_and_leaves_a_recording_that_repeats_it(open_player, data_folder):
    player = open_player()
    frames(player, 7)
    assert frames(player, 5, scancode=pygame.KSCAN_Z) == 8
    recording = read_recording(*data_folder.glob("crashes/*"))
    with Machine.of(recording.scenario) as again, pytest.raises(Crash) as crash:
        again.play(recording.script)
    assert "ZeroDivisionError" in player.playthrough.fault
    assert (str(crash.value), again.tick) == (player.playthrough.fault, 8)


def test_saving_a_file_restarts_and_a_fix_ends_the_wait(open_player, source):
    player = open_player()
    source.write_text("def broken(:")
    frames_until_restart(player)
    assert "SyntaxError" in player.playthrough.fault
    source.write_text(TOY.replace("0xFF0000", "0xFF"))
    frames_until_restart(player)
    assert (player.playthrough.fault, count_of("blue", screen())) == ("", (4 * SCALE) ** 2)


def test_a_level_that_has_gone_bad_is_shown_and_waited_for(open_player):
    problems = []

    def start():
        if problems:
            raise UserError(problems.pop())
        return Recording(Scenario())

    player = open_player(start)
    problems.append("a.txt:3: no player")
    assert frames(player, 2, pygame.K_F5) == 0
    assert player.playthrough.fault == "a.txt:3: no player"
    assert frames(player, 2, pygame.K_F5) == 2
