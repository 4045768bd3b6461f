import pytest

from sim.firmware.boards import BOARDS, BUTTONS
from sim.proofs.abuse import abuse


@pytest.mark.parametrize(("seed", "board"), list(enumerate(BOARDS)))
def test_random_buttons_break_nothing(seed, board):
    assert len(abuse(seed, board, 12_000)) >= 8


def test_all_buttons_at_once_break_nothing(handheld):
    machine = handheld(settings={"RICOCHET_START": "maze"})
    machine.run(60, "+".join(set(BUTTONS) - {"START"}))
    world = machine.app.screen.match.world
    assert world.tanks[0].shots_fired == 1
    for _ in range(20):
        machine.tap("+".join(BUTTONS))
    assert not machine.halted
