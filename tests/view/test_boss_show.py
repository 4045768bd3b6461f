"""A boss's entrance, warnings and death, as they are seen and heard."""

import pytest

from game.rules.boss_plan import BEAM, CHARGE, FAN, SPIRAL
from game.rules.tank_specs import RECOVERING, TELEGRAPHING
from game.save import sections
from game.screens.pacing import READY_TICKS, RESUME_TICKS
from sim.machine.trace import match_of
from tests.screens.kit import fight, into, run_at, save_with, shoot, state_of, wait_until, win
from tests.view.pixels import WHITE, as_shown, cell, contains, shows, where_is
from tests.view.reference import box_round
from tests.view.test_scene import listen
from tests.view.watcher import Watcher

BASTION, RAM, PRISM = 5, 10, 15
STRIPE, FLAME = (0xF8, 0x88, 0x20), 30
STRIPE_PIXELS_PER_TILE = 16


@pytest.fixture
def boss_arena(switched_on):
    def start(arena):
        machine = switched_on(*into("Arcade"), nvm=save_with({sections.ARCADE_RUN: run_at(arena)}))
        machine.tap("A")
        match_of(machine.app).world.tanks[0].immortal = True
        return machine

    return start


def striped_tiles(machine, box=(0, 16, 160, 128)):
    stripes = where_is(as_shown(machine.picture()).crop(box), STRIPE)
    return stripes.histogram()[255] / STRIPE_PIXELS_PER_TILE


def shows_boss(machine, number):
    """Returns whether the middle of this cell of the boss's sheet is where the boss is."""
    boss = match_of(machine.app).boss
    middle = as_shown(cell("bosses/" + boss.spec.name, number).crop((8, 8, 16, 16)))
    return as_shown(machine.picture()).crop(box_round(boss.x, boss.y, 8, 8)) == middle


@pytest.mark.parametrize("arena", [BASTION, RAM, PRISM])
def test_a_boss_drops_in_to_a_siren_before_its_banner(boss_arena, arena):
    machine = boss_arena(arena)
    heard = listen(machine)
    name = match_of(machine.app).boss.spec.name.upper()
    machine.run(30)
    assert not shows_boss(machine, 0) and not shows(machine, name) and striped_tiles(machine) > 8
    machine.run(80)
    assert shows_boss(machine, 0) and shows(machine, name) and not striped_tiles(machine)
    assert heard[-2:] == ["boss_thud", "ready"] and match_of(machine.app).world.tick == 0


@pytest.mark.parametrize("presses", [["A"], ["START", "B"]])
def test_the_entrance_can_be_cut_short(boss_arena, presses):
    machine = boss_arena(RAM)
    machine.run(40)
    machine.tap(*presses)
    machine.run(2)
    assert shows_boss(machine, 0)
    machine.run(RESUME_TICKS if "START" in presses else READY_TICKS)
    assert state_of(machine) == "FIGHT" and not striped_tiles(machine)


@pytest.mark.parametrize(
    ("arena", "attack", "word"),
    [
        (BASTION, FAN, "Volley!"),
        (BASTION, SPIRAL, "Barrage!"),
        (RAM, CHARGE, "Charge!"),
        (PRISM, BEAM, "Beam!"),
    ],
)
def test_an_attack_is_named_and_striped_on_the_floor(boss_arena, arena, attack, word):
    machine = boss_arena(arena)
    boss = fight(machine).boss
    boss.plan.phases[0].attacks = (attack,)
    # With no walls, the rays have their full length.
    world = match_of(machine.app).world
    for column in range(20):
        for row in range(14):
            world.map.put(21 * row + column, 0)
            world.ground.put(21 * row + column, 0)
        machine.run(1)
    heard = listen(machine)
    wait_until(machine, lambda: boss.state == TELEGRAPHING)
    boss.bombs[0].lands_at = 0
    machine.run(28)
    assert "tell" in heard and shows(machine, word) and striped_tiles(machine) > 10
    wait_until(machine, lambda: boss.state != TELEGRAPHING)
    boss.act = lambda world: None
    machine.run(32)
    assert striped_tiles(machine) == 0


def test_a_bomb_rings_the_tank_that_stays_put_until_it_lands(boss_arena):
    machine = boss_arena(BASTION)
    seen = Watcher(machine).seen
    match = fight(machine)
    heard = listen(machine)
    bomb = match.boss.bombs[0]
    wait_until(machine, lambda: bomb.lands_at)
    machine.run(24)
    assert "whistle" in heard and shows(machine, "Bomb! Keep moving")
    left, top, right, _ = box_round(bomb.x, bomb.y, 22, 22)
    edge = as_shown(machine.picture()).crop((left, top + 10, right, top + 11))
    assert edge.getpixel((0, 0)) == edge.getpixel((21, 0)) == (0xF8, 0x9C, 0x20)
    wait_until(machine, lambda: match.boss.state == RECOVERING and not bomb.lands_at)
    assert seen["rays"]


def test_a_boss_dies_in_blasts_and_flames_while_play_stands_still(boss_arena):
    machine = boss_arena(BASTION)
    heard = listen(machine)
    match = win(machine)
    # An orb in the air might hide part of the wreck.
    for shell in match.world.shells.pool:
        if shell.flying:
            match.world.shells.spend(match.world, shell)
    tick = match.world.tick
    flame = as_shown(cell(f"themes/{match.theme}", FLAME, True))
    del heard[: heard.index("boss_dies")]
    body = box_round(match.boss.x, match.boss.y, 24, 24)
    flashes = flames = 0
    while state_of(machine) == "FREEZE":
        screen = as_shown(machine.picture())
        flashes += where_is(screen.crop(body), WHITE).histogram()[255] > 24 * 24 // 4
        flames += contains(screen, flame)
        machine.run(1)
    assert flashes and flames > 20 and match.world.tick == tick
    assert heard.count("blast") > 5 and "boss_thud" in heard
    assert shows_boss(machine, 3) and not contains(as_shown(machine.picture()), flame)


def test_prisms_hint_changes_when_it_needs_two_walls(boss_arena):
    machine = boss_arena(PRISM)
    match = fight(machine)
    boss = match.boss
    boss.act = lambda world: None
    while boss.banks_needed < 2:
        shoot(machine, boss, bounces=1)
    machine.run(150)
    assert shows(machine, "Now it takes two walls")
