"""Press random buttons from power-on, on every board, and report any fault."""

import argparse
from collections import Counter

from sim.cli.options import number
from sim.errors import UserError
from sim.machine.scenario import SEED_LIMIT

_TICKS_PER_RUN = 25_000


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--ticks", type=number(1, 10**9), default=1_000_000, help="in all (default: a million)"
    )
    parser.add_argument(
        "--seed",
        type=number(0, SEED_LIMIT // 2),
        default=0,
        help="of the first run; each run takes the next",
    )


def execute(options: argparse.Namespace) -> int:
    from sim.firmware.boards import BOARDS
    from sim.machine import Crash
    from sim.proofs.abuse import abuse
    from sim.proofs.invariants import Fault

    ticks, seed = options.ticks, options.seed
    seen: Counter[str] = Counter()
    while seen.total() < ticks:
        board = list(BOARDS)[seed // 3 % len(BOARDS)]
        try:
            seen += abuse(seed, board, min(_TICKS_PER_RUN, ticks - seen.total()))
        except (Fault, Crash) as error:
            raise UserError(f"seed {seed} on {board}: {error}") from None
        seed += 1
    for screen, count in seen.most_common():
        print(f"{count:9,} {screen}")
    print(f"{seen.total():9,} ticks with no fault")
    return 0
