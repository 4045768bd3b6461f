"""Blind loops: short patterns of buttons that are repeated without a look at the screen."""

from functools import partial
from itertools import count, cycle

from game.modes.arcade.offers import on_offer, take
from game.modes.arcade.rewards import EXTRA_UPGRADE, choose_arena, prize_for
from game.modes.arcade.run import Run
from game.modes.match import Match
from game.rules import upgrades
from handheld import keys
from sim.machine.script import parse_script
from sim.proofs.controller import TAP_TICKS, Controller
from sim.proofs.human import Player

# A shape is a button script, with commas for its line ends, and the ticks between taps of A.
_SHAPES = (
    ("10 UP+LEFT, 14 UP", 12),
    ("10 UP+LEFT, 14 UP", 45),
    ("6 UP+RIGHT, 20 UP", 20),
    ("16 UP+RIGHT, 30 UP", 12),
    ("20 UP+LEFT, 60 UP", 60),
    ("10 DOWN+RIGHT, 14 DOWN", 12),
    ("8 DOWN+LEFT, 24 DOWN", 30),
    ("60 UP+LEFT, 20 UP, 60 UP+RIGHT, 20 UP", 15),
    ("50 UP, 14 RIGHT", 20),
    ("70 UP, 10 LEFT, 70 DOWN", 30),
    ("14 UP+LEFT, 24 UP, 2 UP+B", 12),
    ("12 UP+RIGHT, 18 UP", 90),
)
# These serve a player who does not aim, best first: more shots, and then more hits to spare.
_WISH_LIST = (
    upgrades.TRIDENT,
    upgrades.TAIL_GUN,
    upgrades.FORK,
    upgrades.ARMOUR,
    upgrades.SPARE_TANK,
    upgrades.PLATING,
    upgrades.TURNCOAT,
    upgrades.SHRAPNEL,
    upgrades.SLINGSHOT,
    upgrades.SIGHTS,
    upgrades.SHOCKWAVE,
    upgrades.SKEWER,
)


def loop(shape: str, period: int, match: Match, _seed: int) -> None:
    controller = Controller(match)
    stretches = parse_script(shape.replace(",", "\n"), "a loop").stretches
    pattern = [buttons for ticks, buttons in stretches for _ in range(ticks)]
    for tick, buttons in zip(count(), cycle(pattern)):
        if not controller.playing:
            return
        controller.hold(buttons | (keys.A if tick % period < TAP_TICKS else 0))


LOOPS: dict[str, Player] = {
    f"{shape}; A/{period}": partial(loop, shape, period) for shape, period in _SHAPES
}


def choose_greedily(run: Run) -> None:
    """Takes the best of each offer, and each harder arena whose prize is another upgrade."""
    while run.owed_upgrades:
        offer = {upgrade.number: upgrade for upgrade in on_offer(run)}
        take(run, next(offer[number] for number in (*_WISH_LIST, *offer) if number in offer))
    if run.owed_choice:
        choose_arena(run, prize_for(run) == EXTRA_UPGRADE)
