"""Follows docs/extending.md."""

import re
from pathlib import Path

from sim.firmware.boards import Board
from sim.paths import board_files

GUIDE = (Path(__file__).parents[1] / "docs" / "extending.md").read_text(encoding="utf-8")
MAZE = {"RICOCHET_START": "maze", "RICOCHET_TANKS": "human,hard", "RICOCHET_SEED": 1}


def text_of(path):
    return board_files()[path].read_text(encoding="utf-8")


def changed_by(heading):
    diff = GUIDE.split(f"## {heading}")[1].split("```")[1]
    files = {}
    for part in diff.split("--- ")[1:]:
        path, edits = part.split("\n", 1)
        files[path] = text_of(path)
        for old, new in re.findall(r"^-(.*)\n((?:\+.*\n)+)", edits, re.MULTILINE):
            assert files[path].count(old) == 1, old
            files[path] = files[path].replace(old, new[1:-1].replace("\n+", "\n"))
    return files


def test_a_new_weapon_comes_in_a_crate_and_both_people_and_drivers_fire_it(handheld):
    path = "game/assets/art/crate.txt"
    wider = re.sub(r"^([.\w]{10}) (.*)", r"\1 \2 \1", text_of(path), flags=re.MULTILINE)
    files = changed_by("A weapon") | {path: wider.replace("size 90", "size 100")}
    machine = handheld(settings=MAZE, files=files)
    machine.run(1)
    world = machine.app.screen.match.world
    crate = world.crates[0]
    assert 9 in machine.load("game.rules.kinds").ITEMS
    for tank in world.tanks:
        tank.immortal = True
        crate.item, crate.state = 9, 2
        machine.run(2)
        crate.touched(world, tank)
    machine.run(8)
    owners = set()
    for _ in range(300):
        machine.tap("A")
        owners |= {shell.owner.number for shell in world.shells.pool if shell.kind == 9}
    assert owners == {0, 1}


def test_a_new_enemy_kind_fights_in_the_generated_missions(handheld):
    art = {"game/assets/art/tanks/hornet.txt": text_of("game/assets/art/tanks/dart.txt")}
    machine = handheld(files=changed_by("An enemy kind") | art)
    machine.run(1)
    machine.app.go("matches.campaign", 151)
    machine.run(2)
    tanks = machine.app.screen.match.world.tanks
    tanks[0].immortal = True
    machine.run(900)
    assert any(tank.kind.name == "hornet" and tank.shots_fired for tank in tanks)


def test_a_new_board_plays(handheld):
    board = Board("Arcade", board_id="arcade_m4", lights=3)
    machine = handheld(board, settings=MAZE, files=changed_by("A board"))
    machine.run(5)
    machine.tap("A")
    assert machine.app.screen.match.world.tanks[0].shots_fired == 1
    assert all(map(any, machine.lights))
