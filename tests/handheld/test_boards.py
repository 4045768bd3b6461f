import pytest

from sim.firmware.boards import Board

MAZE = {"RICOCHET_START": "maze", "RICOCHET_TANKS": "human,human", "RICOCHET_SEED": 1}


def test_an_unknown_board_is_told_so(handheld):
    machine = handheld(Board("Other", board_id="feather_m4"))
    machine.run(2)
    assert machine.halted
    assert "does not know the board 'feather_m4'" in machine.console


@pytest.mark.parametrize("pin", ["SPEAKER", "SPEAKER_ENABLE", "NEOPIXEL"])
def test_missing_optional_hardware_is_no_error(handheld, pin):
    code = f"import board\ndel board.{pin}\nfrom game.launch import launch\nlaunch()"
    machine = handheld(settings=MAZE, files={"code.py": code})
    machine.tap("A")
    machine.run(20)
    assert machine.app.screen.match.world.tanks[0].shots_fired == 1
