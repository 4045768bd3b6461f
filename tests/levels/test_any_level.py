"""Random legal levels of every mode, played with random buttons in the real game."""

import random
from io import BytesIO
from pathlib import Path

import pytest

from game.modes.custom import mode_for
from game.physics.headings import QUARTER_TURN
from game.physics.tiles import SPECIAL
from game.physics.units import PLACES
from game.rules.level import BOSS_NAMES, MAX_BOUNCES, MAX_PAR, THEMES
from game.rules.level_file import LevelError, LevelFile, read_level_file
from game.rules.level_keys import KEYS, is_fight
from game.rules.marks import LETTERS, MARKS
from game.rules.reach import sealed_in
from sim.machine.trace import match_of
from sim.proofs.abuse import leave, playing_presses
from sim.proofs.invariants import check_match
from sim.proofs.pilot import attempt

FILES = Path(__file__).parent / "files"
MODES = ("practice", "mission", "trick")
SPECIALS = [mark.letter for mark in MARKS if mark.tile >= SPECIAL]
FIGHTS = [None, ("goal", "bank"), ("goal", "survive 9"), *(("boss", name) for name in BOSS_NAMES)]
SEEDS = range(30)
TEXTS = ("", "Plain", "Café 日本 🙂", "W" * 90, "\x1b[2J{}%s")


def random_level(seed, walls=(0, 1, 3)):
    luck = random.Random(seed)
    mode = MODES[seed % len(MODES)]
    choices = {
        "name": TEXTS,
        "hint": TEXTS,
        "author": TEXTS,
        "theme": THEMES,
        "bounces": range(MAX_BOUNCES + 1),
    }
    while True:
        keys = {key: str(luck.choice(choices[key])) for key in choices if luck.random() < 0.6}
        if mode == "trick" or (mode == "practice" and luck.random() < 0.5):
            keys["par"] = str(luck.randint(1, MAX_PAR))
        if mode == "mission" and (fight := luck.choice(FIGHTS)):
            keys.update([fight])
        marks = luck.choices(".o%#", (20, *luck.choices(walls, k=3)), k=PLACES)
        if seed % 2:
            for place in luck.sample(range(PLACES), luck.choice((10, 60, 120))):
                marks[place] = luck.choice(SPECIALS)
        things = ["P", *luck.choices("^>v<", k=luck.randrange(4)), *"+" * luck.choice((0, 1, 9))]
        if mode != "practice":
            enemies = 0 if "boss" in keys else luck.choice((0, 1, 3, 5))
            things += luck.choices("123456789", k=enemies)
            things += "x" * luck.choice((0, 1, 4, 12))
        for thing, place in zip(things, luck.sample(range(PLACES), len(things)), strict=True):
            marks[place] = thing
        file = LevelFile(bytes(map(LETTERS.index, marks)), keys)
        try:
            if type(mode_for(0, file.level())).__name__.lower() == mode:
                return file
        except LevelError:
            continue


def start(handheld, text, seed, drawing=False):
    settings = {"RICOCHET_START": "/levels/one.txt", "RICOCHET_SEED": seed}
    machine = handheld(settings=settings, files={"/levels/one.txt": text}, drawing=drawing)
    machine.after_tick = lambda: (match := match_of(machine.app)) and check_match(match)
    machine.run(1)
    return machine


def test_between_them_the_levels_have_every_mark_and_key():
    files = [random_level(seed) for seed in SEEDS]
    assert {mark for file in files for mark in file.marks} == set(range(len(LETTERS)))
    assert {key for file in files for key in file.keys} == {*KEYS, "author"}


@pytest.mark.parametrize("seed", SEEDS)
def test_a_random_level_plays_and_can_be_left(handheld, seed):
    file = random_level(seed)
    assert read_level_file(BytesIO(file.text().encode())).marks == file.marks
    machine = start(handheld, file.text().encode(), seed, drawing=seed % 4 == 0)
    assert machine.app.screen.name == MODES[seed % len(MODES)]
    for ticks, buttons in playing_presses(random.Random(seed), 50):
        if match_of(machine.app):
            machine.run(ticks, buttons)
    leave(machine)


def test_the_pilot_never_reaches_what_is_called_sealed_in():
    tried = 0
    for seed in range(240):
        file = random_level(seed, walls=(2, 9))
        match = mode_for(seed, level := file.level())
        place = sealed_in(file.marks, match.parked)
        # A boss crushes bricks, and a clock needs nothing to be reached.
        if place is not None and level.targets and not is_fight(file.keys):
            tried += 1
            attempt(match, seed)
            assert not match.won, f"place {place} of\n{file.text()}"
    assert tried >= 10


def test_a_puzzle_has_no_crates_to_upset_its_count_of_shells(handheld):
    machine = start(handheld, (FILES / "puzzle-crate.txt").read_bytes(), seed=4)
    trick = match_of(machine.app)
    machine.play((FILES / "puzzle-crate.buttons").read_text())
    assert trick.highlights.shots == 1
    assert trick.world.tanks[0].last_item is None


def test_the_player_does_not_come_back_on_a_live_mine(handheld):
    machine = start(handheld, (FILES / "respawn.txt").read_bytes(), seed=0)
    # Square to the wall, so that the shot comes straight back.
    match_of(machine.app).world.tanks[0].heading = QUARTER_TURN
    machine.play((FILES / "respawn.buttons").read_text())
    machine.run(600)
    world = match_of(machine.app).world
    assert world.deaths == 1 and world.tanks[0].alive
