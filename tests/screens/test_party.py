"""Two to four people, from power-on."""

import pytest

from tests.screens.kit import fight, into, shoot, state_of, wait_until
from tests.screens.party_kit import CALM_TICKS, lobby, start
from tests.view.pixels import shows

FIRES = ("A", "P2.A", "P3.A", "P4.A")


def finish(machine, winner):
    party = fight(machine)
    for tank in party.world.tanks:
        if tank.team != party.world.tanks[winner].team:
            wait_until(machine, lambda: state_of(machine) == "FIGHT")
            shoot(machine, tank, by=winner, bounces=2)
    return party


def test_those_who_press_fire_play_in_their_pads_colours_and_with_their_own_buttons(switched_on):
    machine = start(lobby(switched_on), "P4.A", "P2.A")
    tanks = fight(machine).world.tanks
    assert [tank.spec.name for tank in tanks] == ["red", "violet"]
    headings = [tank.heading for tank in tanks]
    machine.run(2, "A+RIGHT+P3.A+P2.LEFT+P4.A")
    assert [tank.shots_fired for tank in tanks] == [0, 1]
    assert [(tank.heading - was) % 128 for tank, was in zip(tanks, headings, strict=True)] == [
        127,
        0,
    ]


def test_each_person_steers_their_own_way_and_a_pad_remembers_it(switched_on):
    machine = start(lobby(switched_on), "A", "P2.A", "P2.RIGHT")
    blue, red = fight(machine).world.tanks
    heading = blue.heading
    machine.run(50, "DOWN+P2.DOWN")
    assert (blue.heading, red.heading) == (heading, 64)
    again = lobby(switched_on, nvm=machine.save, drawing=True)
    again.tap("P2.A")
    assert shows(again, "Point and go") and not again.app.options.steering


def test_hammering_fire_starts_a_party_but_leaves_time_for_a_latecomer(switched_on):
    machine = lobby(switched_on)
    machine.tap("A", "START", "A")
    machine.run(100)
    machine.tap(*["A+P2.A"] * 5, "P3.A")
    machine.run(100)
    assert machine.app.screen.name == "partylobby"
    machine.tap("P3.A")
    wait_until(machine, lambda: machine.app.screen.name == "duel", limit=70)
    assert len(machine.app.screen.match.humans) == 3


def test_b_steps_back_and_only_the_handheld_closes_the_lobby_on_others(switched_on):
    machine = lobby(switched_on)
    machine.tap("A", "P2.A", "P2.B", "P2.B", "START")
    assert machine.app.screen.name == "partylobby"
    machine.tap("B", "B")
    assert machine.app.screen.name == "partysetup"
    machine.tap("P3.B")
    assert machine.app.screen.name == "mainmenu" and machine.app.players is None


def test_a_pad_can_be_plugged_in_or_lost_in_the_lobby(switched_on):
    machine = lobby(switched_on, pads=1)
    machine.tap("A", "P2.A", "P2.UNPLUG", "P3.PLUG")
    machine.run(20)
    start(machine, "P3.A")
    assert [tank.spec.name for tank in fight(machine).humans] == ["blue", "gold"]


@pytest.mark.parametrize(
    ("computers", "presses", "sides"),
    [
        (2, ["P2.UP"], [("human", 0), ("human", 0), ("easy", 1), ("easy", 1)]),
        (2, [], [("human", 0), ("human", 1), ("easy", 0), ("easy", 1)]),
        (0, ["P2.UP"], [("human", 0), ("human", 0), ("easy", 1)]),
    ],
)
def test_computers_even_up_the_teams(switched_on, computers, presses, sides):
    options = [("Teams", "A"), ("Computer tanks", *["RIGHT"] * (3 + computers))]
    party = fight(start(lobby(switched_on, options=options), "A", "P2.A", *presses))
    teams = [tank.team for tank in party.world.tanks]
    assert list(zip(party.drivers, teams, strict=True)) == sides


def test_four_people_cannot_all_take_one_side(switched_on):
    machine = start(lobby(switched_on, options=[("Teams", "A")]), *FIRES, "P2.UP", "P4.UP")
    assert [tank.team for tank in fight(machine).world.tanks] == [0, 0, 0, 1]


@pytest.mark.parametrize(("pads", "presses"), [(0, []), (2, ["SELECT"])])
def test_two_can_share_the_handheld_with_no_pads_or_by_choice(switched_on, pads, presses):
    machine = lobby(switched_on, pads=pads)
    machine.tap(*presses)
    assert machine.app.screen.name == "partybriefing"
    assert not machine.hardware.wiring.is_reading_pads
    machine.tap("A")
    tanks = fight(machine).world.tanks
    machine.tap("A")
    assert [tank.shots_fired for tank in tanks] == [0, 1]


def test_any_player_can_pause_and_the_others_fire_does_not_resume(switched_on):
    machine = start(lobby(switched_on), *FIRES)
    tanks = fight(machine).world.tanks
    machine.tap("P3.START", *["A+P2.A+P4.DOWN"] * 10)
    assert state_of(machine) == "PAUSED"
    machine.tap("P3.A")
    wait_until(machine, lambda: state_of(machine) == "FIGHT")
    machine.tap("A+P2.A")
    assert [tank.shots_fired for tank in tanks] == [1, 1, 0, 0]


def test_an_unplugged_pad_pauses_the_match_and_can_come_back(switched_on):
    machine = start(lobby(switched_on, drawing=True), "A", "P3.A")
    world = fight(machine).world
    machine.tap("P2.UNPLUG")
    assert state_of(machine) == "FIGHT"
    machine.tap("P3.UNPLUG", "A", "A")
    assert state_of(machine) == "PAUSED" and shows(machine, "Gold's pad is unplugged")
    machine.tap("P3.PLUG")
    machine.run(CALM_TICKS)
    assert shows(machine, "All pads are back")
    machine.tap("P3.START")
    wait_until(machine, lambda: state_of(machine) == "FIGHT")
    machine.tap("P3.A")
    assert world.tanks[1].shots_fired == 1 and shows(machine, "First to 5")


def test_the_rest_can_play_on_after_the_bus_has_stuck(switched_on):
    machine = start(lobby(switched_on), *FIRES)
    world = fight(machine).world
    machine.hardware.wiring.bus_is_stuck = True
    machine.run(CALM_TICKS + 1)
    assert state_of(machine) == "PAUSED"
    tick = world.tick
    machine.tap("A")
    machine.run(200)
    assert world.tick > tick + 60


def test_pads_alone_keep_the_handheld_awake(switched_on):
    machine = lobby(switched_on)
    machine.run(3000)
    machine.tap("P2.A")
    machine.run(1000)
    assert not machine.app.is_asleep


def test_the_result_shows_each_tally_and_outlasts_hammering_and_one_press_plays_again(switched_on):
    machine = start(
        lobby(switched_on, options=[("First to", *["LEFT"] * 4)], drawing=True), *FIRES[:3]
    )
    party = finish(machine, winner=2)
    while machine.app.screen.name == "duel":
        machine.tap("A+P2.A")
    for _ in range(10):
        machine.run(20, "A+P2.B+P3.A")
        machine.run(10, "P3.A")
    assert machine.app.screen.name == "result"
    for text in ("Kills", "Bank shots", "Own goals", "   2    0    0", "Best: Gold, 2 walls"):
        assert shows(machine, text), text
    machine.tap("P2.A")
    machine.tap("P3.START")
    rematch = machine.app.screen.match
    assert rematch is not party and len(rematch.humans) == 3 and not rematch.score(2)


def test_the_lights_are_shared_out(switched_on):
    for people, owners in ((2, "00.11"), (3, "012.."), (4, "01.23")):
        machine = start(lobby(switched_on, drawing=True), *FIRES[:people])
        fight(machine)
        colours = machine.app.screen.scene.arena.colours
        wanted = [0 if owner == "." else colours[int(owner)] for owner in owners]
        assert list(machine.app.handheld.lights.colours) == wanted


def test_the_tanks_setting_gives_the_humans_the_pads_in_order(switched_on):
    machine = switched_on(start="maze", tanks="easy,human,human", pads=1, drawing=False)
    tanks = fight(machine).world.tanks
    machine.tap("P2.A")
    assert [tank.shots_fired for tank in tanks[1:]] == [0, 1]


def test_a_direction_held_on_a_pad_repeats_in_a_menu(switched_on):
    machine = switched_on(*into("Party"), pads=1)
    machine.run(26, "P2.DOWN")
    assert machine.app.screen.menu.index == 3


def test_a_direction_held_since_before_the_pause_does_not_move_its_menu(switched_on):
    machine = start(lobby(switched_on), "A+P2.A")
    fight(machine)
    machine.run(5, "P2.UP")
    machine.run(1, "P2.UP+START")
    machine.run(3 * CALM_TICKS, "P2.UP")
    machine.tap("A")
    assert state_of(machine) != "PAUSED" and machine.app.screen.name == "duel"
