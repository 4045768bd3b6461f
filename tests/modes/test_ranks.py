"""What each rank and starting tank changes, and that a run's record holds it."""

from unittest.mock import ANY

import pytest

from game.modes.arcade import ranks
from game.modes.arcade.career import Career
from game.modes.arcade.garage import SCOUT, SNIPER, TANKS, new_run
from game.modes.arcade.run_record import pack_run, unpack_run
from game.rules.tank_specs import PLAYER
from tests.modes.test_arcade import begun, shoot
from tests.modes.test_arcade_rewards import cleared


def ranked(rank, arena=1):
    run = new_run(0, rank=rank)
    run.arena = arena
    return run


def dies_of_own_shot(arena):
    shoot(arena, arena.world.tanks[0], 1)
    return not arena.world.tanks[0].alive


@pytest.mark.parametrize(
    ("first", "number", "has_rule"),
    [
        (ranks.OWN_SHOTS_KILL, 1, dies_of_own_shot),
        (ranks.STRONGER_ENEMIES, 1, lambda arena: len(arena.world.tanks) > 3),
        (ranks.EARLY_FIRE, 1, lambda arena: arena.world.fire.starts_at < 3600),
        (ranks.TOUGHER_BOSSES, 5, lambda arena: arena.boss.health > 14),
        (ranks.ONLY_BANK_SHOTS, 1, lambda arena: arena.world.tanks[1].banks_needed > 0),
    ],
)
def test_a_rule_holds_from_its_rank_up(first, number, has_rule):
    for rank in range(ranks.TOP_RANK + 1):
        assert has_rule(begun(ranked(rank, number))) == (rank >= first)


def test_a_rank_multiplies_the_bonuses():
    assert ("No tank lost", 150) in cleared(ranked(2)).bonuses


def test_a_tank_has_its_own_look_and_pays_its_upgrades_prices():
    players = [begun(new_run(0, tank)).world.tanks[0] for tank in range(len(TANKS))]
    assert len({player.spec.name for player in players}) == len(TANKS)
    assert players[SNIPER].shells == 3 and players[SCOUT].spec.reload > PLAYER.reload


def test_a_saved_run_comes_back_whole_and_a_broken_one_not_at_all():
    run = new_run(654_321, SCOUT, 3)
    run.arena, run.score, run.streak, run.owed_upgrades = 12, 45_600, 4, 2
    run.owed_choice = run.is_hard = run.has_aiming_line = True
    assert vars(unpack_run(pack_run(run))) == vars(run) | {"highlights": ANY}
    assert unpack_run(pack_run(run)[:-5]) is unpack_run(b"") is None
    run.tank = len(TANKS)
    assert unpack_run(pack_run(run)) is None


def test_a_career_keeps_the_bests_of_arenas_and_a_lost_tank_ends_a_streak():
    career, run = Career(), new_run(0)
    for bounces in (3, 1):
        career.note_arena(cleared(run, bounces))
    arena = begun(run)
    arena.world.tanks[0].burn(arena.world)
    arena.step()
    career.note_arena(arena)
    career = Career(career.pack())
    assert (career.most_bounces, career.longest_streak, career.arenas_won) == (3, 2, 2)
    assert not run.streak
