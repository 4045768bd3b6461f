"""The tour of every screen, as its director takes it."""

import re
from pathlib import Path

from sim.bench import drives
from sim.bench.scenes import FULLEST, FULLEST_PATH
from sim.machine.script import parse_buttons
from sim.packing.layout import Files

TOUR_ENTRY = """
from sim.bench.guest.director import attach
from sim.bench.guest.tour_director import TourDirector
"""
TOUR = Path(__file__).with_name("tour.txt").read_text("utf-8")
TOUR_FILES = {FULLEST_PATH: FULLEST}
# A match without end, to show whether its rounds leave anything behind.
ROUNDS = "duel rounds 40\nduel stop"
_STEPS_FILE = "steps.txt"
_REPEAT = re.compile(r"^repeat (\d+)\n(.*?)^end$", re.MULTILINE | re.DOTALL)
_SCREEN = re.compile(r"^screen (\w+) (True|False)$", re.MULTILINE)


def steps_of(text: str) -> list[str]:
    """Each has a screen, a verb and words, with numbers for the buttons."""
    steps = []
    for line in _REPEAT.sub(lambda block: block[2] * int(block[1]), text).splitlines():
        if line and not line.startswith("#"):
            screen, verb, *words = line.split()
            if verb == "press":
                words = [str(parse_buttons(word)) for word in words]
            steps.append(f"{screen} {verb} {' '.join(words)}")
    return steps


def touring(drive: Files, text: str) -> Files:
    """The drive, with a code.py that takes the tour in this text."""
    steps = "".join(f"{step}\n" for step in steps_of(text)).encode()
    director = f"TourDirector('/{_STEPS_FILE}')"
    return drives.directed(drive, director, "id", all_names=False) | {_STEPS_FILE: steps}


def screens_in(console: str) -> list[tuple[str, bool]]:
    """Those that the director came to, and whether each is play."""
    return [(name, is_play == "True") for name, is_play in _SCREEN.findall(console)]
