"""Follows each recipe of docs/extending.md on a copy of the source."""

import re

import pytest
from PIL import Image

from game.physics.units import NEVER, SECOND
from game.rules.level import THEMES
from game.rules.marks import MARKS
from game.save import sections
from sim.firmware.boards import Board
from sim.machine.trace import match_of
from sim.packing.art import read_art
from sim.packing.asset_text import AssetText
from sim.packing.drive import drive_files, read_sources
from tests.recipes import APPLICABLE, GUIDE, RECIPES, changed_by, edits_of, follows, text_of
from tests.screens.kit import MINUTE, fight, into, run_at, save_with, shoot, wait_for, wait_until
from tests.screens.level_kit import choose, from_menu, open_list, put, saved, says
from tests.view.pixels import as_shown

TILES = "game/assets/art/tiles.txt"


@pytest.mark.parametrize(("heading", "count"), re.findall(r"## (.*)\n\n(\w+) files?\b", GUIDE))
def test_a_recipe_takes_as_many_files_as_it_says(heading, count):
    copied = heading == "An enemy"
    assert ("One", "Two", "Three", "Four", "Five", "Six")[
        len(edits_of(heading)) + copied - 1
    ] == count


@follows("A weapon")
def test_a_weapon_comes_in_crates_and_is_fired_by_all(switched_on):
    files = changed_by("A weapon")
    machine = switched_on(start="maze", tanks="human,hard", files=files)
    world = fight(machine).world
    crate, landed = world.crates[0], machine.load("game.rules.crate").LANDED
    cannon = machine.load("game.rules.weapons").ITEMS[-1]
    for tank in world.tanks:
        tank.immortal = True
        crate.item, crate.state, crate.due_at = cannon, landed, NEVER
        crate.x, crate.y = tank.x, tank.y
        world.index.place(crate)
        wait_until(machine, lambda: crate.state != landed)
    owners = set()

    def both_have_fired():
        # Turning, or the rival would be handed a death ray for our idling.
        machine.tap("LEFT+A")
        flying = [shell for shell in world.shells.pool if shell.flying]
        owners.update(shell.owner.number for shell in flying if shell.shot.name == "cannonball")
        return owners == {0, 1}

    wait_until(machine, both_have_fired)


@follows("A weapon")
def test_the_fullest_level_has_room_for_the_new_weapons_crate(switched_on):
    level = {"levels/fullest.txt": text_of("sim/bench/fullest.txt")}
    machine = switched_on(start="/levels/fullest.txt", files=changed_by("A weapon") | level)
    assert fight(machine).world.crates


MUDDY = "\n".join(["m" * 20] * 6 + ["mmP" + "m" * 16 + "x"] + ["m" * 20] * 7)


@follows("A tile")
def test_a_tile_changes_driving(switched_on):
    files = changed_by("A tile")

    def distance_driven(level):
        machine = switched_on(start="/levels/a.txt", files=files | {"levels/a.txt": level})
        tank = fight(machine).world.tanks[0]
        machine.run(20, "UP")
        return abs(tank.dx) + abs(tank.dy)

    assert distance_driven(MUDDY.replace("m", ".")) == 2 * distance_driven(MUDDY) > 0


@follows("A tile")
@pytest.mark.parametrize("theme", THEMES)
def test_a_tiles_one_picture_serves_every_theme(switched_on, theme):
    level = {"levels/a.txt": f"theme: {theme}\n{MUDDY}"}
    machine = switched_on(start="/levels/a.txt", files=changed_by("A tile") | level)
    fight(machine)
    machine.run(2)
    art = read_art(AssetText("tiles.txt", changed_by("A tile")[TILES].encode()))
    drawn = Image.new("RGB", (8, 8))
    drawn.putdata([tuple(art.colours[one].to_bytes(3)) for row in art.images[-1] for one in row])
    assert (
        as_shown(machine.picture().crop((80, 104, 88, 112))).tobytes() == as_shown(drawn).tobytes()
    )


@follows("A tile")
def test_a_tile_is_painted_saved_and_listed_in_the_help(switched_on):
    machine = open_list(switched_on(files=changed_by("A tile")))
    choose(machine, "New level")
    put(machine, ("m", 3, 3))
    assert says(machine, "Mud")
    from_menu(machine, "Save and quit")
    machine.run(8)
    record = saved(machine, sections.SLOT)
    assert machine.load("game.save.drawing").unpack_drawing(record).marks[3 * 20 + 3] == len(MARKS)
    machine = switched_on(*into("Help"), "LEFT", files=changed_by("A tile"))
    assert says(machine, "Mud slows a tank")


@follows("A tile")
@pytest.mark.parametrize(("passage", "is_sealed"), [("OPEN", False), ("SHUT", True)])
def test_a_tile_seals_in_as_its_record_says(switched_on, passage, is_sealed):
    files = changed_by("A tile")
    numbers, table = "game/physics/tiles.py", "game/rules/marks.py"
    files[numbers] = re.sub(r"(MUD = .*)FLOOR", r"\1WALL", files[numbers])
    files[table] = files[table].replace("tile=MUD", f"tile=MUD, passage={passage}")
    machine = switched_on(files=files)
    letters = machine.load("game.rules.marks").LETTERS
    marks = bytes(letters.index(letter) for letter in MUDDY.replace("\n", ""))
    assert (machine.load("game.rules.reach").sealed_in(marks, True) is not None) == is_sealed


@follows("An option")
def test_an_option_is_listed_and_saved(switched_on):
    files = changed_by("An option")
    before = switched_on(*into("Options"), "LEFT", "B")
    machine = switched_on(*into("Options"), "DOWN", "DOWN", files=files, nvm=before.save)
    assert (machine.app.options.volume, machine.app.options.taunts) == (2, 1)
    machine.tap("LEFT", "B")
    assert switched_on(files=files, nvm=machine.save).app.options.taunts == 0


@follows("An enemy")
def test_an_enemy_fights_in_the_generated_missions(switched_on):
    machine = switched_on(files=changed_by("An enemy"))
    door = lambda: machine.load("game.screens.campaign.routes").play_mission  # noqa: E731
    machine.app.open_mode(door, 151, 3, 0)
    machine.run(2)
    world = fight(machine).world
    assert {tank.spec.name for tank in world.tanks[1:]} == {"hornet"}
    world.tanks[0].immortal = True
    wait_until(machine, lambda: any(shell.flying for shell in world.shells.pool))


@follows("An upgrade")
def test_an_upgrade_is_offered_to_a_run_saved_before_it_and_works(switched_on):
    offers = "game.modes.arcade.offers"
    nvm = save_with({sections.ARCADE_RUN: run_at(2, score=700)})
    machine = switched_on(*into("Arcade"), "A", files=changed_by("An upgrade"), nvm=nvm)
    wait_for(machine, "arcade")
    run = machine.app.screen.run
    assert run.score == 700
    # With all the others taken, it is one of the two that are left.
    for upgrade in machine.load(offers).UPGRADES:
        if upgrade.name not in ("Salvage", "Spare tank"):
            run.levels[upgrade.number] = upgrade.maximum
    on_offer = {upgrade.name: upgrade for upgrade in machine.load(offers).on_offer(run)}
    run.levels[:] = bytes(len(run.levels))
    machine.load(offers).take(run, on_offer["Salvage"])
    player, enemy = fight(machine).world.tanks[:2]
    assert not player.shield
    shoot(machine, enemy, bounces=1, shot=machine.load("game.rules.weapons").SHELL)
    assert player.shield


@follows("A screen")
def test_a_screen_opens_from_the_menu_and_leaves_the_heap(switched_on):
    machine = switched_on("A", "UP", "A", files=changed_by("A screen"))
    assert machine.app.screen.name == "records"
    machine.tap("B")
    assert machine.app.screen.name == "mainmenu"
    assert "game.screens.records" not in machine.modules


@follows("A mode")
def test_a_mode_brings_its_targets_back_and_ends_after_a_minute(switched_on):
    machine = switched_on("A", "UP", "A", files=changed_by("A mode"))
    attack = fight(machine)
    world = attack.world
    for broken in (1, 2):
        shoot(machine, world.targets[0])
        assert (attack.broken.value, world.targets[0].in_play) == (broken, False)
        machine.run(3 * SECOND)
    # The tank turns, since the game pauses after a minute with no button.
    wait_until(machine, lambda: attack.verdict, "LEFT", MINUTE)
    assert (world.tick, attack.clock.value) == (MINUTE, 0)
    wait_for(machine, "result")
    machine.tap("B")
    assert machine.app.screen.name == "mainmenu"
    assert "game.modes.time_attack" not in machine.modules


@follows("A best score")
def test_a_best_score_is_saved_beside_an_older_saves_progress(switched_on):
    files = changed_by("A best score")
    nvm = save_with({sections.STARS: b"\3"})
    for broken, best in ((2, 2), (1, 2), (3, 3)):
        machine = switched_on("A", "UP", "A", files=files, nvm=nvm)
        shoot(machine, *fight(machine).world.targets[:broken])
        machine.app.screen.leave()
        wait_for(machine, "result")
        nvm = machine.save
        progress = switched_on(files=files, nvm=nvm).app.progress
        assert (progress.most_targets, progress.stars[0]) == (best, 3)


@follows("A board")
def test_a_board_with_plain_buttons_and_no_speaker_plays(switched_on):
    board = eval(GUIDE.split("```python")[1].split("```")[0], {"Board": Board})
    machine = switched_on(
        board=board,
        start="maze",
        files=changed_by("A board"),
        without=["audioio", "synthio", "analogio", "neopixel_write"],
    )
    fight(machine)
    machine.tap("A")
    shells = match_of(machine.app).world.shells.pool
    assert any(shell.flying and shell.owner.number == 0 for shell in shells)


@follows("An event")
def test_an_event_is_heard_seen_and_captioned(switched_on):
    level = {"levels/a.txt": MUDDY.replace("m", ".").replace("..P", "P..").replace(".x", "#x")}
    machine = switched_on(start="/levels/a.txt", files=changed_by("An event") | level)
    world = fight(machine).world
    world.tanks[0].immortal = True
    machine.run(12, "LEFT")
    machine.tap("A")
    (shell,) = (one for one in world.shells.pool if one.flying)
    machine.run(10)
    shell.bounces = 3
    played, scene = [], machine.app.screen.scene
    machine.app.sound.play = lambda cue, urgent=False: played.append(cue)
    started = []
    scene.arena.effects.start = lambda effect, x, y: started.append(effect)
    wait_until(machine, lambda: shell.bounces == 4)
    machine.run(20)
    assert machine.load("game.assets.cues").PINBALL in played and says(machine, "Pinball!")
    assert machine.load("game.view.effects").RING in started


def test_the_game_builds_with_every_recipe_in_it():
    changes = changed_by(*APPLICABLE)
    built = drive_files(read_sources() | {path: text.encode() for path, text in changes.items()})
    words = {
        "A weapon": b"cannonball",
        "A tile": b"Mud",
        "An event": b"Pinball!",
        "An option": b"Taunts",
        "An enemy": b"hornet",
        "An upgrade": b"Salvage",
        "A screen": b"How far you have come",
        "A mode": b"Targets in a minute",
        "A best score": b"Best",
        "A board": b"homebrew_m4",
    }
    assert words.keys() == RECIPES.keys()
    assert [one for one in APPLICABLE if words[one] not in b"".join(built.values())] == []
