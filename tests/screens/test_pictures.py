"""Each screen against its reference picture. RICOCHET_NEW_PICTURES=1 takes them afresh."""

import os
from pathlib import Path

import pytest
from PIL import Image

from game.rules.kinds import LASER
from sim.machine import Crash
from sim.paths import board_files

PICTURES = Path(__file__).parent / "pictures"


def entry(place):
    return "A " + "DOWN " * place + "A "


def win(machine):
    match = machine.app.screen.match
    for thing in match.world.tanks[1:] + list(match.world.targets):
        while thing.column >= 0:
            thing.blasted(match.world, 0)


def lose(machine):
    match = machine.app.screen.match
    match.lives = 1
    match.world.tanks[0].blasted(match.world, 1)


def arm(machine):
    tank = machine.app.screen.match.world.tanks[0]
    tank.weapon, tank.rounds, tank.shield, tank.mines = LASER, 1, True, 3


def crash(machine):
    machine.app.screen.tick = lambda: 1 // 0
    with pytest.raises(Crash):
        machine.run(1)


ACTS = {"win": win, "lose": lose, "arm": arm, "crash": crash}
ONE_ROUND = entry(0) + "DOWN DOWN DOWN LEFT LEFT LEFT LEFT UP UP UP A 101 "
# A word is a button to tap, a number of ticks to wait, or an act.
ROUTES = {
    "title": "",
    "main-menu": "A",
    "duel-setup": entry(0),
    "duel-banner": entry(0) + "DOWN RIGHT RIGHT UP A",
    "duel-laser": entry(0) + "A 101 arm RIGHT RIGHT RIGHT 12",
    "duel-won": ONE_ROUND + "win 200",
    "duel-lost": ONE_ROUND + "lose 200",
    "pause": entry(0) + "A 101 START DOWN",
    "demo": "900",
    "campaign-menu": entry(1),
    "campaign-banner": entry(1) + "A",
    "checkpoint": entry(1) + "A" + " 101 win 85" * 5,
    "game-over": entry(1) + "A 101 lose 90",
    "trick-menu": entry(2),
    "trick-shot": entry(2) + "A 101",
    "trick-solved": entry(2) + "A 101 win 90",
    "party-setup": entry(3),
    "party-briefing": entry(3) + "A",
    "party": entry(3) + "A A 105 SELECT 10",
    "level-list": entry(4) + "UP 40",
    "bad-level": entry(4) + "UP A",
    "editor": entry(4) + "A A RIGHT A",
    "editor-brushes": entry(4) + "A SELECT",
    "editor-menu": entry(4) + "A START",
    "options": entry(5),
    "help-controls": entry(6),
    "help-crates": entry(6) + "A",
    "help-more-crates": entry(6) + "A A",
    "help-dangers": entry(6) + "A A A",
    "crash": "A crash",
}
LEVELS = {
    "/levels/Twin aces.txt": board_files()["game/levels/campaign/29.txt"],
    "/levels/Typo.txt": "name: Typo\n..P..?\n",
}


@pytest.mark.parametrize("name", ROUTES)
def test_the_screen_looks_as_it_should(handheld, name):
    # Without the firmware's font, to show that no screen needs it.
    machine = handheld(settings={"RICOCHET_SEED": 3}, files=LEVELS, terminalio=False)
    for word in f"2 {ROUTES[name]} 2".split():
        if word in ACTS:
            ACTS[word](machine)
        elif word.isdigit():
            machine.run(int(word))
        else:
            machine.tap(word)
    reference = PICTURES / f"{name}.png"
    if os.environ.get("RICOCHET_NEW_PICTURES"):
        machine.picture().save(reference, optimize=True)
    with Image.open(reference) as expected:
        assert machine.picture().tobytes() == expected.convert("RGB").tobytes()
