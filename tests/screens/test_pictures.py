"""Each screen against its reference picture. RICOCHET_NEW_PICTURES=1 takes them afresh."""

import os
import re
from pathlib import Path
from zlib import crc32

import pytest
from PIL import Image

from game.save import sections
from sim.machine import Crash
from sim.machine.trace import match_of
from tests.screens.kit import (
    bank_shot,
    fight,
    into,
    lose,
    lose_all_lives,
    run_at,
    save_with,
    shoot,
    wait_for,
    wait_until,
    win,
)
from tests.screens.level_kit import shown_text

PICTURES = Path(__file__).parent / "pictures"
# A page of help is compared without its number, so that a new page changes no other's picture.
PAGE_NUMBER_BOX = (119, 12, 149, 20)
MAX_HELP_PAGES = 30
MANUAL = Path(__file__).parents[2] / "docs"
IN_THE_MANUAL = {
    name
    for page in [MANUAL.parent / "README.md", *MANUAL.rglob("*.md")]
    for name in re.findall(r"pictures/screens/([\w-]+)\.png", page.read_text("utf-8"))
}


def arm(machine):
    equip = machine.load("game.rules.triggers").equip
    for item in machine.load("game.rules.weapons").ITEMS:
        if item.name in ("Laser", "Shield", "Mines"):
            equip(match_of(machine.app).world.tanks[0], item)


def bank(machine):
    bank_shot(machine, 3)
    machine.run(12)


def brawl(machine):
    """Has the computer drive everyone into the maze, and then fire twice."""
    party = match_of(machine.app)
    party._scheduler = machine.load("game.ai.scheduler").Scheduler(party.world, ["hard"] * 4)
    machine.run(150)
    party._scheduler = None
    for _ in range(2):
        machine.tap(EVERYONE)
        machine.run(8)


def outshoot(machine):
    """Red wins a round, and then blue wins two, the last with a real shot."""
    for winner, victims in ((1, (0, 2, 3)), (0, (1, 2, 3)), (0, (2, 3))):
        world = fight(machine).world
        world.tanks[3].own_shells_kill = True
        for victim in victims:
            fight(machine)
            shoot(machine, world.tanks[victim], by=victim if victim == 3 else winner)
        if 1 in (winner, *victims):
            wait_until(machine, lambda world=world: match_of(machine.app).world is not world)
    bank_shot(machine, 3)


def crash(machine):
    # The screen names the place, so that must be one which no edit of the game moves.
    machine.drive.files["/broken.py"] = b"def tick():\n    1 // 0\n"
    machine.app.screen.tick = machine.load("broken").tick
    with pytest.raises(Crash):
        machine.run(1)


ACTS = {act.__name__: act for act in (fight, win, lose, lose_all_lives, arm, bank, crash)}
ACTS |= {act.__name__: act for act in (brawl, outshoot)}
ARCADE, DUEL, CAMPAIGN, TRICK, PARTY, OPTIONS, HELP = (
    " ".join(into(mode))
    for mode in ("Arcade", "Duel", "Campaign", "Trick shot", "Party", "Options", "Help")
)
ONE_ROUND = f"{DUEL} DOWN DOWN DOWN LEFT LEFT LEFT LEFT UP UP UP A"
TO_TWO = "DOWN " * 6 + "LEFT " * 3 + "UP " * 6
EVERYONE = "A+P2.A+P3.A+P4.A"
# A word is a button to tap, a number of ticks to wait, an act, @ and a screen to wait for, or ? and
# the heading of a page of help to turn to.
NEW_GAME = {
    "title": "",
    "main-menu": "A",
    "demo": "@demo",
    "duel-setup": DUEL,
    "duel-lesson": f"{DUEL} A",
    "duel-laser": f"{DUEL} A fight arm RIGHT RIGHT RIGHT 12",
    "duel-kill": f"{DUEL} A bank",
    "duel-won": f"{ONE_ROUND} bank @result",
    "duel-lost": f"{ONE_ROUND} lose @result",
    "pause": f"{DUEL} A fight START DOWN",
    "campaign-map": CAMPAIGN,
    "campaign-banner": f"{CAMPAIGN} A",
    "campaign-cleared": f"{CAMPAIGN} A bank win @result",
    "campaign-game-over": f"{CAMPAIGN} A lose_all_lives @result",
    "trick-menu": TRICK,
    "trick-shot": f"{TRICK} A fight",
    "trick-solved": f"{TRICK} A win @result",
    "party-setup": PARTY,
    "party-briefing": f"{PARTY} A",
    "party-two-buttons": f"{PARTY} A A fight SELECT 10",
    "party-lobby": f"{PARTY} A A P2.A P2.RIGHT P4.A P4.A",
    "party": f"{PARTY} A {EVERYONE} START fight brawl",
    "party-result": f"{PARTY} {TO_TWO} A {EVERYONE} START outshoot @result 40",
    "campaign-for-two": f"{PARTY} DOWN A A P2.A START A fight P2.A 20",
    "arcade-menu": ARCADE,
    "arcade-seed": f"{ARCADE} DOWN A UP RIGHT DOWN",
    "arcade-no-scores": f"{ARCADE} UP A",
    "arcade-lesson": f"{ARCADE} A",
    "arcade-tally": f"{ARCADE} A win @tally 20",
    "arcade-upgrade": f"{ARCADE} A win @upgrade RIGHT 55",
    "options": OPTIONS,
    "help-controls": HELP,
    "help-crates": f"{HELP} ?Crates",
    "help-more-crates": f"{HELP} ?More_crates",
    "help-dangers": f"{HELP} ?Dangers",
    "help-arcade": f"{HELP} ?Arcade_score",
    "help-medals": f"{HELP} ?Campaign_medals",
    "help-tiles": f"{HELP} ?Tiles",
    "help-colours": f"{HELP} ?Colours",
    "crash": "A crash",
}
GAME_OVER = f"{ARCADE} A lose_all_lives @result"
LATE_GAME = {
    "campaign-map-late": f"{CAMPAIGN} LEFT",
    "trick-menu-late": f"{TRICK} UP",
    "arcade-continue": ARCADE,
    "arcade-garage": f"{ARCADE} DOWN A LEFT",
    "arcade-feats": f"{ARCADE} UP UP A",
    "arcade-entrance": f"{ARCADE} A 72",
    "arcade-banner": f"{ARCADE} A 100",
    "arcade-boss": f"{ARCADE} A fight 170",
    "arcade-pause": f"{ARCADE} A fight START",
    "arcade-won": f"{ARCADE} A win @result",
    "arcade-game-over": GAME_OVER,
    "arcade-initials": f"{GAME_OVER} B UP A DOWN",
    "arcade-scores": f"{GAME_OVER} B UP START",
}
BUILT_IN = " ".join(into("Levels")) + " DOWN A"
EDITOR = f"{BUILT_IN} RIGHT A"
NEW_GAME |= {
    "level-list": f"{BUILT_IN} 8",
    "editor": EDITOR,
    "editor-brushes": f"{EDITOR} SELECT UP",
    "editor-menu": f"{EDITOR} START",
    "editor-rules": f"{EDITOR} START UP UP A",
    "editor-keyboard": f"{EDITOR} START UP UP A A DOWN A",
}
BUILD = (1, 1, 0, 1, 0, 1, 1, 1, 0, 0, 1)
BEFORE_CHOICE = save_with({sections.ARCADE_RUN: run_at(8, seed=314159, levels=BUILD)})
BEFORE_FINALE = save_with({sections.RECORDS: bytes([30, 0, 147]).ljust(16, b"\0")})
LATE_SAVE = save_with(
    {
        sections.ARCADE_RUN: run_at(15, score=123450, seed=314159, levels=BUILD),
        sections.RECORDS: bytes([19, 0, 147]).ljust(16, b"\0"),
        sections.MEDALS: bytes([7, 7, 3, 1, 0, 5, 7, 2, 0, 0, 6, 1, 1, 7, 3, 0, 4, 5]),
        sections.STARS: bytes([3, 3, 2, 1, 3, 2, 3, 3, 1, 2, 3]),
    }
)
DAMAGED_SAVE = LATE_SAVE[:20] + b"?" + LATE_SAVE[21:]
_NEWER = LATE_SAVE[:4] + b"\x09" + LATE_SAVE[5:-4]
NEWER_SAVE = _NEWER + crc32(_NEWER).to_bytes(4, "little")
ROUTES = (
    {name: (route, b"") for name, route in NEW_GAME.items()}
    | {name: (route, LATE_SAVE) for name, route in LATE_GAME.items()}
    | {"arcade-choice": (f"{ARCADE} A win @upgrade A @arenachoice RIGHT", BEFORE_CHOICE)}
    | {"campaign-champion": (f"{CAMPAIGN} A win @result", BEFORE_FINALE)}
    | {"damaged-save": ("", DAMAGED_SAVE), "newer-save": ("", NEWER_SAVE)}
)


@pytest.mark.parametrize("name", ROUTES)
def test_the_screen_looks_as_it_should(switched_on, name):
    route, save = ROUTES[name]
    # Without the firmware's font, to show that no screen needs it.
    machine = switched_on(seed=3, nvm=save, terminalio=False, pads=3 * ("P2." in route))
    for word in f"{route} 2".split():
        if word in ACTS:
            ACTS[word](machine)
        elif word.isdigit():
            machine.run(int(word))
        elif word.startswith("@"):
            wait_for(machine, word[1:])
        elif word.startswith("?"):
            turn_to(machine, word[1:].replace("_", " "))
        else:
            machine.tap(word)
    picture = machine.picture()
    if name.startswith("help-"):
        picture.paste(picture.getpixel(PAGE_NUMBER_BOX[:2]), PAGE_NUMBER_BOX)
    check_picture(picture, PICTURES / f"{name}.png")
    if name in IN_THE_MANUAL:
        enlarged = picture.resize((320, 256), Image.Resampling.NEAREST)
        check_picture(enlarged, MANUAL / "pictures" / "screens" / f"{name}.png")


def turn_to(machine, heading):
    for _ in range(MAX_HELP_PAGES):
        if re.search(heading.replace(" ", "") + r"\d+/\d", shown_text(machine)):
            return
        machine.tap("A")
    pytest.fail(f"the help has no page {heading}")


def check_picture(picture, reference):
    if os.environ.get("RICOCHET_NEW_PICTURES"):
        picture.save(reference, optimize=True)
    with Image.open(reference) as expected:
        assert picture.tobytes() == expected.convert("RGB").tobytes()


def test_the_manual_shows_only_screens_that_are_checked_here():
    files = {path.stem for path in (MANUAL / "pictures" / "screens").iterdir()}
    assert IN_THE_MANUAL == files <= ROUTES.keys()
