"""Play the computer drivers against each other, and hold them to their targets."""

import argparse
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from typing import TYPE_CHECKING

from sim.cli.options import number
from sim.proofs.targets import Figure, report

if TYPE_CHECKING:
    from sim.proofs.tournament import Pairing

# The first driver must win at least this share of rounds. Equal drivers have no such target.
_PAIRINGS = {
    ("hard", "easy"): 85,
    ("hard", "normal"): 70,
    ("normal", "easy"): 65,
    ("hard", "hard"): 0,
    ("normal", "normal"): 0,
    ("easy", "easy"): 0,
}


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--rounds", type=number(2, 100_000), default=1000, help="for each pairing (default: 1000)"
    )
    parser.add_argument("--seed", type=number(0, 10**9), default=0, help="the first maze")
    parser.add_argument("--plain", action="store_true", help="without crates and sentries")
    parser.add_argument("--mirrors", action="store_true", help="play the rounds that have mirrors")
    parser.add_argument("--jobs", type=number(1, 6), help="processes (default: one a core)")


def execute(options: argparse.Namespace) -> int:
    from sim.proofs.tournament import play_pairing

    play = partial(
        play_pairing,
        rounds=options.rounds,
        seed=options.seed,
        extras=not options.plain,
        mirrors=options.mirrors,
    )
    missed = 0
    with ProcessPoolExecutor(options.jobs) as pool:
        for pairing in pool.map(play, _PAIRINGS):
            seconds = pairing.ticks / pairing.rounds / 60
            print(f"{' v '.join(pairing.skills)}: {pairing.rounds} rounds of {seconds:.0f} s")
            missed += report(_figures(pairing))
    return 1 if missed else 0


def _figures(pairing: "Pairing") -> list[Figure]:
    from sim.proofs.tournament import MAX_STALL_TICKS

    first = pairing.records[0]
    name = pairing.skills[0]
    least = _PAIRINGS[pairing.skills]
    figures: list[Figure]
    if least:
        figures = [(f"{name} wins, % of rounds", 100 * first.wins / pairing.rounds, least, 100)]
    else:
        share = 100 * pairing.first_start_wins / max(pairing.decided, 1)
        figures = [("first start wins, % of decided rounds", share, 45, 55)]
    if name == "hard":
        figures += [
            ("hard kills itself, % of rounds", 100 * first.own_goals / pairing.rounds, 0, 3),
            ("hard's kills that bounced, %", 100 * first.bank_kills / max(first.kills, 1), 40, 100),
        ]
    stall = max(record.longest_stall for record in pairing.records)
    return [*figures, ("longest stall, ticks", stall, 0, MAX_STALL_TICKS)]
