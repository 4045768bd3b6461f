"""Follows each recipe of docs/extending.md on a copy of the source."""

import re

from game.physics.units import NEVER
from game.save import sections
from sim.firmware.boards import Board
from sim.machine.trace import match_of
from sim.packing.drive import drive_files, read_sources
from sim.paths import BOARD_ROOT
from tests.screens.kit import fight, into, run_at, save_with, shoot, wait_for, wait_until

GUIDE = (BOARD_ROOT / "docs/extending.md").read_text(encoding="utf-8")
RECIPES = dict(re.findall(r"^## ([^\n]*)\n.*?```diff\n(.*?)```", GUIDE, re.MULTILINE | re.DOTALL))


def text_of(path):
    return (BOARD_ROOT / path).read_text(encoding="utf-8")


def added(lines):
    return re.sub(r"^\+", "", lines, flags=re.MULTILINE)


def changed_by(heading):
    """The files that a recipe changes. Where it says to draw, a picture is copied."""
    files = {}
    parts = re.split(r"^(---|\+\+\+) (.*)\n", RECIPES[heading], flags=re.MULTILINE)
    for sign, path, edits in zip(parts[1::3], parts[2::3], parts[3::3], strict=True):
        text = added(edits) if sign == "+++" else text_of(path)
        for old, new in re.findall(r"^-(.*)\n((?:\+.*\n)+)", edits, re.MULTILINE):
            assert text.count(old) == 1, old
            text = text.replace(old, added(new).removesuffix("\n"))
        if path.startswith("game/assets/art/"):
            text = re.sub(r"^([.\w]{10,}) .*", r"\g<0> \1", text, flags=re.MULTILINE)
        files[path] = text
    if heading == "An enemy":
        files["game/assets/art/tanks/hornet.txt"] = text_of("game/assets/art/tanks/dart.txt")
    return files


def test_a_weapon_takes_three_files_comes_in_crates_and_is_fired_by_all(switched_on):
    files = changed_by("A weapon")
    assert len(files) == 3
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


def test_the_fullest_level_has_room_for_the_new_weapons_crate(switched_on):
    level = {"levels/fullest.txt": text_of("sim/bench/fullest.txt")}
    machine = switched_on(start="/levels/fullest.txt", files=changed_by("A weapon") | level)
    assert fight(machine).world.crates


def test_an_option_takes_one_file_and_is_listed_and_saved(switched_on):
    files = changed_by("An option")
    assert len(files) == 1
    before = switched_on(*into("Options"), "LEFT", "B")
    machine = switched_on(*into("Options"), "DOWN", "DOWN", files=files, nvm=before.save)
    assert (machine.app.options.volume, machine.app.options.taunts) == (2, 1)
    machine.tap("LEFT", "B")
    assert switched_on(files=files, nvm=machine.save).app.options.taunts == 0


def test_an_enemy_fights_in_the_generated_missions(switched_on):
    machine = switched_on(files=changed_by("An enemy"))
    machine.app.go(machine.load("game.loader.routes").play_mission, 151, 3, 0)
    machine.run(2)
    world = fight(machine).world
    assert {tank.build.name for tank in world.tanks[1:]} == {"hornet"}
    world.tanks[0].immortal = True
    wait_until(machine, lambda: any(shell.flying for shell in world.shells.pool))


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
            run.levels[upgrade.number] = upgrade.most
    on_offer = {upgrade.name: upgrade for upgrade in machine.load(offers).on_offer(run)}
    run.levels[:] = bytes(len(run.levels))
    machine.load(offers).take(run, on_offer["Salvage"])
    player, enemy = fight(machine).world.tanks[:2]
    assert not player.shield
    shoot(machine, enemy, bounces=1, shot=machine.load("game.rules.weapons").SHELL)
    assert player.shield


def test_a_screen_opens_from_the_menu_and_leaves_the_heap(switched_on):
    machine = switched_on(*into("Help"), files=changed_by("A screen"))
    assert machine.app.screen.name == "records"
    machine.tap("B")
    assert machine.app.screen.name == "mainmenu"
    assert "game.screens.records" not in machine.modules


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


def test_the_game_builds_with_every_recipe_in_it():
    changes = {path: text for heading in RECIPES for path, text in changed_by(heading).items()}
    built = drive_files(read_sources() | {path: text.encode() for path, text in changes.items()})
    everything = b"".join(built.values())
    for word in (b"cannonball", b"Taunts", b"hornet", b"Salvage", b"Records", b"homebrew_m4"):
        assert word in everything
