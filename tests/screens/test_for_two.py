"""The campaign and level files for two, from power-on."""

import random

import pytest

from game.physics.units import PIXEL
from game.rules.shells import FEWER_SHELLS
from game.save import sections
from sim.bench.saves import BOSS_LEVEL, FULLEST_LEVEL
from sim.machine.saves import record_in
from sim.machine.trace import match_of
from sim.paths import BOARD_ROOT
from sim.proofs.abuse import leave, pad_presses, playing_presses
from sim.proofs.invariants import check_match
from tests.screens.kit import fight, into, shoot, wait_for, wait_until
from tests.screens.party_kit import lobby, start
from tests.view.pixels import shows

PATH = "/levels/a.txt"
FIRST_MISSION = (BOARD_ROOT / "game/levels/campaign/01.txt").read_bytes()
FIRST_TRICK = (BOARD_ROOT / "game/levels/tricks/01.txt").read_bytes()


def clear(machine):
    """Has the second player shoot all that stands."""
    world = fight(machine).world
    shoot(machine, *world.tanks[2:], *world.targets, by=1, bounces=1)
    wait_for(machine, "result")
    machine.run(30)


def test_the_campaign_for_two_has_progress_of_its_own(switched_on):
    machine = start(lobby(switched_on, "Campaign for two"), "P2.A", "P4.A", "A")
    machine.tap("P4.A")
    assert [tank.spec.name for tank in fight(machine).humans] == ["red", "violet"]
    clear(machine)
    machine.tap("P2.A")
    assert (machine.app.screen.match.number, len(machine.app.screen.match.humans)) == (2, 2)
    assert record_in(machine.save).sections[sections.CAMPAIGN_FOR_TWO][:2] == b"\x02\x00"
    again = start(
        lobby(switched_on, "Campaign for two", nvm=machine.save, drawing=True), "A", "P2.A"
    )
    assert again.app.screen.number == 2 and shows(again, "3/90 medals")
    again.tap("B", "UP", "UP", "A")
    assert again.app.screen.number == 1 and shows(again, "0/90 medals")


def test_two_who_share_the_handheld_can_play_the_campaign(switched_on):
    machine = lobby(switched_on, "Campaign for two", pads=0)
    machine.tap("A", "A")
    humans = fight(machine).humans
    machine.tap("SELECT")
    assert [tank.shots_fired for tank in humans] == [1, 0]


def test_a_levels_stars_for_two_are_kept_apart(switched_on):
    def stars(machine):
        machine.tap("DOWN", "DOWN")
        machine.run(10)
        menu = machine.app.screen.menu
        return menu.rows[menu.index].value

    files = {PATH: FIRST_MISSION}
    machine = start(lobby(switched_on, "Levels for two", files=files), "A", "P2.A")
    assert not stars(machine)
    machine.tap("P2.A")
    clear(machine)
    assert stars(
        start(lobby(switched_on, "Levels for two", files=files, nvm=machine.save), "A", "P2.A")
    )
    assert not stars(switched_on(*into("Levels"), files=files, nvm=machine.save))


def test_the_editor_is_for_one(switched_on):
    machine = start(lobby(switched_on, "Levels for two"), "A", "P2.A")
    machine.tap("P2.A")
    assert machine.app.screen.name == "editor" and machine.app.players is None


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("row", ["Start", "Campaign for two"])
def test_random_buttons_and_loose_cables_break_nothing(switched_on, row, seed):
    rng = random.Random(seed)
    options = [("Teams", "A"), ("Computer tanks", "A")]
    machine = start(lobby(switched_on, row, options[:seed], seed=seed), "A", "P2.A", "P3.A")
    machine.tap("A")
    for ticks, buttons in playing_presses(rng, 80):
        machine.run(ticks, buttons | pad_presses(rng, 3, buttons))
        if match := match_of(machine.app):
            check_match(match)
    leave(machine)
    assert machine.app.players is None


def level_for_two(switched_on, text, **more):
    return switched_on(start=PATH, files={PATH: text}, tanks="human,human", pads=1, **more)


@pytest.mark.parametrize("text", [FULLEST_LEVEL, BOSS_LEVEL], ids=["fullest", "boss"])
def test_the_fullest_levels_have_room_for_a_second_colour(switched_on, text):
    machine = level_for_two(switched_on, text)
    fight(machine)
    assert machine.app.screen.scene.arena.colours[:2] == [0x20D8F8, 0xF84038]


def test_the_caption_apologises_for_a_partners_hit_and_tells_the_fallen_what_to_do(switched_on):
    machine = level_for_two(switched_on, FIRST_MISSION)
    blue, red = fight(machine).humans
    shoot(machine, red, by=0, bounces=1)
    wait_until(machine, lambda: shows(machine, "Oops! Sorry, Red"), limit=30)
    red.y -= 60 * PIXEL
    machine.app.screen.match.world.index.place(red)
    shoot(machine, blue, by=2)
    wait_until(machine, lambda: shows(machine, "Blue: tap fire to repair"))
    assert red.alive


def test_a_boss_hunts_both_players(switched_on):
    machine = level_for_two(switched_on, BOSS_LEVEL, drawing=False)
    mission = fight(machine)
    for tank in mission.world.tanks:
        tank.immortal = True
    bombed = set()
    for _ in range(1500):
        machine.run(1)
        for bomb in mission.boss.bombs:
            if bomb.lobbed_at == mission.world.tick:
                bombed.add(
                    min(mission.humans, key=lambda one: abs(one.y - bomb.y + one.x - bomb.x))
                )
    assert bombed == set(mission.humans)


def test_a_puzzle_with_enemies_leaves_room_for_the_pads(switched_on):
    machine = level_for_two(switched_on, b"par: 9\n" + FULLEST_LEVEL, drawing=False)
    assert len(fight(machine).world.shells.pool) == FEWER_SHELLS


def test_two_take_turns_at_a_puzzle(switched_on):
    machine = level_for_two(switched_on, FIRST_TRICK, drawing=False)
    colours = []
    for _ in range(2):
        tank = fight(machine).world.tanks[0]
        colours.append(tank.spec.name)
        mine, theirs = ("", "P2.") if tank.spec.name == "blue" else ("P2.", "")
        machine.tap(theirs + "A")
        assert not tank.shots_fired
        machine.tap(mine + "A", mine + "B")
        assert tank.shots_fired == 1
        wait_until(machine, lambda tank=tank: machine.app.screen.match.world.tanks[0] is not tank)
    assert sorted(colours) == ["blue", "red"]
