"""The tally, the two choices, and the build that they and the pause show."""

import pytest

from game.modes.arcade.offers import UPGRADES, on_offer
from game.modes.arcade.rewards import prize_for
from game.modes.arcade.run import Run
from game.modes.arcade.run_record import pack_run
from game.rules import upgrades
from game.save import sections
from sim.packing.own_pack import load_arena
from tests.screens.kit import fight, into, lose_all_lives, save_with, wait_for, wait_until, win
from tests.view.pixels import as_shown, cell, contains, shows

BUILD = (upgrades.FORK, upgrades.DASH, upgrades.TURBO)
PRICE_RED = (0xF8, 0x70, 0x60)
SEEDS = range(200)


def saved(arena, build=(), seed=7, **flags):
    run = Run(seed)
    run.arena = arena
    for upgrade in build:
        run.levels[upgrade] += 1
    vars(run).update(flags)
    return run


@pytest.fixture
def continued(switched_on):
    def start(run=None, nvm=b"", **keywords):
        nvm = nvm or save_with({sections.ARCADE_RUN: pack_run(run)})
        return switched_on(*into("Arcade"), "A", nvm=nvm, **keywords)

    return start


def icons_on(machine):
    screen = as_shown(machine.picture())
    icons = {one.number: as_shown(cell("upgrades", one.number, opaque=True)) for one in UPGRADES}
    return {number for number, icon in icons.items() if contains(screen, icon)}


def hammer_through(machine, name):
    """Taps A six times a second, and returns the ticks for which the screen stayed."""
    wait_until(machine, lambda: machine.app.screen.name == name)
    for ticks in range(300):
        if machine.app.screen.name != name:
            return ticks
        machine.run(1, "A" if ticks % 10 < 3 else "-")
    return pytest.fail(f"{name} never went")


def test_the_tally_lists_each_bonus_adds_them_up_and_goes_by_itself(continued):
    machine = continued(saved(1, score=500))
    arena = win(machine)
    wait_for(machine, "tally")
    machine.run(40)
    assert arena.bonuses
    for name, points in [("Arena 1", arena.scoring.total.value - 500), *arena.bonuses]:
        assert shows(machine, f"{name}{f'+{points}':>{23 - len(name)}}")
    assert shows(machine, f"Score{arena.run.score:18}")
    assert wait_until(machine, lambda: machine.app.screen.name == "upgrade") < 120


def test_hammering_a_skips_the_tally_and_leaves_time_to_read_the_card(continued):
    machine = continued(saved(1), drawing=False)
    win(machine)
    assert 30 <= hammer_through(machine, "tally") <= 40
    assert 80 <= hammer_through(machine, "upgrade") <= 100
    assert machine.app.screen.name == "arcade"


@pytest.mark.parametrize("gap_or_move", [["-"] * 25, ["RIGHT", "-"]])
def test_a_player_who_stops_hammering_chooses_at_once(continued, gap_or_move):
    machine = continued(saved(2, owed_upgrades=1), drawing=False)
    for ticks in range(40):
        machine.run(1, "A" if ticks % 10 < 3 else "-")
    for buttons in gap_or_move:
        machine.run(1, buttons)
    assert machine.app.screen.name == "upgrade"
    machine.tap("A")
    assert machine.app.screen.name == "arcade"


@pytest.mark.parametrize("upgrade", UPGRADES, ids=lambda upgrade: upgrade.name)
def test_a_card_has_all_its_words_and_its_clip_moves_only_in_its_room(continued, upgrade):
    runs = (saved(2, seed=seed, owed_upgrades=1) for seed in SEEDS)
    machine = continued(next(run for run in runs if on_offer(run)[0] is upgrade))
    assert all(shows(machine, text) for text in [upgrade.name, *upgrade.line.split("\n")])
    assert shows(machine, f"But: {upgrade.price}", [PRICE_RED]) == bool(upgrade.price)
    rooms, cards = set(), set()
    for _ in range(20):
        machine.run(11)
        picture = machine.picture()
        rooms.add(picture.crop((0, 0, 160, 60)).tobytes())
        cards.add(picture.crop((0, 60, 160, 128)).tobytes())
    assert len(rooms) > 5 and len(cards) == 1


def test_the_build_is_seen_in_the_pause_at_each_choice_and_at_the_end(continued):
    run = saved(4, BUILD, owed_upgrades=1, owed_choice=True)
    offer = [one.number for one in on_offer(run)]
    machine = continued(run)
    machine.run(31)
    assert icons_on(machine) == {*BUILD, *offer}
    machine.tap("A")
    build = {*BUILD, offer[0]} - {upgrades.SPARE_TANK}
    wait_for(machine, "arenachoice")
    assert icons_on(machine) == build
    machine.tap("A")
    fight(machine)
    machine.tap("START", "DOWN", "UP")
    assert icons_on(machine) == build
    machine.tap("B")
    assert not icons_on(machine)
    lose_all_lives(machine)
    wait_for(machine, "result")
    assert icons_on(machine) == build


def test_the_pause_has_room_for_every_upgrade_at_its_highest(continued):
    build = [one.number for one in UPGRADES for _ in range(min(one.maximum, 2))]
    machine = continued(saved(31, build))
    fight(machine)
    machine.tap("START")
    assert icons_on(machine) == set(build) - {upgrades.SPARE_TANK} and shows(machine, "Quit")


@pytest.mark.parametrize(("presses", "is_hard"), [(["A"], False), (["RIGHT", "A"], True)])
def test_the_arena_that_is_chosen_is_played_and_the_harder_one_pays(continued, presses, is_hard):
    run = saved(4, owed_choice=True)
    prize = prize_for(run)
    machine = continued(run)
    wait_for(machine, "arenachoice")
    assert shows(machine, prize.split()[-1]) and shows(machine, "No prize")
    machine.tap(*presses)
    run.is_hard = is_hard
    assert fight(machine).level.terrain == load_arena(run)[0].terrain
    win(machine)
    wait_for(machine, "tally")
    machine.run(40)
    assert shows(machine, prize) == is_hard


def test_the_choices_write_nothing_unless_the_player_leaves(continued):
    machine = continued(saved(4, owed_upgrades=1, owed_choice=True), drawing=False)
    steps = machine.power.steps
    machine.run(31)
    machine.tap("A")
    wait_for(machine, "arenachoice")
    assert machine.power.steps == steps
    machine.tap("B")
    assert continued(nvm=machine.save).app.screen.name == "arenachoice"
