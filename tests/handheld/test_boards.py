import pytest

from handheld.profiles import PROFILES
from sim.firmware.boards import BOARDS, Board
from sim.paths import BOARD_ROOT

MAZE = {"RICOCHET_START": "maze", "RICOCHET_TANKS": "human,human", "RICOCHET_SEED": 1}
PLAIN_PROFILE = """
_PINS = ("B", "A", "START", "SELECT", "RIGHT", "DOWN", "UP", "LEFT")
PROFILES["mine"] = Profile(key_pins=tuple("BUTTON_" + name for name in _PINS))
"""


def fires(machine):
    machine.run(2)
    machine.tap("A")
    return any(shell.flying for shell in machine.app.screen.match.world.shells.pool)


def test_the_simulator_has_a_board_for_each_profile():
    assert {board.board_id for board in BOARDS.values()} == set(PROFILES)


def test_an_unknown_board_is_told_so(handheld):
    machine = handheld(Board("Other", board_id="feather_m4"))
    machine.run(2)
    assert machine.halted
    assert "does not know the board 'feather_m4'" in machine.console


def test_a_board_needs_only_a_screen_and_buttons_on_plain_pins(handheld):
    profiles = "lib/handheld/profiles.py"
    machine = handheld(
        Board("Mine", "mine", lights=0, has_speaker=False, has_plain_buttons=True),
        settings=MAZE,
        files={profiles: (BOARD_ROOT / profiles).read_text() + PLAIN_PROFILE},
        without=["analogio", "neopixel_write"],
    )
    assert fires(machine)


@pytest.mark.parametrize("pin", ["SPEAKER", "SPEAKER_ENABLE", "NEOPIXEL"])
def test_missing_optional_hardware_is_no_error(handheld, pin):
    code = f"import board\ndel board.{pin}\nfrom game.launch import launch\nlaunch()"
    assert fires(handheld(settings=MAZE, files={"code.py": code}))


def test_with_no_nvm_the_file_alone_keeps_the_save(handheld):
    code = "import microcontroller\nmicrocontroller.nvm = None\n"
    files = {"code.py": code + "from game.launch import launch\nlaunch()"}
    files["boot.py"] = code + "from game.power_up import power_up\npower_up()"
    first = handheld(files=files)
    first.run(2)
    first.app.options.volume = 1
    first.save_before_stopping()
    second = handheld(files={**files, "saves/ricochet.sav": first.drive.read("saves/ricochet.sav")})
    second.run(2)
    assert second.app.options.volume == 1 and b"RICO" not in first.nvm


@pytest.mark.parametrize(("board", "ears"), [("pybadge", 1), ("pygamer", 2)])
def test_sound_goes_to_every_ear(handheld, board, ears):
    machine = handheld(board)
    machine.run(2)
    assert machine.hardware.speaker.channels == ears


def test_the_output_is_paused_while_a_screen_loads_and_while_saving(handheld, monkeypatch):
    machine = handheld("pygamer")
    machine.run(2)
    speaker, paused = machine.hardware.speaker, []
    monkeypatch.setattr(machine.power, "step", lambda: paused.append(speaker.paused))
    machine.app.options.volume = 1
    machine.app.go(lambda app: paused.append(speaker.paused) or app.go_home())
    machine.run(1)
    assert len(paused) > 1 and all(paused) and not speaker.paused


def test_the_one_light_of_the_lc_dims_with_each_shell(handheld):
    machine = handheld("pybadge-lc", settings=MAZE)
    machine.run(2)
    machine.app.handheld.lights.level = 5
    shown = []
    for lit in range(6):
        machine.app.handheld.lights.colours[:] = [0xFF0000] * lit + [0] * (5 - lit)
        machine.app.handheld.lights.show()
        (light,) = machine.lights
        shown.append(light[0])
    assert shown == sorted(set(shown)) and shown[0] == 0
