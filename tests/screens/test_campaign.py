"""The campaign's map, missions and medals, and what of them outlasts the battery."""

import pytest

from game.modes.catalogue import ALL_BANKED, MISSIONS, NO_LIFE_LOST
from game.save import sections
from sim.packing.levels import load_mission
from tests.screens.kit import (
    fight,
    into,
    lose,
    lose_all_lives,
    save_with,
    shoot,
    wait_for,
    wait_until,
    win,
)
from tests.view.pixels import shows

QUIT = ("START", "UP", "A")


@pytest.fixture
def at_map(switched_on):
    def start(furthest=1, nvm=b"", **keywords):
        nvm = nvm or save_with({sections.RECORDS: bytes([furthest]).ljust(16, b"\0")})
        return switched_on(*into("Campaign"), nvm=nvm, **keywords)

    return start


def test_each_mission_won_is_saved_with_the_kills_so_far(at_map):
    machine = at_map(drawing=False)
    kills = 0
    for number in range(1, 7):
        machine.tap("A")
        mission = win(machine)
        assert (mission.number, mission.lives.value) == (number, 3 + (number >= 5))
        kills += len(mission.world.tanks) - 1
        wait_for(machine, "result")
        progress = at_map(nvm=machine.save, drawing=False).app.progress
        assert (progress.furthest_mission, progress.most_kills) == (number + 1, kills)
    later = at_map(nvm=machine.save)
    assert shows(later, f"7 {load_mission(7).name}") and shows(later, f"{kills} kills")


def test_quitting_keeps_the_kills_of_a_mission_half_done(at_map):
    crowded = next(number for number in range(2, MISSIONS) if len(load_mission(number).starts) > 3)
    machine = at_map(crowded)
    machine.tap("A")
    mission = fight(machine)
    while not mission.kills:
        shoot(machine, mission.world.tanks[1])
    machine.tap(*QUIT)
    assert machine.app.screen.name == "campaignmenu" and not mission.won
    progress = at_map(nvm=machine.save).app.progress
    assert (progress.furthest_mission, progress.most_kills) == (crowded, 1)


def test_quitting_during_the_verdict_keeps_the_win(at_map):
    machine = at_map(drawing=False)
    machine.tap("A")
    win(machine)
    machine.tap(*QUIT)
    assert at_map(nvm=machine.save).app.progress.furthest_mission == 2


def test_game_over_offers_the_same_mission_with_fresh_lives(at_map):
    machine = at_map(4)
    machine.tap("A")
    lose_all_lives(machine)
    wait_for(machine, "result")
    assert shows(machine, "Game over") and shows(machine, "Retry mission 4")
    machine.tap("A")
    assert (fight(machine).number, fight(machine).lives.value) == (4, 3)


def test_a_cleared_mission_can_be_retried_at_once(at_map):
    machine = at_map(2)
    machine.tap("A")
    win(machine, bounces=0)
    wait_for(machine, "result")
    machine.tap("DOWN", "A")
    assert fight(machine).number == 2


def test_the_map_says_how_to_earn_a_missions_next_medal(at_map):
    records = bytes([4]).ljust(16, b"\0")
    machine = at_map(nvm=save_with({sections.RECORDS: records, sections.MEDALS: bytes([7, 3, 0])}))
    for advice in ("Bronze: lose no tank", "Gold: bank each kill", "A gold star"):
        machine.tap("LEFT")
        assert shows(machine, advice)


def test_a_replay_adds_medals_and_takes_nothing_away(at_map):
    machine = at_map(3)
    both = NO_LIFE_LOST | ALL_BANKED
    machine.tap("LEFT", "A")
    assert win(machine, bounces=0).medals & both == NO_LIFE_LOST
    wait_for(machine, "result")
    machine.tap("B", "LEFT", "A")
    mission = lose(machine)
    wait_until(machine, lambda: mission.round == 2)
    assert win(machine).medals & both == ALL_BANKED
    wait_for(machine, "result")
    later = at_map(nvm=machine.save)
    medals = later.app.progress.medals[1]
    assert (medals & both, later.app.progress.furthest_mission) == (both, 3)
    assert shows(later, f"{medals.bit_count()}/90 medals")


def test_the_cursor_follows_the_road_and_stops_at_the_furthest_mission(at_map):
    machine = at_map(18, drawing=False)
    stops = []
    for press in ("RIGHT", "DOWN", "UP", "LEFT", "RIGHT", "RIGHT", "UP", "UP", "LEFT", "DOWN"):
        machine.tap(press)
        stops.append(machine.app.screen.number)
    assert stops == [17, 18, 3, 2, 3, 4, 1, 1, 1, 18]


def test_the_map_has_room_for_each_missions_name(at_map):
    machine = at_map(MISSIONS)
    for number in range(MISSIONS, 0, -1):
        assert shows(machine, f"{number} {load_mission(number).name}"), number
        machine.tap("RIGHT" if (number - 1) // 10 % 2 else "LEFT")


def test_the_finale_is_a_boss_and_the_frontier_lies_beyond_it(at_map):
    machine = at_map(MISSIONS)
    machine.tap("A")
    assert win(machine).boss
    wait_for(machine, "result")
    assert shows(machine, "Champion!")
    machine.tap("A")
    assert win(machine).number == MISSIONS + 1
    wait_for(machine, "result")
    machine.tap("B")
    assert shows(machine, f"{MISSIONS + 2} The frontier")
