"""For developers: record a win of each mission, solve each puzzle, and measure the difficulty."""

import argparse
from itertools import pairwise

from sim.cli.options import number
from sim.errors import UserError

_STAGE = 5


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--attempts",
        type=number(0, 100_000),
        default=200,
        help="at each mission, for its win rate; 0 leaves the rates out (default: 200)",
    )
    parser.add_argument("--seed", type=number(0, 10**9), default=0, help="of the first attempt")


def execute(options: argparse.Namespace) -> int:
    from sim.proofs.missions import RECORDINGS

    if not RECORDINGS.parent.is_dir():
        raise UserError("prove rewrites the tests' recordings, so it needs a checkout of the game")
    RECORDINGS.mkdir(exist_ok=True)
    proved = [_record_missions(), _solve_puzzles()]
    if options.attempts:
        proved.append(_rate_missions(options.attempts, options.seed))
    return 0 if all(proved) else 1


def _record_missions() -> bool:
    from sim.proofs.missions import NUMBERS, record, recording_path

    recorded = 0
    for mission in NUMBERS:
        if script := record(mission):
            text = f"# A win of mission {mission}, written by `ricochet prove`.\n{script}"
            recording_path(mission).write_bytes(text.encode())
            recorded += 1
        else:
            print(f"mission {mission}: NOT WON")
    print(f"Recorded {recorded} of {len(NUMBERS)} missions.\n", flush=True)
    return recorded == len(NUMBERS)


def _solve_puzzles() -> bool:
    from game.modes.levels import TRICKS, load_trick

    from sim.proofs.solver import solve, survey

    solved = 0
    print(f"{'Puzzle':<20}Par  Window  Headings")
    for puzzle in range(1, TRICKS + 1):
        level = load_trick(puzzle)
        answer = "  NOT SOLVED"
        if solution := solve(level, survey(level)):
            answer = f"{solution.window:8}  {', '.join(map(str, solution.headings))}"
            solved += 1
        print(f"{puzzle:2} {level.keys['name']:<17}{level.keys['par']:>3}{answer}", flush=True)
    return solved == TRICKS


def _rate_missions(attempts: int, seed: int) -> bool:
    from game.modes.levels import load_mission
    from game.rules.enemies import LEVEL_KINDS

    from sim.proofs.missions import NUMBERS, averages, win_rate

    rates = []
    print(f"\n{'Mission':<20}Enemies  Won on one life, of {attempts}")
    for mission in NUMBERS:
        level = load_mission(mission)
        kinds = "".join(sorted(str(LEVEL_KINDS.index(kind)) for kind, _, _ in level.starts[1:]))
        rates.append(win_rate(mission, attempts, seed))
        print(f"{mission:2} {level.keys['name']:<17}{kinds:<9}{rates[-1]:3.0f}%", flush=True)
    stages = averages(rates, _STAGE)
    rises = all(earlier > later for earlier, later in pairwise(stages))
    verdict = "" if rises else "  DIFFICULTY DOES NOT RISE"
    print(f"\nBy fives: {', '.join(f'{rate:.0f}%' for rate in stages)}{verdict}")
    return rises
