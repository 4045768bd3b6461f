import pytest

from game.physics.tiles import BRICK, FLOOR, WALL
from game.physics.units import PIXEL
from game.rules import events
from game.rules.commands import FIRE, FORWARD, LEFT, MINE
from game.rules.tank import BY_FIRE
from game.rules.tank_specs import TankSpec
from game.rules.triggers import equip
from game.rules.weapons import FRAGMENT, MINES, SHIELD
from tests.rules.kit import EAST, ITEM, UP, Arena, cell, column_of

LASER, FRAG, GATLING, HOMING, STEERED, RAY = (
    ITEM[name] for name in ("Laser", "Frag", "Gatling", "Homing", "Steered", "Death ray")
)


def armed(item, *tanks, **more):
    arena = Arena(*tanks, **more)
    equip(arena.tank, item)
    return arena


def test_a_shield_takes_one_hit():
    arena = armed(SHIELD, (100, 56, UP), (10, 10, UP))
    for alive in (True, False):
        arena.shoot(70, 56, EAST, owner=1)
        arena.run(40)
        assert arena.tank.alive == alive and not arena.tank.shield


def test_a_laser_is_quick_and_bounces():
    arena = armed(LASER, (20, 50, 16), (120, 50, UP))
    arena.tap()
    arena.run(20)
    assert arena.kills == [(1, 0, 1)]
    assert (arena.tank.weapon, arena.tank.shells) == (None, 5)


def test_a_second_press_bursts_a_frag_all_round():
    arena = armed(FRAG, (20, 56, EAST))
    arena.tap()
    arena.run(50)
    arena.tap()
    arena.run(8)
    assert [shell.shot for shell in arena.shells] == [FRAGMENT] * 8
    assert len({(shell.vx > 0, shell.vy > 0) for shell in arena.shells}) == 4
    assert arena.count(events.BURST) == 1 and arena.tank.shots_fired == 1


def test_fragments_kill_others_but_not_their_owner():
    arena = armed(FRAG, (60, 56, EAST), (75, 65, UP))
    arena.tap()
    arena.run(10)
    arena.tap()
    arena.run(40)
    assert arena.kills == [(1, 0, 0)]


def test_a_frag_bursts_by_itself_in_the_end_even_if_its_owner_is_dead():
    arena = armed(FRAG, (20, 56, 20))
    arena.tap()
    arena.tank.destroy(arena.world, None, BY_FIRE)
    arena.until(lambda: len(arena.shells) > 3, 310)


def test_a_gatling_fires_twelve_while_the_trigger_is_held():
    arena = armed(GATLING, (10, 56, EAST))
    arena.run(100, FIRE)
    assert (arena.tank.shots_fired, arena.tank.weapon, arena.tank.shells) == (12, None, 5)


def test_a_homing_missile_follows_the_corridors():
    walls = column_of(6, range(11)) + column_of(12, range(3, 14))
    arena = armed(HOMING, (20, 20, UP), (140, 100, UP), tiles={WALL: walls})
    arena.tap()
    arena.until(lambda: arena.kills, 470)
    assert arena.kills[0][:2] == (1, 0)


@pytest.mark.parametrize("foes", [[], [(140, 100, UP)]])
def test_a_homing_missile_with_nobody_to_reach_runs_out(foes):
    arena = armed(HOMING, (20, 20, UP), *foes, tiles={WALL: column_of(6)})
    arena.tap()
    arena.run(480)
    assert not arena.shells and not arena.kills


def test_a_steered_missile_takes_the_controls_until_the_next_press():
    arena = armed(STEERED, (20, 90, EAST))
    arena.tap()
    arena.run(10, LEFT | FORWARD)
    (missile,) = arena.shells
    assert missile.vy < -250 and (arena.tank.x, arena.tank.heading) == (20 * PIXEL, EAST)
    arena.tap()
    velocity = missile.vx, missile.vy
    arena.run(10, LEFT)
    assert (missile.vx, missile.vy) == velocity and arena.tank.heading == EAST - 10


def test_a_death_ray_charges_then_goes_through_walls_and_tanks():
    arena = armed(RAY, (20, 56, EAST), (100, 56, UP), (140, 56, UP), tiles={WALL: column_of(6)})
    arena.tap()
    arena.run(RAY.charge_ticks - 2)
    assert not arena.shells and arena.count(events.CHARGE) == 1
    arena.run(30)
    assert arena.kills == [(1, 0, 0), (2, 0, 0)] and not arena.shells


@pytest.mark.parametrize("heading", range(0, 128, 16))
def test_a_death_ray_leaves_by_any_edge(heading):
    arena = armed(RAY, (80, 56, heading))
    arena.tap()
    arena.run(RAY.charge_ticks + 20)
    assert not arena.shells and arena.tank.alive


def test_a_mine_breaks_bricks_but_not_walls():
    arena = armed(MINES, (70, 60, 96), tiles={BRICK: [(10, 7), (10, 6), (11, 7)], WALL: [(10, 8)]})
    arena.tap(MINE)
    arena.run(60, FORWARD)
    arena.run(400)
    tiles = [arena.world.map.at(*place) for place in [(10, 7), (10, 6), (11, 7), (10, 8)]]
    assert tiles == [FLOOR, FLOOR, BRICK, WALL]
    assert arena.tank.alive and arena.tank.mines == 2


@pytest.mark.parametrize(("x", "y"), [(6, 6), (154, 6), (6, 106), (154, 106)])
def test_a_blast_does_not_wrap_round_the_map(x, y):
    corners = [(column, row) for column in (0, 19) for row in (0, 1, 12, 13)]
    far = [place for place in corners if abs(place[0] * 8 - x) + abs(place[1] * 8 - y) > 40]
    arena = armed(MINES, (x, y, UP), tiles={BRICK: far})
    arena.tap(MINE)
    arena.run(150)
    assert arena.kills == [(0, 0, 0)] and not arena.count(events.CRUMBLE)


def test_a_mine_kills_whoever_drives_onto_it_and_sets_off_the_next():
    arena = armed(MINES, (60, 60, EAST), (20, 60, EAST))
    for _ in range(2):
        arena.tap(MINE)
        arena.run(10, FORWARD)
    arena.run(80, FORWARD, FORWARD)
    assert arena.kills == [(1, 0, 0)] and arena.count(events.BLAST) == 2


def test_a_wall_shelters_from_a_blast():
    arena = armed(MINES, (74, 60, 96), (93, 60, UP), tiles={WALL: column_of(10)})
    arena.tap(MINE)
    arena.run(60, FORWARD)
    arena.shoot(50, 60, EAST)
    arena.run(30)
    assert arena.count(events.BLAST) == 1 and not arena.kills


def test_a_full_pool_of_mines_says_so_and_takes_none():
    arena = Arena((10, 60, EAST, TankSpec("test", mines=9)))
    for _ in range(7):
        arena.tap(MINE)
        arena.run(22, FORWARD)
    assert (arena.count(events.LAY), arena.count(events.EMPTY), arena.tank.mines) == (6, 1, 3)


def test_only_the_players_shots_break_targets_and_they_fly_on():
    arena = Arena((10, 10, UP), (150, 10, UP), targets=[cell(8, 7), cell(11, 7)])
    for owner, left in ((1, 2), (0, 0)):
        arena.shoot(40, 60, EAST, owner=owner)
        arena.run(45)
        assert arena.world.targets_left == left
