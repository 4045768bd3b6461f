"""After every tick of the busy scenes, the screen shows the world as it is."""

import itertools
import random

import pytest

from game.physics.units import PIXEL
from game.rules import events, ground, upgrades
from game.rules.level import THEMES
from game.save import sections
from sim.bench.saves import MIRRORS_LEVEL
from sim.machine.trace import match_of
from tests.screens.kit import (
    bank_shot,
    fight,
    into,
    lose,
    run_at,
    save_with,
    shoot,
    state_of,
    wait_until,
    win,
)
from tests.view.reference import DOTS
from tests.view.watcher import Watcher

MOVES = ("UP", "UP+LEFT", "UP+RIGHT", "LEFT", "RIGHT", "DOWN")


def thrash(machine, ticks, luck, triggers=("", "+A", "+A", "+B")):
    for _ in range(ticks // 10):
        move = luck.choice(MOVES)
        machine.run(5, move + luck.choice(triggers))
        machine.run(5, move)


def pause_and_resume(machine):
    machine.tap("START", "DOWN", "B")


def test_the_stress_scene(switched_on):
    machine = switched_on(start="stress")
    seen = Watcher(machine).seen
    luck = random.Random(1)
    thrash(machine, 400, luck)
    pause_and_resume(machine)
    thrash(machine, 200, luck)
    assert seen["shell"] > 600 and seen["event", events.LANDING] and seen["event", events.CLASH]


def test_a_duel_of_four_with_every_weapon_and_mines_and_fire(switched_on):
    machine = switched_on(start="maze", tanks="human,hard,normal,hard")
    seen = Watcher(machine).seen
    world = fight(machine).world
    equip = machine.load("game.rules.triggers").equip
    luck = random.Random(2)
    for item in machine.load("game.rules.weapons").ITEMS:
        for tank in world.tanks:
            tank.immortal = True
            equip(tank, item)
        thrash(machine, 110, luck, ("+A", "+A+B"))
    world.fire.starts_at = world.tick + 1
    thrash(machine, 400, luck)
    shots = ("shell", "laser", "frag", "fragment", "bullet", "homing", "steered", "ray")
    features = (ground.MINE, ground.LIT_MINE, ground.SCORCH, ground.WARNING, ground.FIRE)
    assert [name for name in shots if not seen[name]] == [] and seen["line"]
    assert all(seen["feature", feature] for feature in features)


def test_a_level_full_of_special_tiles(switched_on):
    machine = switched_on(start="/levels/a.txt", files={"/levels/a.txt": MIRRORS_LEVEL})
    seen = Watcher(machine).seen
    world = fight(machine).world
    tank = world.tanks[0]
    tank.immortal = True
    # This is on the conveyors, near the middle.
    tank.x, tank.y = 52 * PIXEL, 48 * PIXEL
    world.index.place(tank)
    thrash(machine, 900, random.Random(3))
    assert all(seen["event", kind] for kind in (events.REFLECT, events.TURN, events.RUMBLE))
    assert seen["feature", ground.MINE]


def test_across_the_lesson_a_kills_freeze_a_pause_and_the_next_rounds_banner(switched_on):
    machine = switched_on(*into("Duel"))
    seen = Watcher(machine).seen
    machine.tap("A")
    duel = fight(machine)
    duel.world.tanks[1].stunned_until = 1000
    # Square to the wall behind, so that the shell comes back.
    duel.world.tanks[0].heading = 0
    machine.tap("A")
    wait_until(machine, lambda: seen["kills"])
    machine.run(8)
    pause_and_resume(machine)
    wait_until(machine, lambda: duel.round == 2)
    pause_and_resume(machine)
    win(machine)
    wait_until(machine, lambda: duel.round == 3)
    assert all(seen["state", state] for state in range(5)) and seen["kills"] == 2


@pytest.mark.parametrize("late_ms", [0, 20, 40, 70])
def test_a_long_trail_is_wiped_even_if_frames_come_late(switched_on, late_ms):
    machine = switched_on(*into("Campaign"), "A")
    bank_shot(machine, 3)
    seen = Watcher(machine).seen
    for _ in range(30):
        machine.stall(late_ms)
        machine.run(1)
    assert state_of(machine) == "FIGHT" and seen["frame"] == 30


def test_a_party_of_four_with_full_racks(switched_on):
    machine = switched_on(*into("Party"), *["DOWN"] * 3, "LEFT", *["UP"] * 3, "A", "A")
    seen = Watcher(machine).seen
    tanks = fight(machine).world.tanks
    for item in machine.load("game.rules.weapons").ITEMS:
        for tank in tanks:
            machine.load("game.rules.triggers").equip(tank, item)
    thrash(machine, 120, random.Random(5), ("+SELECT", "+A", "+B"))
    assert len(tanks) == 4 and seen["feature", ground.MINE]


def test_a_mission_with_ghosts(open_field):
    marks = {(1, 1): "P", (18, 12): "8", (18, 2): "8", (10, 12): "3", (8, 3): "v", (2, 5): "+"}
    marks |= {(4, row): "#%o"[row // 4] for row in range(11)} | {(1, 12): "x", (12, 6): "x"}
    machine = open_field(marks)
    seen = Watcher(machine).seen
    world = fight(machine).world
    world.tanks[0].immortal = True
    thrash(machine, 400, random.Random(3))
    shoot(machine, world.sentries[0], world.targets[0])
    win(machine)
    assert seen["tracks"] > 100 and seen["kills"] == 3


def test_a_trick_shot_as_the_aiming_line_turns_all_round(switched_on):
    machine = switched_on(*into("Trick shot"))
    seen = Watcher(machine).seen
    machine.tap("A")
    tank = fight(machine).world.tanks[0]
    headings = set()
    for _ in range(128):
        machine.tap("RIGHT")
        headings.add(tank.heading)
    machine.run(60, "LEFT+A")
    assert len(headings) == 128 and seen["line"] > 300


@pytest.mark.parametrize("arena", [5, 10, 15, 50])
def test_a_boss_against_every_upgrade(switched_on, arena):
    save = save_with({sections.ARCADE_RUN: run_at(arena, levels=[1] * upgrades.COUNT)})
    machine = switched_on(*into("Arcade"), nvm=save)
    seen = Watcher(machine).seen
    machine.tap("A")
    fight(machine).world.tanks[0].immortal = True
    thrash(machine, 240, random.Random(arena))
    assert not win(machine).boss.alive
    machine.run(40)
    assert seen["event", events.TELL] and seen["event", events.WOUND] and seen["echo"]


@pytest.mark.parametrize("theme", THEMES)
def test_the_level_with_the_most_pictures_fits(open_field, theme):
    kinds = itertools.islice(itertools.cycle("123456789"), 2 * THEMES.index(theme), None)
    marks = {(17, row): next(kinds) for row in range(2, 12, 2)}
    marks |= {(1, 1): "P", (8, 3): "v", (10, 3): "^", (2, 5): "+", (12, 6): "x"}
    machine = open_field(marks, f"theme: {theme}\n")
    seen = Watcher(machine).seen
    machine.run(20)
    assert seen["frame"] == 20


def test_every_shot_has_been_given_a_reference(switched_on):
    assert set(switched_on().load("game.view.shots").SHOT_STYLES) <= set(DOTS)


@pytest.mark.parametrize("fault", ["lag", "smear", "count"])
def test_the_comparison_notices(switched_on, fault):
    machine = switched_on(start="stress")
    watcher = Watcher(machine)
    match = match_of(machine.app)
    watcher.check()
    if fault == "lag":
        match.step()
    elif fault == "smear":
        machine.display.pixels[160 * 70 + 80] ^= 1
    else:
        match.counters[2].value += 1
    with pytest.raises(AssertionError):
        watcher.check()


def test_drawing_never_changes_the_match(switched_on):
    def ending(drawing):
        machine = switched_on(start="maze", tanks="human,hard,normal,easy", drawing=drawing)
        thrash(machine, 900, random.Random(4))
        match = lose(machine)
        tanks = [(tank.x, tank.y, tank.heading, tank.shots_fired) for tank in match.world.tanks]
        return match.round, match.world.tick, tanks, match.rng.new_seed()

    assert ending(drawing=True) == ending(drawing=False)
