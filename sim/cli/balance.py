"""Measure how the game treats a newcomer and how the arcade is balanced, against the targets."""

import argparse
from concurrent.futures import ProcessPoolExecutor

from sim.cli.options import number
from sim.proofs.targets import report

_PARTS = (
    "stalls",
    "starts",
    "beginners",
    "duels",
    "parties",
    "missions",
    "comebacks",
    "arcade",
    "bosses",
    "loops",
    "lazy",
    "upgrades",
    "garage",
)


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--samples",
        type=number(1, 10_000),
        default=100,
        help="duels or boss fights for each figure; the rest are in proportion (default: 100)",
    )
    parser.add_argument("--seed", type=number(0, 10**9), default=0, help="the first seed")
    parser.add_argument(
        "--only", nargs="+", choices=_PARTS, default=_PARTS, help="just these parts"
    )
    parser.add_argument("--jobs", type=number(1, 6), help="processes (default: one a core)")


def execute(options: argparse.Namespace) -> int:
    from sim.proofs.balance import Survey

    missed = 0
    with ProcessPoolExecutor(options.jobs) as pool:
        survey = Survey(pool, options.seed, options.samples)
        for part in options.only:
            print(part, flush=True)
            missed += report(getattr(survey, part)())
    return 1 if missed else 0
