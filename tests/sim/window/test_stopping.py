"""However the window stops or restarts, the game's work is kept."""

import signal
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pygame
import pytest

from game.save import sections
from sim.cli.main import main
from sim.frontend import userdata
from sim.machine.recording import Recording
from sim.machine.scenario import Scenario
from sim.watcher import Watcher
from sim.window.ownership import Ownership
from sim.window.player import Player
from tests.sim.frontend.kit import WALLS, put_level, start, stored


def press(key):
    return lambda *_: pygame.event.post(pygame.Event(pygame.KEYDOWN, key=key, mod=0))


def fail(app):
    app.screen.tick = lambda: 1 / 0


def hang(app):
    def for_ever():
        while True:
            time.sleep(0.01)

    app.screen.tick = for_ever


STOPS = {
    "Esc": (press(pygame.K_ESCAPE), 0),
    "close": (lambda _: pygame.event.post(pygame.Event(pygame.QUIT)), 0),
    "Ctrl+C": (lambda _: signal.raise_signal(signal.SIGINT), 130),
    "kill": (lambda _: signal.raise_signal(signal.SIGTERM), 143),
}
RESTARTS = {
    "F5": press(pygame.K_F5),
    "changed file": lambda _: put_level("new.txt", b"P"),
    "crash": fail,
    "hang": hang,
}


def draw_unsaved(app):
    # Frames are not paced here, so the title would soon give way to its demo.
    app.screen.tick = lambda: None
    app.screen.save_before_stopping = lambda: app.save({sections.SLOT: WALLS})


@pytest.mark.parametrize(("stop", "status"), STOPS.values(), ids=STOPS)
def test_every_way_out_of_play_keeps_the_work(unseen_display, monkeypatch, stop, status):
    frame, names = Player.frame, []

    def frame_then_stop(player):
        frame(player)
        app = player.playthrough.machine.app
        names.append(app.screen.name)
        draw_unsaved(app)
        stop(app)

    monkeypatch.setattr(Player, "frame", frame_then_stop)
    assert main(["play", "--arcade", "5", "--scale", "1"]) == status
    assert names[0] == "arcade" and stored()[sections.SLOT] == WALLS


@pytest.mark.parametrize("cause", RESTARTS.values(), ids=RESTARTS)
def test_every_restart_and_fault_keeps_the_work(unseen_display, cause):
    userdata.levels_folder().mkdir()
    with Watcher([userdata.levels_folder()]) as levels:
        player = Player(start, Watcher([]), levels, True, 1)
        player.frame()
        first = player.playthrough
        first.machine.timeout = 1
        draw_unsaved(first.machine.app)
        cause(first.machine.app)
        deadline = time.monotonic() + 10
        while player.playthrough is first and not first.fault and time.monotonic() < deadline:
            player.frame()
        assert stored() == {sections.SLOT: WALLS}
        player.close()


def test_a_new_window_takes_the_save_once_the_old_one_has_saved(unseen_display):
    def take_and_read():
        other.take()
        return stored()

    player, other = Player(start, Watcher([]), Watcher([]), True, 1), Ownership()
    player.frame()
    draw_unsaved(player.playthrough.machine.app)
    with ThreadPoolExecutor(1) as other_window:
        seen = other_window.submit(take_and_read)
        while not seen.done():
            player.frame()
        assert seen.result() == {sections.SLOT: WALLS}
        assert "Another Ricochet window" in player.playthrough.fault
        other_window.submit(other.release)
    press(pygame.K_RETURN)()
    player.frame()
    assert player.playthrough.machine.app.screen.name == "title" and not player.playthrough.fault
    player.close()


def test_a_window_that_will_not_let_go_is_named(unseen_display, monkeypatch, capsys):
    monkeypatch.setattr("sim.window.ownership._PATIENCE_SECONDS", 0.1)
    stuck = Ownership()
    stuck.take()
    assert main(["play"]) == 1 and "does not answer" in capsys.readouterr().err
    stuck.release()


def test_bad_art_is_shown_in_the_window_until_it_is_mended(unseen_display):
    art = next(Path(__file__).parents[3].glob("game/assets/art/*.txt")).name
    files = {f"game/assets/art/{art}": b"nonsense"}
    player = Player(lambda: Recording(Scenario(files=files)), Watcher([]), Watcher([]), True, 1)
    player.frame()
    assert art in player.playthrough.fault
    files.clear()
    press(pygame.K_F5)()
    player.frame()
    assert player.playthrough.machine.app.screen.name == "title"
    player.close()
