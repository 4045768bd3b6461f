"""What a seed makes of the layouts."""

from hypothesis import given, settings
from hypothesis import strategies as st

from game.modes.arcade.run import WINNING_ARENA, Run
from game.rules.level import THEMES
from sim.packing.own_pack import load_arena

SEEDS = st.integers(0, 999_999)


def arena(seed, number, is_hard=False):
    run = Run(seed)
    run.arena = number
    run.is_hard = is_hard
    return load_arena(run)


@settings(max_examples=30)
@given(SEEDS)
def test_a_run_opens_on_plain_ground_visits_every_theme_and_repeats_no_arena(seed):
    levels = [arena(seed, number)[0] for number in range(1, WINNING_ARENA + 1)]
    assert levels[0].theme in ("yard", "dunes")
    assert {level.theme for level in levels} == set(THEMES)
    assert len({bytes(level.terrain) for level in levels}) == WINNING_ARENA


@given(SEEDS, st.integers(2, 44).filter(lambda number: number % 5))
def test_a_hard_arena_asks_the_same_on_other_ground_against_more(seed, number):
    (usual, objective), (hard, hard_objective) = arena(seed, number), arena(seed, number, True)
    assert (hard.theme, hard_objective) == (usual.theme, objective)
    assert hard.terrain != usual.terrain and len(hard.sentry_spawns) == 2
    assert len(hard.starts) == min(len(usual.starts) + 1, 5)


def test_the_first_lair_varies_with_the_seed():
    assert len({bytes(arena(seed, 5)[0].terrain) for seed in range(100)}) >= 15
