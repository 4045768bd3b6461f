import pytest

from game.rules.commands import FIRE, FORWARD, LEFT, RIGHT, turned
from game.screens.controls import Controls, Pointing
from handheld import keys


def heading_after(controls, held, ticks, heading=0):
    for tick in range(ticks):
        heading = turned(heading, controls.command(held, heading), tick)
    return heading


@pytest.mark.parametrize("scheme", [Controls, Pointing])
@pytest.mark.parametrize("ticks", range(1, 8))
def test_a_tap_turns_one_step(scheme, ticks):
    assert heading_after(scheme(), keys.RIGHT, ticks) == 1


def test_a_hold_turns_half_round_within_thirty_three_ticks():
    assert heading_after(Controls(), keys.RIGHT, 33) >= 64


def test_a_tap_after_a_long_hold_is_one_step_again():
    controls = Controls()
    heading_after(controls, keys.RIGHT, 40)
    controls.command(0, 0)
    assert heading_after(controls, keys.RIGHT, 6) == 1


def test_a_turn_on_the_move_does_not_hesitate():
    assert heading_after(Controls(), keys.RIGHT | keys.UP, 5) >= 5


def test_pointing_ends_on_the_direction_held_and_only_then_drives():
    controls = Pointing()
    assert not controls.command(keys.DOWN | keys.LEFT, 0) & FORWARD
    assert heading_after(controls, keys.DOWN | keys.LEFT, 90) == 80
    assert controls.command(keys.DOWN | keys.LEFT, 80) == FORWARD


def test_two_buttons_spin_the_other_way_after_each_drive(handheld):
    controls = handheld().load("game.screens.party.two_buttons").TwoButtons(keys.B, keys.A)
    spins = []
    for _ in range(3):
        spins.append(max(controls.command(keys.UP, 0) for _ in range(4)))
        assert controls.command(keys.B, 0) == FORWARD
    assert spins == [RIGHT, LEFT, RIGHT]
    assert controls.command(keys.A, 0) & FIRE
