"""The bosses, each in its own lair."""

from itertools import islice

import pytest

from game.modes.arcade.arena import Arena
from game.modes.arcade.run import Run
from game.modes.campaign import CampaignMission
from game.modes.catalogue import MISSIONS
from game.physics.bodies import distance
from game.physics.circles import MISS
from game.physics.headings import across, down
from game.physics.path import Path
from game.physics.tilemap import ARENA_HEIGHT, ARENA_WIDTH, cell_at
from game.physics.tiles import PIT
from game.physics.units import PIXEL, SECOND
from game.rules import events
from game.rules.bomb import BOMB_TICKS
from game.rules.boss import BOSS_RADIUS
from game.rules.boss_plan import BEAM, CHARGE
from game.rules.commands import FORWARD, LEFT
from game.rules.tank_specs import ATTACKING, RECOVERING, TELEGRAPH_TICKS, TELEGRAPHING
from game.rules.triggers import next_bounce_limit, next_shot, predict_shot
from game.rules.upgrade_effects import ECHO
from game.rules.weapons import ITEMS, SHELL
from sim.packing.levels import load_mission
from sim.packing.own_pack import load_arena
from sim.proofs.boss_fights import parked_tank_beats
from sim.proofs.human import play_as_human

ARENAS = {"bastion": 5, "ram": 10, "prism": 15}
BOSSES = [*ARENAS, "overlord"]
DOT_GAP = 18 * PIXEL


def lair(name, seed=0):
    if name not in ARENAS:
        return CampaignMission(seed, MISSIONS, load_mission(MISSIONS))
    run = Run(seed)
    run.arena = ARENAS[name]
    return Arena(run, *load_arena(run))


def begun(name, seed=0):
    match = lair(name, seed)
    match.begin_round()
    assert match.boss.spec.name == name
    match.world.fire = None
    match.world.tanks[0].immortal = True
    return match


def hit(match, bounces, shot=SHELL):
    world, boss = match.world, match.boss
    shell = world.shells.fire(world, world.tanks[0], shot, boss.x, boss.y, 0)
    shell.bounces = bounces
    match.step()
    if shell.flying:
        world.shells.spend(world, shell)


def whole_fight(match):
    """Yields after each tick, while the player wanders and the boss is wounded now and then."""
    while match.boss.alive:
        for tick in range(5 * SECOND):
            match.commands[0] = FORWARD | (LEFT if tick < match.boss.health * 7 % 90 else 0)
            match.step()
            yield
        hit(match, 2)
        yield


def events_of(world):
    return world.events.pool[: world.events.count]


@pytest.mark.parametrize("name", BOSSES)
def test_only_a_bank_shot_hurts_it(name):
    match = begun(name)
    boss = match.boss
    for shot in [SHELL, *(item.shot for item in ITEMS if item.shot)]:
        hit(match, 0, shot)
    hit(match, 1, ECHO)
    boss.blasted(match.world, match.world.tanks[0])
    boss.burn(match.world)
    assert boss.alive and boss.health == boss.plan.health
    hit(match, 1)
    hit(match, 1)
    assert boss.health == boss.plan.health - 1, "it cannot be hurt while it flinches"


def test_the_prism_ends_by_needing_two_walls():
    match = begun("prism")
    for _ in whole_fight(match):
        if match.boss.banks_needed == 2 and match.world.tick > match.boss.flinches_until:
            break
    health = match.boss.health
    hit(match, 1)
    assert 0 < match.boss.health == health


@pytest.mark.parametrize("name", BOSSES)
def test_it_stands_and_gives_a_sign_before_every_attack(name):
    match = begun(name)
    boss = match.boss
    told_at = place = None
    attacks = set()
    for _ in whole_fight(match):
        now = match.world.tick
        for event in events_of(match.world):
            if event.kind == events.TELL:
                told_at, place = now, (boss.x, boss.y, boss.heading)
            elif event.kind == events.SHOT and event.tank is boss:
                assert boss.state == ATTACKING
        if boss.state == TELEGRAPHING:
            assert (boss.x, boss.y, boss.heading) == place
        elif boss.state == ATTACKING:
            assert now >= told_at + TELEGRAPH_TICKS
            attacks.add(told_at)
    assert len(attacks) > 8


@pytest.mark.parametrize("name", BOSSES)
def test_it_keeps_out_of_walls_and_never_sticks(name):
    match = begun(name)
    boss = match.boss
    places = []
    for _ in whole_fight(match):
        assert BOSS_RADIUS <= boss.x <= ARENA_WIDTH - BOSS_RADIUS
        assert BOSS_RADIUS <= boss.y <= ARENA_HEIGHT - BOSS_RADIUS
        for heading in range(0, 128, 8):
            edge = cell_at(boss.x + across(heading, 8 * PIXEL), boss.y + down(heading, 8 * PIXEL))
            assert match.world.tiles[edge] <= PIT
        places.append((boss.x // PIXEL, boss.y // PIXEL))
    spells = range(0, len(places) - 10 * SECOND, SECOND)
    assert min(len(set(places[start : start + 10 * SECOND])) for start in spells) > 3


def shown_line(match, dots):
    """The legs that the aiming line's dots lie along."""
    boss, tiles = match.boss, match.world.tiles
    steps = dots * (DOT_GAP // next_shot(boss).speed)
    path = Path(match.world.tiles)
    predict_shot(path, boss, boss.heading)
    legs = []
    while path.start <= steps and path.bounces <= next_bounce_limit(boss):
        leg = Path(match.world.tiles)
        leg.follow(path, tiles)
        leg.length = min(path.length, steps - path.start)
        legs.append(leg)
        path.next_leg()
    return legs


@pytest.mark.parametrize("name", ["ram", "prism", "overlord"])
def test_a_charge_or_a_beam_keeps_to_the_line_that_was_shown(name, handheld):
    dots = handheld().load("game.view.aim").LINE_DOTS
    match = begun(name)
    boss = match.boss
    legs = []
    seen = set()
    for _ in whole_fight(match):
        if boss.state == TELEGRAPHING:
            legs = shown_line(match, dots) if boss.weapon else []
        elif boss.state == ATTACKING:
            pool = match.world.shells.pool
            beams = [
                one
                for one in pool
                if one.flying and one.owner is boss and one.shot.steps_per_tick > 1
            ]
            dangers = {BEAM: beams, CHARGE: [boss] if boss.dx or boss.dy else []}
            for attack, bodies in dangers.items():
                for body in bodies:
                    seen.add(attack)
                    assert any(leg.meets(body, 3 * PIXEL) != MISS for leg in legs)
    assert seen == {one for phase in boss.plan.phases for one in phase.attacks} & {BEAM, CHARGE}


@pytest.mark.parametrize("name", BOSSES)
def test_someone_with_slow_reactions_escapes_most_attacks(name):
    deaths = attacks = 0
    for seed in range(6):
        match = lair(name, seed)
        heard = []
        match.note = lambda event, heard=heard: heard.append(event.kind)
        play_as_human(match, seed)
        attacks += heard.count(events.TELL)
        deaths += match.world.tanks[0].death.by is match.boss
    assert attacks >= 3 * deaths and attacks > 8


def bombs_in_air(boss):
    return [bomb for bomb in boss.bombs if bomb.lands_at]


def after_first_bomb(name, heading, command):
    """Returns the player, who takes a whole second to notice the bomb and then gives a command."""
    match = begun(name)
    player = match.world.tanks[0]
    while not bombs_in_air(match.boss):
        assert match.world.tick < 5 * SECOND
        match.step()
    player.heading = heading
    for tick in range(BOMB_TICKS):
        match.commands[0] = command if tick >= SECOND else 0
        player.immortal = tick < BOMB_TICKS - 1
        match.step()
    return player


@pytest.mark.parametrize("name", BOSSES)
def test_a_tank_that_stays_put_is_bombed_and_has_time_to_leave(name):
    assert after_first_bomb(name, 0, 0).death.cause == "bomb"
    assert any(after_first_bomb(name, heading, FORWARD).alive for heading in range(0, 128, 32))


@pytest.mark.parametrize("name", BOSSES)
def test_a_parked_tank_loses(name):
    assert not any(parked_tank_beats(name, seed) for seed in range(0, 128, 11))


@pytest.mark.parametrize("name", BOSSES)
def test_it_comes_for_a_distant_player(name):
    match = begun(name)
    boss, player = match.boss, match.world.tanks[0]
    at_first = distance(boss, player)
    for _ in range(SECOND):
        match.step()
    assert distance(boss, player) < at_first - 4 * PIXEL


@pytest.mark.parametrize("name", BOSSES)
def test_the_order_of_its_attacks_varies_with_the_seed(name):
    orders = set()
    for seed in range(3):
        match = begun(name, seed)
        orders.add(tuple(match.boss.attack for _ in islice(whole_fight(match), 60 * SECOND)))
    assert len(orders) == 3


@pytest.mark.parametrize(("state", "wounds"), [(TELEGRAPHING, 1), (RECOVERING, 2)])
def test_it_can_be_wounded_more_quickly_while_it_recovers(state, wounds):
    match = begun("ram")
    while match.boss.state != state:
        match.step()
    hit(match, 1)
    for _ in range(SECOND // 2):
        match.step()
    hit(match, 1)
    assert match.boss.plan.health - match.boss.health == wounds


def test_it_leaves_crates_alone():
    match = begun("overlord")
    (crate,) = match.world.crates
    while not crate.in_play:
        match.step()
    crate.touched(match.world, match.boss)
    assert crate.in_play and match.boss.last_item is None
