"""Plays the real game through a real X server."""

import os
import subprocess
import sys
import time

import pygame
import pytest
from PIL import Image, ImageGrab

from sim.cli.main import main
from sim.firmware.boards import BITS
from sim.frontend.key_sets import KeySets
from sim.frontend.legends import solo_legend
from sim.machine.recording import Recording, read_recording
from sim.machine.scenario import Scenario
from sim.machine.script import spell_buttons
from sim.watcher import Watcher
from sim.window import casing, keyboard
from sim.window.player import Player
from sim.window.view import display
from tests.screens.kit import state_of
from tests.sim.window.virtual_gamepad import VirtualGamepad

PLAY = [sys.executable, "-m", "sim", "play"]
SCALE = 2
WIDTH, HEIGHT = (length * SCALE for length in casing.SIZE)
GIVE_UP_SECONDS = 30


@pytest.fixture
def x_server(monkeypatch):
    """A screen of the window's size, so that the window fills it."""
    command = f"Xvfb -displayfd 1 -nolisten tcp -noreset -screen 0 {WIDTH}x{HEIGHT}x24".split()
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        monkeypatch.setenv("DISPLAY", f":{server.stdout.readline().strip()}")
        monkeypatch.setenv("SDL_VIDEODRIVER", "x11")
        monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
        yield
        server.terminate()


def xdotool(words):
    subprocess.run(["xdotool", *words.split()], check=True, timeout=GIVE_UP_SECONDS)


def wait_for(condition):
    limit = time.monotonic() + GIVE_UP_SECONDS
    while not condition():
        assert time.monotonic() < limit
        time.sleep(0.05)


def seen():
    left, top, width, height = (length * SCALE for length in casing.SCREEN)
    return ImageGrab.grab((left, top, left + width, top + height), xdisplay=os.environ["DISPLAY"])


def looks_like(picture, on_screen):
    """The window dims with the backlight, and widens five bits to eight a shade differently."""
    wanted, shown = picture.convert("RGB").tobytes(), on_screen.convert("RGB").tobytes()
    light = max(shown) / max(wanted)
    return all(abs(light * one - other) < 4 for one, other in zip(wanted, shown, strict=True))


@pytest.mark.needs("Xvfb", "xdotool")
def test_what_is_played_in_the_window_replays_without_one(x_server, data_folder, tmp_path):
    recording, replayed = tmp_path / "played.txt", tmp_path / "replayed.png"
    words = ["--maze", "3", "--scale", str(SCALE), "--record", recording]
    with subprocess.Popen([*PLAY, *words], cwd=tmp_path) as game:
        try:
            wait_for(lambda: seen().getbbox())
            # With no window manager, the keys go to the window under the pointer.
            xdotool(f"mousemove {WIDTH // 2} {HEIGHT // 2}")
            xdotool("key F2 keydown Right key --repeat 20 F3 keyup Right key x F3 F3 F3 F6")
            wait_for(lambda: list(data_folder.glob("pictures/*.png")))
            xdotool("key F8")
            wait_for(
                lambda: [path for path in data_folder.glob("recordings/*") if path.read_text()]
            )
            on_screen = seen()
            xdotool("key Escape")
            assert game.wait(GIVE_UP_SECONDS) == 0
        finally:
            game.kill()

    buttons = list(read_recording(recording).script)
    assert buttons.count(BITS["RIGHT"]) == 20
    assert buttons.count(BITS["A"]) == 1
    assert (
        main(["run", "--replay", str(recording), "--screenshot", str(replayed), "--scale", "2"])
        == 0
    )
    with Image.open(replayed) as picture:
        assert looks_like(picture, on_screen)


@pytest.mark.needs("Xvfb", "xdotool")
def test_two_sets_of_keys_and_two_gamepads_drive_four_tanks(x_server):
    # Once pygame has been shut down in a process, it gets no more events from a mapped gamepad.
    code = "import sim; from tests.sim.window.test_real_window import drive_four; drive_four()"
    subprocess.run([sys.executable, "-P", "-c", code], check=True)


def drive_four():
    scenario = Scenario(start="maze", tanks="human,human,human,human")
    with display():
        gold, violet = VirtualGamepad(), VirtualGamepad()
        player = Player(lambda: Recording(scenario), Watcher([]), Watcher([]), False, SCALE)
        machine = player.playthrough.machine

        def play_until(is_done):
            wait_for(lambda: any(player.frame() or is_done() for _ in range(60)))

        xdotool(f"mousemove {WIDTH // 2} {HEIGHT // 2}")
        play_until(lambda: machine.app and state_of(machine) == "FIGHT")
        xdotool("key F9 Return Return Return Return f Escape")
        play_until(lambda: state_of(machine) == "PAUSED" and machine.app.players.is_calm(1))
        xdotool("key Return")
        play_until(lambda: state_of(machine) == "FIGHT")

        xdotool("keydown w keydown a keydown f keydown Down keydown Right keydown k")
        gold.push(pygame.CONTROLLER_AXIS_LEFTX, -30_000)
        violet.hold(pygame.CONTROLLER_BUTTON_DPAD_UP)
        violet.hold(pygame.CONTROLLER_BUTTON_A)
        held = ["UP+LEFT+A", "DOWN+RIGHT+B", "LEFT", "UP+A"]
        play_until(lambda: [spell_buttons(pad.held) for pad in machine.app.players.pads] == held)
        assert [tank.shots_fired for tank in machine.app.screen.match.world.tanks] == [1, 0, 0, 1]

        gold.unplug()
        play_until(lambda: state_of(machine) == "PAUSED" and machine.app.players.count_pads() == 2)
        VirtualGamepad()
        play_until(lambda: machine.app.players.count_pads() == 3)
        player.close()


@pytest.mark.parametrize(("layout", "caps"), [("us", "WASD Z Q"), ("fr", "ZQSD W A")])
@pytest.mark.needs("Xvfb", "xdotool")
def test_the_legend_names_the_keys_of_the_layout(x_server, layout, caps):
    subprocess.run(["setxkbmap", layout], check=True, timeout=GIVE_UP_SECONDS)
    with display():
        key_sets = KeySets()
        key_sets.caps = keyboard.layout_caps()
    keys = {entry.words: entry.caps for entry in solo_legend(key_sets)}
    assert [keys["move"][1], keys["B, mine"][0], keys["select"][0]] == caps.split()


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a screen")
def test_with_no_screen_the_message_points_to_run(monkeypatch, tmp_path):
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "SDL_VIDEODRIVER"):
        monkeypatch.delenv(name, raising=False)
    result = subprocess.run(
        PLAY, capture_output=True, text=True, cwd=tmp_path, timeout=GIVE_UP_SECONDS
    )
    assert result.returncode == 1
    assert "`ricochet run`" in result.stderr
