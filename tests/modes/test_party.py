import pytest

from game.modes.match import DECIDED, PLAYING
from game.modes.party import Party, PartyPlan
from game.modes.seats import Seat
from game.rules.ally import SPIN_TICKS
from game.rules.weapons import LASER, SHELL
from sim.proofs.party import BEGINNERS, beginners_match


def started(numbers=(0, 1, 2, 3), teams=None, **options):
    seats = [Seat(number) for number in numbers]
    for seat, team in zip(seats, teams or numbers, strict=True):
        seat.team = team
    party = Party(PartyPlan(3, seats, 5, crates=False, sentries=False, **options))
    party.begin_round()
    return party


def run(match, ticks):
    for _ in range(ticks):
        match.step()


def hit(match, victim, by, bounces=1, shot=SHELL, age=0):
    world = match.world
    tank = world.tanks[victim]
    shell = world.shells.release(world, world.tanks[by], shot, tank.x, tank.y, 0, bounces)
    shell.expires -= age
    match.step()
    return tank


def test_any_seats_may_play_and_each_keeps_its_colour():
    party = started((1, 3))
    assert [tank.spec.name for tank in party.world.tanks] == ["red", "violet"]
    hit(party, 0, by=1)
    run(party, 80)
    assert party.verdict.text == "Violet scores"


def test_a_team_scores_together_once_the_other_is_out():
    party = started(teams=(0, 1, 1, 0))
    assert party.banner == "Round 1\nBlue & Violet\nagainst\nRed & Gold"
    hit(party, 0, by=1)
    hit(party, 1, by=3)
    run(party, 80)
    assert party.phase == PLAYING
    hit(party, 2, by=3)
    run(party, 80)
    assert (party.phase, party.verdict.text) == (DECIDED, "Blue & Violet score")
    assert [party.score(number) for number in range(4)] == [1, 0, 0, 1]


def test_a_round_ends_while_two_of_one_team_live():
    party = started((0, 1, 2), teams=(0, 1, 0))
    hit(party, 1, by=2)
    run(party, 80)
    assert party.verdict.text == "Blue & Gold score"


def test_a_team_mates_shot_spins_a_tank_but_cannot_keep_it_spinning():
    party = started(teams=(0, 1, 0, 1))
    heading = party.world.tanks[2].heading
    tank = hit(party, 2, by=0)
    stunned_until = tank.stunned_until
    run(party, SPIN_TICKS)
    assert tank.alive and tank.heading != heading
    hit(party, 2, by=0)
    assert tank.alive and tank.stunned_until == stunned_until


@pytest.mark.parametrize(
    ("own_shells_kill", "shot", "age", "dies"),
    [
        (True, SHELL, 0, True),
        (False, SHELL, 300, False),
        (False, LASER, 5, False),
        (False, LASER, 32, True),
    ],
)
def test_which_own_shots_kill(own_shells_kill, shot, age, dies):
    party = started(own_shells_kill=own_shells_kill)
    assert hit(party, 1, by=1, shot=shot, age=age).alive != dies
    assert party.own_goals == [0, dies, 0, 0]


def test_each_tank_has_its_own_tally_and_the_best_shot_has_its_shooter():
    party = started()
    hit(party, 0, by=2, bounces=3)
    hit(party, 1, by=3, bounces=0)
    assert (party.kills, party.bank_kills) == ([0, 0, 1, 1], [0, 0, 1, 0])
    assert (party.best_shooter, party.highlights.best_bounces) == (2, 3)


@pytest.mark.parametrize("kind", BEGINNERS)
def test_beginners_kill_each_other_more_than_themselves_by_default(kind):
    tally = beginners_match(kind, people=2, seed=1) + beginners_match(kind, people=2, seed=2)
    assert tally["kills"] > 2 * tally["own goals"]
