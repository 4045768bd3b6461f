"""Presses random buttons from power-on, and checks what must always hold."""

import random
from collections import Counter
from collections.abc import Iterator
from copy import copy
from typing import Any

from game.rules.kinds import RAY

from game.physics import HEADINGS, across, down
from game.physics.driving import drive
from game.physics.tilemap import PIT, cell_at
from sim.firmware.boards import BITS
from sim.machine import Machine
from sim.machine.trace import match_of, screen_name

_MENU_PRESSES = ["A"] * 5 + ["DOWN"] * 5 + ["B"] * 2 + ["UP", "LEFT", "RIGHT", "START", "SELECT"]
# Between them, these leave any screen: B goes back, and the rest quit from a pause menu.
_WAY_OUT = ("B", "B", "START", "UP", "A", "B", "-")


class Fault(Exception):
    """Something that must always hold did not."""


def random_presses(chance: random.Random) -> Iterator[tuple[int, int]]:
    """Ticks and buttons: by turns what gets through menus, and what plays."""
    while True:
        for _ in range(chance.randrange(4, 16)):
            yield chance.randrange(1, 5), BITS[chance.choice(_MENU_PRESSES)]
            yield chance.randrange(1, 12), 0
        for _ in range(chance.choice((0, 0, 10, 60))):
            yield chance.randrange(1, 40), chance.randrange(256) & ~BITS["START"]
        if chance.random() < 0.3:
            for name in _WAY_OUT[2:-1]:
                yield 2, BITS[name]
                yield 2, 0


def abuse(seed: int, board: str, ticks: int) -> Counter[str]:
    """The ticks spent on each screen. Raises Fault, or the machine's Crash."""
    seen: Counter[str] = Counter()
    chance = random.Random(seed)
    with Machine(board, settings={"RICOCHET_SEED": seed}, drawing=seed % 4 == 0) as machine:

        def look() -> None:
            seen[screen_name(machine.app)] += 1
            if match := match_of(machine.app):
                _check(match.world)

        machine.after_tick = look
        for length, buttons in random_presses(chance):
            machine.run(length, buttons)
            if chance.random() < 0.001:
                _leave(machine)
            if machine.tick >= ticks:
                break
        _leave(machine)
    return seen


def _check(world: Any) -> None:
    for shell in world.shells.pool:
        if shell.flying and shell.kind != RAY and world.tiles[cell_at(shell.x, shell.y)] > PIT:
            raise Fault(f"a shell is in a wall at {shell.x}, {shell.y}")
    for tank in world.tanks:
        if tank.alive and world.tick % 30 == 0 and not _can_move(world, tank):
            raise Fault(f"a tank is stuck at {tank.x}, {tank.y}")


def _can_move(world: Any, tank: Any) -> bool:
    for heading in range(0, HEADINGS, 8):
        trial = copy(tank)
        others = [other for other in world.tanks if other is not tank]
        drive(world.tiles, trial, across(heading, 200), down(heading, 200), others)
        if trial.dx or trial.dy:
            return True
    return False


def _leave(machine: Machine) -> None:
    for name in _WAY_OUT * 8:
        if screen_name(machine.app) in ("Title", "MainMenu"):
            return
        machine.run(2, name)
        machine.run(8)
    raise Fault(f"no way out of {screen_name(machine.app)}")
