import pytest

from sim.firmware.boards import BOARDS, BUTTONS
from sim.proofs.abuse import abuse, leave
from sim.proofs.invariants import Fault


@pytest.mark.parametrize(("seed", "board"), list(enumerate(BOARDS)))
def test_random_buttons_break_nothing(seed, board):
    assert len(abuse(seed, board, 6_000)) >= 5


def test_random_buttons_reach_the_arcade_and_its_upgrades():
    assert {"arcade", "upgrade"} <= set(abuse(6, "pybadge", 6_000))


def test_a_screen_with_no_way_out_is_a_fault(handheld):
    machine = handheld(settings={"RICOCHET_START": "maze"}, drawing=False)
    machine.run(1)
    machine.app.go = lambda *route: None
    with pytest.raises(Fault, match="no way out of duel"):
        leave(machine)


def test_all_buttons_at_once_break_nothing(handheld):
    machine = handheld(settings={"RICOCHET_START": "maze"})
    machine.run(60, "+".join(set(BUTTONS) - {"START"}))
    world = machine.app.screen.match.world
    assert world.tanks[0].shots_fired == 1
    for _ in range(20):
        machine.tap("+".join(BUTTONS))
    assert not machine.halted
