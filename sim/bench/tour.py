"""The tour of every screen, and a long match to show whether its rounds leave anything behind."""

import re
from pathlib import Path

from sim.bench import players
from sim.bench.guest import orders
from sim.bench.recorder import Kind, Player, Scene, Seat, Step, Steps
from sim.bench.saves import FULLEST_LEVEL
from sim.bench.scenes import FULLEST_PATH
from sim.errors import UserError
from sim.firmware.boards import MAX_PADS
from sim.machine.scenario import Scenario
from sim.machine.script import parse_buttons

TOUR = Path(__file__).with_name("tour.txt").read_text("utf-8")
_ROUNDS = 20
_REPEAT = re.compile(r"^repeat (\d+)\n(.*?)^end$", re.MULTILINE | re.DOTALL)
_ORDERS = {"mission": orders.OPEN_MISSIONS_UP_TO, "arena": orders.SET_ARENA}


def tour_scene(seed: int) -> Scene:
    scenario = Scenario(seed=seed, files={FULLEST_PATH: FULLEST_LEVEL}, pads=MAX_PADS)
    return Scene("tour", scenario, touring(TOUR), Kind.TOUR)


def rounds_scene(seed: int) -> Scene:
    def player(seat: Seat) -> Steps:
        for _ in range(_ROUNDS):
            yield from players.settle_round(seat, wins=True)

    scenario = Scenario(start="maze", seed=seed, tanks="human,hard,hard,hard")
    return Scene("rounds", scenario, player, Kind.TOUR)


def lines_of(text: str) -> list[list[str]]:
    """Each has a screen, a verb and its words: see tour.txt."""
    lines = _REPEAT.sub(lambda block: block[2] * int(block[1]), text).splitlines()
    return [line.split() for line in lines if line and not line.startswith("#")]


def touring(text: str) -> Player:
    def player(seat: Seat) -> Steps:
        for screen, verb, *words in lines_of(text):
            if seat.screen.name != screen:
                raise UserError(f"the tour expected {screen}, and came to {seat.screen.name}")
            yield from _follow(seat, verb, words)

    return player


def _follow(seat: Seat, verb: str, words: list[str]) -> Steps:
    match verb:
        case "choose":
            yield from players.choose(seat, " ".join(words))
        case "press":
            yield from players.press_on(seat, *map(parse_buttons, words))
        case "win" | "lose":
            yield from players.settle_match(seat, wins=verb == "win")
        case "wait":
            yield from players.until_next_screen(seat, ())
        case "stop":
            pass
        case _:
            yield Step(0, _ORDERS[verb], int(words[0]))
