"""Captions, banners and score pop-ups can be read, and hide nothing that matters."""

import pytest
from PIL import Image

from game.save import sections
from sim.machine.trace import match_of
from tests.screens.kit import fight, into, lose, run_at, save_with, shoot, state_of, wait_until
from tests.view.pixels import GOLD, WHITE, as_shown, cell, contains, shows, side_by_side, where_is
from tests.view.reference import box_round
from tests.view.watcher import box_of

POSTS = {(2, 7): "P", (17, 2): "1", (17, 12): "1"}


def caption_of(machine):
    ink = where_is(as_shown(machine.picture()), WHITE)
    letters = {cell("font", code).getchannel("A").tobytes(): chr(32 + code) for code in range(95)}
    cells = [ink.crop((2 + 6 * place, 8, 8 + 6 * place, 16)) for place in range(26)]
    return "".join(letters[one.tobytes()] for one in cells).rstrip()


def overlap(one, other):
    return one[0] < other[2] and other[0] < one[2] and one[1] < other[3] and other[1] < one[3]


def test_two_captions_are_never_on_the_screen_at_once(open_field):
    machine = open_field(POSTS | {(9, 12): "1"}, "hint: Destroy them all\n")
    tanks = fight(machine).world.tanks
    tanks[0].immortal = True
    texts = ("Destroy them all", "Kill: shell, 2 walls", "Kill: shell")
    seen = set()
    for victim, bounces, ticks in ((1, 2, 40), (2, 0, 160)):
        shoot(machine, tanks[victim], bounces=bounces)
        for _ in range(ticks):
            machine.run(1)
            seen.add(caption_of(machine))
    assert [one for one in seen if not any(text.startswith(one) for text in texts)] == []
    assert seen >= set(texts) and caption_of(machine) == texts[0]


def test_the_hint_moves_on_when_only_targets_are_left(open_field):
    machine = open_field({(2, 7): "P", (17, 2): "1", (9, 9): "x"}, "hint: It banks its shots\n")
    shoot(machine, fight(machine).world.tanks[1])
    machine.run(150)
    assert caption_of(machine) == "Now break the targets"
    # A custom level starts afresh, with its enemy.
    match = lose(machine)
    wait_until(machine, lambda: match.round == 2)
    assert caption_of(machine) == "It banks its shots"


def test_the_caption_warns_of_the_fire(switched_on):
    machine = switched_on(start="maze", tanks="human,human")
    world = fight(machine).world
    world.fire.starts_at = world.tick + 1
    machine.run(30)
    assert caption_of(machine) == "Fire! Keep off the stripes"


def test_only_the_first_stun_stops_play_but_each_says_what_it_costs(switched_on):
    machine = switched_on(start="arcade")
    player = fight(machine).world.tanks[0]
    shoot(machine, player)
    machine.run(25)
    assert player.alive and state_of(machine) == "FREEZE"
    assert caption_of(machine) == "Own hit! Points lost"
    machine.run(200)
    shoot(machine, player)
    machine.run(25)
    assert state_of(machine) == "FIGHT" and caption_of(machine) == "Own hit! Points lost"


@pytest.mark.parametrize("arena", [1, 2, 3, 4, 5, 7, 10, 13, 15, 20])
@pytest.mark.parametrize("seed", [1, 2])
def test_a_banner_hides_neither_you_nor_the_boss(switched_on, arena, seed):
    save = save_with({sections.ARCADE_RUN: run_at(arena, seed=seed)})
    machine = switched_on(*into("Arcade"), nvm=save)
    machine.tap("A")
    wait_until(machine, lambda: machine.app.screen.scene.box)
    match = match_of(machine.app)
    banner = box_of(machine.app.layers[-1])
    assert shows(machine, match.banner.split("\n")[0])
    for tank, side in ((match.humans[0], 12), (match.boss, 24))[: 1 + bool(match.boss)]:
        assert not overlap(banner, box_round(tank.x, tank.y, side, side))


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("mode", ["Arcade", "Duel"])
def test_the_lesson_does_not_hide_the_tank_that_it_speaks_of(switched_on, mode, seed):
    machine = switched_on(*into(mode), "A", seed=seed)
    player = match_of(machine.app).humans[0]
    assert shows(machine, "You are blue")
    assert not overlap(box_of(machine.app.layers[-1]), box_round(player.x, player.y, 12, 12))


def test_points_pop_up_with_their_multiplier_and_clear_of_each_other(switched_on):
    machine = switched_on(start="arcade")
    match = fight(machine)
    one, other = match.world.tanks[1:3]
    other.x, other.y = one.x, one.y + 256
    match.world.index.place(other)
    shoot(machine, one, bounces=3)
    wait_until(machine, lambda: state_of(machine) == "FIGHT")
    shoot(machine, one if one.alive else other, bounces=3)
    machine.run(8)
    screen = as_shown(machine.picture())
    for times in (4, 8):
        # Cell 11 is the multiplication sign, and the digits start at cell 1.
        text = side_by_side([cell("points", 11), cell("points", 1 + times)])
        backed = Image.alpha_composite(Image.new("RGBA", text.size, "black"), text)
        assert contains(where_is(screen, GOLD), where_is(as_shown(backed), GOLD)), times
