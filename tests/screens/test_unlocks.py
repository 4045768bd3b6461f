"""Feats, and the tanks and ranks that they open."""

from game.modes.arcade.career import Career
from game.modes.arcade.feats import list_feats
from game.modes.arcade.garage import ANVIL, HUSTLER, TANKS
from game.modes.arcade.ranks import RULES, TOP_RANK
from game.save import sections
from game.save.progress import load_progress
from tests.screens.kit import fight, into, lose_all_lives, run_at, save_with, wait_for, win
from tests.screens.test_between_arenas import icons_on
from tests.view.pixels import as_shown, cell, contains, shows

FEATS = list_feats(Career(), load_progress({}), has_drawn=False)


def save_of(**bests):
    career = Career()
    vars(career).update(bests)
    return save_with({sections.CAREER: career.pack()})


VETERAN = save_of(arenas_won=15, ranks_won=TOP_RANK, told_feats=0b1111)


def end_run(machine):
    lose_all_lives(machine)
    wait_for(machine, "result")


def test_a_kill_off_four_walls_is_told_once_and_unlocks_a_tank(switched_on):
    machine = switched_on(*into("Arcade"), "A")
    win(machine, bounces=4)
    wait_for(machine, "upgrade")
    machine.tap("A")
    end_run(machine)
    assert shows(machine, "Four walls: Hustler tank") and shows(machine, "Next: Bank 4 of 4")
    machine.tap("A")
    end_run(machine)
    assert shows(machine, "Next: Sniper tank 2/4") and not shows(machine, "Hustler")
    later = switched_on(*into("Arcade"), "A", "RIGHT", "A", nvm=machine.save)
    arena = fight(later)
    assert arena.world.tanks[0].spec.name == TANKS[HUSTLER].sheet and arena.lives.value == 2


def test_a_locked_tank_says_how_to_earn_it_and_will_not_start(switched_on):
    machine = switched_on(*into("Arcade"), "A", "RIGHT", "A", "UP", nvm=save_of(arenas_won=5))
    assert machine.app.screen.name == "garage" and shows(machine, "Kill with 4 bounces 0/4")
    machine.tap("LEFT", "LEFT", "A")
    run = fight(machine).run
    assert (run.tank, run.rank) == (ANVIL, 0)


def test_the_garage_has_room_for_all_its_words(switched_on):
    machine = switched_on(*into("Arcade"), "A", nvm=VETERAN)
    for tank in TANKS:
        assert all(shows(machine, text) for text in [tank.name, *tank.line.split("\n")])
        assert icons_on(machine) == set(tank.fitted)
        machine.tap("RIGHT")
    assert not icons_on(machine)
    for rule in RULES:
        assert shows(machine, rule)
        machine.tap("UP")


def test_a_win_opens_the_next_rank_which_warns_of_its_rule(switched_on):
    save = save_with({sections.ARCADE_RUN: run_at(15)})
    machine = switched_on(*into("Arcade"), "A", nvm=save)
    win(machine)
    wait_for(machine, "result")
    assert shows(machine, "Rank 1 is open")
    later = switched_on(*into("Arcade"), "DOWN", "A", "UP", "A", nvm=machine.save)
    assert later.app.screen.run.rank == 1 and shows(later, "Your own shots now kill!")


def test_a_score_shows_its_tank_and_rank_and_again_keeps_both(switched_on):
    machine = switched_on(*into("Arcade"), "A", "LEFT", "UP", "UP", "A", nvm=VETERAN)
    fight(machine).scoring.total.value = 1200
    end_run(machine)
    machine.tap("B", "START")
    assert shows(machine, "2 AAA   1200")
    barrel_to_tail = (4, 1, 8, 10)
    anvil = cell("tanks/anvil", 0, opaque=True).crop(barrel_to_tail)
    assert contains(as_shown(machine.picture()), as_shown(anvil))
    machine.tap("A")
    assert (machine.app.screen.run.tank, machine.app.screen.run.rank) == (ANVIL, 2)


def test_a_seed_gives_a_veteran_the_same_run_as_anyone(switched_on):
    machine = switched_on(*into("Arcade"), "DOWN", "A", "START", nvm=VETERAN, drawing=False)
    run = machine.app.screen.run
    assert (run.tank, run.rank, run.lives, any(run.levels)) == (0, 0, 3, False)


def test_the_page_lists_every_feat_and_counts_those_of_other_modes(switched_on):
    save = save_with({sections.STARS: bytes([3] * 20), sections.MEDALS: bytes([7, 5])})
    machine = switched_on(*into("Arcade"), nvm=save)
    assert shows(machine, f"New! 1/{len(FEATS)}")
    machine.tap("UP", "UP", "A")
    assert shows(machine, "New!") and shows(machine, "5/45")
    machine.tap("DOWN", "DOWN")
    for feat in FEATS:
        assert shows(machine, feat.name) and shows(machine, feat.task) and len(feat.task) <= 20
        machine.tap("DOWN")
    machine.tap("B")
    assert not shows(machine, "New!")


def test_a_beginner_is_warned_before_own_shots_start_to_kill(switched_on):
    save = save_with({sections.ARCADE_RUN: run_at(5)})
    machine = switched_on(*into("Arcade"), "A", nvm=save)
    win(machine)
    wait_for(machine, "tally")
    machine.run(50)
    assert shows(machine, "Now your own shots kill")
    wait_for(machine, "upgrade")
    machine.tap("A")
    machine.run(200)
    assert shows(machine, "mines destroy you")
