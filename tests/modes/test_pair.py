import math

import pytest

from game.modes.campaign import CampaignMission
from game.modes.catalogue import MISSIONS, NO_LIFE_LOST
from game.modes.custom import mode_for
from game.modes.frontier import make_mission
from game.modes.match import PLAYING
from game.modes.pair import Pair
from game.modes.seats import Seat
from game.physics.units import NEVER, PIXEL, SECOND
from game.rules.commands import FIRE
from game.rules.level_marks import build_level
from game.rules.marks import MARKS
from game.rules.weapons import SHELL
from sim.packing.levels import load_mission
from tests.modes.test_party import hit, run
from tests.physics.maps import clearance

LETTERS = [mark.letter for mark in MARKS]


def for_two(mission):
    Pair(mission, [Seat(0), Seat(1)])
    mission.begin_round()
    for enemy in mission.world.tanks[2:]:
        enemy.stunned_until = NEVER
    return mission


def drawn(*rows):
    text = "".join(row.ljust(20, ".") for row in rows).ljust(280, ".")
    return for_two(mode_for(1, build_level(bytes(map(LETTERS.index, text)))))


def campaign(number=1):
    level = load_mission(number) if number <= MISSIONS else make_mission(number)
    return for_two(CampaignMission(1, number, level))


def ticks_to_return(mission, number, taps=False):
    tank = mission.world.tanks[number]
    for ticks in range(20 * SECOND):
        if tank.alive:
            return ticks
        mission.commands[number] = FIRE if taps and ticks % 10 < 5 else 0
        mission.step()
    return pytest.fail("the tank never came back")


@pytest.mark.parametrize("number", range(1, MISSIONS + 6))
def test_every_mission_has_room_for_a_second_tank_near_the_first(number):
    world = campaign(number).world
    first, second = world.tanks[:2]
    assert 10 * PIXEL < math.dist((first.x, first.y), (second.x, second.y)) < 34 * PIXEL
    assert clearance(world.map, second.x, second.y) >= 5


def test_two_who_must_share_one_spot_can_both_fire_and_break_targets():
    mission = drawn("P.o...x", "..o", "ooo")
    second = mission.world.tanks[1]
    second.heading = 32
    mission.commands[1] = FIRE
    run(mission, 60)
    assert mission.won


@pytest.mark.parametrize("number", [0, 1])
def test_a_fallen_player_returns_sooner_for_tapping_and_for_a_partner_nearby(number):
    def wait(taps, apart):
        mission = drawn("P", *[""] * 11, ".................1")
        partner = mission.world.tanks[1 - number]
        partner.x += apart * PIXEL
        mission.world.index.place(partner)
        wreck = hit(mission, number, by=2)
        if not apart:
            partner.x, partner.y = wreck.x + 12 * PIXEL, wreck.y
        assert mission.caption.endswith("tap fire to repair")
        return round(ticks_to_return(mission, number, taps) / SECOND)

    assert [wait(False, 80), wait(True, 80), wait(False, 0)] == [8, 4, 2]


def test_a_repaired_tank_is_safe_for_two_seconds():
    mission = campaign()
    hit(mission, 1, by=2)
    ticks_to_return(mission, 1)
    assert hit(mission, 1, by=1).alive and mission.world.tanks[1].shield
    run(mission, 2 * SECOND)
    assert not mission.world.tanks[1].shield and not hit(mission, 1, by=1).alive


def test_a_life_is_lost_only_when_both_are_down_and_both_start_the_next():
    mission = campaign()
    hit(mission, 0, by=2)
    assert (mission.phase, mission.lives.value) == (PLAYING, 3)
    hit(mission, 1, by=2)
    assert (mission.verdict.text, mission.lives.value, mission.kills) == ("Tank lost", 2, 0)
    mission.end_round()
    mission.begin_round()
    assert [tank.spec.name for tank in mission.humans] == ["blue", "red"]


def test_the_second_player_can_win_alone():
    mission = campaign()
    hit(mission, 0, by=2)
    world = mission.world
    for goal in world.tanks[2:] + world.targets:
        world.shells.release(world, world.tanks[1], SHELL, goal.x, goal.y, 0, 0)
    mission.step()
    assert mission.won and mission.medals & NO_LIFE_LOST


def test_a_partners_shot_or_mine_only_spins_a_tank():
    mission = campaign()
    first, second = mission.humans
    hit(mission, 0, by=1)
    second.blasted(mission.world, first)
    assert first.alive and second.alive and (first.spun_by, second.spun_by) == (second, first)


def test_a_level_with_no_goal_goes_on_when_both_fall():
    mission = drawn("P")
    hit(mission, 0, by=0), hit(mission, 1, by=1)
    assert ticks_to_return(mission, 0) and ticks_to_return(mission, 1)
