from dataclasses import replace
from functools import cache
from io import BytesIO

import pytest

from game.modes.catalogue import TRICKS
from game.modes.trick import Trick
from game.physics.headings import HEADINGS, QUARTER_TURN
from game.physics.tiles import MIRROR, WALL
from game.rules.level_file import read_level_file
from game.rules.marks import MAX_LETTERS
from handheld import keys
from sim.machine.script import Script
from sim.packing.levels import load_trick
from sim.paths import BOARD_ROOT
from sim.proofs.controller import Controller
from sim.proofs.shots import Planner, all_goals, survey
from sim.proofs.solver import solve, take_shot
from sim.proofs.turning import has_turning_mirrors

NUMBERS = range(1, TRICKS + 1)
EARLY = 10
FOLDER = BOARD_ROOT / "game/levels/tricks"
GUARDED = [number for number in NUMBERS if load_trick(number).sentry_spawns]
MIRRORED = [n for n in NUMBERS if any(tile & MIRROR for tile in load_trick(n).terrain)]
# A guess at a compass point may be off by this many headings, which is 6 degrees.
GUESS = 2


@cache
def surveyed(number):
    level = load_trick(number)
    return level, survey(level)


@cache
def solution(number):
    return solve(*surveyed(number))


def test_every_file_is_a_puzzle_with_its_own_name():
    assert len(list(FOLDER.iterdir())) == TRICKS
    assert len({load_trick(number).name for number in NUMBERS}) == TRICKS


@pytest.mark.parametrize("number", NUMBERS)
def test_its_text_fits_the_hud(number):
    texts = read_level_file(BytesIO((FOLDER / f"{number:02}.txt").read_bytes())).keys
    assert set(texts) == {"name", "theme", "hint", "par", "bounces"}
    assert all(len(text) <= MAX_LETTERS for text in texts.values())


@pytest.mark.parametrize("number", NUMBERS)
def test_the_buttons_can_earn_three_stars(number):
    trick = Trick(number, load_trick(number))
    Controller(trick).follow(solution(number).script)
    assert trick.finished and trick.stars == 3


@pytest.mark.parametrize("number", NUMBERS)
def test_par_cannot_be_beaten(number):
    level, shots = surveyed(number)
    if has_turning_mirrors(level):
        # Shells in flight turn mirrors for each other, so a survey can rule out only a par of 1.
        assert level.par == 2 - any(shot.hits == all_goals(level) for shot in shots)
    else:
        assert Planner(shots).fewest_shells(all_goals(level)) == level.par


@pytest.mark.parametrize("number", MIRRORED)
def test_a_mirror_puzzle_needs_its_mirrors(number):
    level = load_trick(number)
    level.terrain[:] = bytes(WALL if tile & MIRROR else tile for tile in level.terrain)
    assert Planner(survey(level)).fewest_shells(all_goals(level)) != level.par


def test_mirrors_come_early_and_then_need_more_than_a_compass_point():
    assert MIRRORED[1] <= 6
    guesses = [one for one in range(HEADINGS) if (one + GUESS) % QUARTER_TURN <= 2 * GUESS]
    guessed = []
    for number in MIRRORED[2:]:
        level, shots = surveyed(number)
        # A gold mirror's later shots depend on the first, so there the solver's answer is judged.
        if has_turning_mirrors(level):
            is_guessed = solution(number).headings[0] in guesses
        else:
            tried = [one if at in guesses else replace(one, hits=0) for at, one in enumerate(shots)]
            is_guessed = Planner(tried).fewest_shells(all_goals(level)) == level.par
        guessed += [level.name] * is_guessed
    assert guessed == ["Signal Box", "Clockwork"]


@pytest.mark.parametrize("number", [30, 35])
def test_the_order_of_the_shots_matters(number):
    level, script = load_trick(number), Script()
    for heading in reversed(solution(number).headings):
        hands = take_shot(level, script, heading, 0)
        script = hands.script
    assert not hands.match.finished


@pytest.mark.parametrize("number", NUMBERS)
def test_firing_at_the_start_neither_solves_it_nor_kills(number):
    controller = Controller(Trick(0, load_trick(number)))
    controller.tap(keys.A)
    controller.hold(0, 400)
    assert controller.tank.alive and not controller.match.won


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
        assert 3 <= sum(controller.match.world.targets_left == left for controller in tries) <= 17


def test_the_solver_sees_a_direct_shot_and_a_target_out_of_reach():
    level = load_trick(5)
    level.bounces = 0
    assert solve(level, survey(level)) is None
    level.terrain[:] = bytes(len(level.terrain))
    assert any(shot.direct for shot in survey(level))
