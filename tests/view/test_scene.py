"""What play says, and sounds and lights up, when things happen."""

import math

import pytest

from game.assets import cues
from game.physics.units import NEVER
from game.rules import events
from game.rules.weapons import ITEMS
from sim.machine.trace import EVENT_NAMES, match_of
from sim.paths import BOARD_ROOT
from tests.screens.kit import fight, shoot, wait_until
from tests.view.pixels import WHITE, as_shown, shows

POSTS = {(2, 7): "P", (17, 2): "1", (17, 7): "1", (17, 12): "1"}


def listen(machine):
    """A list that gains the name of each sound as it is played."""
    heard = []
    sound = machine.app.sound
    play = sound.play
    names = {cue: name.lower() for name, cue in vars(cues).items() if name.isupper()}
    sound.play = lambda cue, urgent=False: (heard.append(names[cue]), play(cue, urgent))
    return heard


def test_the_barrel_points_along_every_heading(open_field):
    machine = open_field({(10, 7): "P"})
    tank = fight(machine).world.tanks[0]
    span = [offset + 0.5 for offset in range(-6, 6)]
    for heading in range(0, 128, 4):
        tank.heading = heading
        machine.run(1)
        picture = as_shown(machine.picture())
        x, y = tank.x // 256, tank.y // 256 + 16
        barrel = [
            (dx, dy)
            for dx in span
            for dy in span
            if min(picture.getpixel((int(x + dx), int(y + dy)))) >= min(WHITE)
        ]
        across, down = map(sum, zip(*barrel, strict=True))
        error = math.degrees(math.atan2(across, -down)) - heading * 360 / 128
        assert abs((error + 180) % 360 - 180) < 12, heading


def test_the_lights_count_the_shells_left(open_field):
    machine = open_field({(10, 7): "P"})
    fight(machine).world.tanks[0].immortal = True
    counts = []
    for _ in range(6):
        counts.append(sum(any(light) for light in machine.lights))
        machine.tap("A")
        machine.run(10)
    assert counts == [5, 4, 3, 2, 1, 0]


def kill(machine, kind):
    tanks = fight(machine).world.tanks
    if kind == "double":
        tanks[2].x, tanks[2].y = tanks[1].x + 256, tanks[1].y
        match_of(machine.app).world.index.place(tanks[2])
        items = machine.load("game.rules.weapons").ITEMS
        shoot(machine, tanks[1], shot=next(item.shot for item in items if item.charge_ticks))
    elif kind == "enemy's":
        shoot(machine, tanks[0], by=1)
    else:
        shoot(machine, tanks[kind != "own_goal"], bounces={"bank": 2, "own_goal": 1}.get(kind, 0))


def test_each_kind_of_kill_has_its_own_words_and_sound_and_lights(open_field):
    call_outs = {
        "direct": "Kill: shell",
        "enemy's": "Post: shell",
        "bank": "Kill: shell, 2 walls",
        "double": "Double: ray",
        "own_goal": "Own shell, 1 wall",
    }
    special = {"bank", "double", "own_goal"}
    shows_of_light = set()
    for kind, words in call_outs.items():
        machine = open_field(POSTS)
        heard = listen(machine)
        kill(machine, kind)
        # The lights put out a dead tank's shells a frame or two late.
        machine.run(2)
        lights = []
        for _ in range(24):
            machine.run(1)
            lights.append(tuple(machine.lights))
        assert shows(machine, words + " "), kind
        assert "blast" in heard and special & set(heard) == special & {kind}
        assert (len(set(lights)) > 1) == (kind in special)
        shows_of_light.add(tuple(lights))
    assert len(shows_of_light) == len(call_outs)


@pytest.mark.parametrize("number", range(len(ITEMS)), ids=[item.name for item in ITEMS])
def test_a_crate_says_what_it_held(open_field, number):
    machine = open_field({(2, 1): "P", (3, 1): "+"}, "hint: A hint\n")
    world = fight(machine).world
    (crate,) = world.crates
    crate.due_at = 0
    machine.run(1)
    crate.item = machine.load("game.rules.weapons").ITEMS[number]
    wait_until(machine, lambda: world.tanks[0].last_item)
    crate.due_at = NEVER
    machine.run(16)
    assert shows(machine, f"You got: {ITEMS[number].name}")
    machine.run(130)
    assert shows(machine, "A hint            ")


def test_every_event_and_every_shot_can_be_heard(open_field):
    machine = open_field(POSTS)
    world = fight(machine).world
    heard = listen(machine)
    tank = world.tanks[1]
    tank.death.cause = "shell"
    for kind, name in EVENT_NAMES.items():
        heard.clear()
        world.events.count = 0
        # Bounces are not heard close together, and a floor only under the player's tank.
        world.tick += 10
        source = world.tanks[0] if kind in (events.SKID, events.RUMBLE) else tank
        world.events.add(kind, tank.x, tank.y, source)
        machine.app.screen.scene.announcer.announce()
        assert bool(heard) == (kind != events.FIZZLE), name
    for look in machine.load("game.view.shots").SHOT_STYLES.values():
        machine.app.sound.play(look.sound)


def test_a_caption_with_accents_is_readable(open_field):
    machine = open_field({(10, 7): "P"}, "name: Zoë’s cafe\u0301 \u4e00\n")
    assert shows(machine, "Zoe's cafe ?")


def test_a_theme_with_its_last_colours_in_its_walls_fits_the_fullest_level(switched_on):
    path = "game/assets/art/themes/yard.txt"
    files = {
        path: (BOARD_ROOT / path).read_text().replace("14444444", "eeeeeeee"),
        "/levels/a.txt": (BOARD_ROOT / "sim/bench/fullest.txt").read_text(),
    }
    machine = switched_on(start="/levels/a.txt", files=files)
    assert len({tank.spec.name for tank in fight(machine).world.tanks}) == 6
    top_of_a_wall = as_shown(machine.picture()).getpixel((81, 40))
    assert min(top_of_a_wall) >= 0xF0


def test_no_pixels_stay_in_the_atlas_after_play(open_field):
    machine = open_field(POSTS)
    fight(machine)
    assert any(machine.app.atlas.memory)
    machine.app.go_home()
    machine.run(2)
    assert not any(machine.app.atlas.memory)
