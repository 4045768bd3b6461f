from functools import cache

import pytest

from game.modes.levels import TRICKS, load_trick
from game.modes.trick import Trick
from sim.machine.script import Script
from sim.paths import BOARD_ROOT
from sim.proofs.hands import Hands
from sim.proofs.solver import fewest_shells, solve, survey, take_shot

NUMBERS = range(1, TRICKS + 1)
EARLY = 8
GUARDED = [number for number in NUMBERS if load_trick(number).sentries]


@cache
def surveyed(number):
    level = load_trick(number)
    return level, survey(level)


@cache
def solution(number):
    return solve(*surveyed(number))


def test_every_file_is_a_puzzle_with_its_own_name():
    assert len(list((BOARD_ROOT / "game/levels/tricks").iterdir())) == TRICKS
    assert len({load_trick(number).keys["name"] for number in NUMBERS}) == TRICKS


@pytest.mark.parametrize("number", NUMBERS)
def test_its_text_fits_the_hud(number):
    keys = load_trick(number).keys
    assert set(keys) == {"name", "theme", "hint", "par", "bounces"}
    assert len(keys["name"]) <= 20 and len(keys["hint"]) <= 20


@pytest.mark.parametrize("number", NUMBERS)
def test_the_buttons_can_earn_three_stars(number):
    trick = Trick(number, load_trick(number))
    Hands(trick).follow(solution(number).script)
    assert trick.finished and trick.stars == 3


@pytest.mark.parametrize("number", NUMBERS)
def test_par_cannot_be_beaten(number):
    level, shots = surveyed(number)
    assert fewest_shells(level, shots) == int(level.keys["par"])


@pytest.mark.parametrize("number", NUMBERS)
def test_no_target_can_be_hit_without_a_bounce(number):
    assert not any(shot.direct for shot in surveyed(number)[1])


@pytest.mark.parametrize("number", NUMBERS[:EARLY])
def test_early_puzzles_forgive_a_step(number):
    assert solution(number).window >= (3 if number <= 2 else 2)


@pytest.mark.parametrize("number", GUARDED)
def test_sentries_stop_some_shots_and_not_others(number):
    level, shots = surveyed(number)
    for heading in solution(number).headings:
        left = len(level.targets) - shots[heading].hits.bit_count()
        tries = [take_shot(level, Script(), heading, wait) for wait in range(0, 200, 10)]
        assert 3 <= sum(hands.match.world.targets_left == left for hands in tries) <= 17


def test_the_solver_sees_a_direct_shot_and_a_par_out_of_reach():
    level = load_trick(4)
    level.keys["par"] = "1"
    assert solve(level, survey(level)) is None
    level.rows[:] = bytes(len(level.rows))
    assert any(shot.direct for shot in survey(level))
