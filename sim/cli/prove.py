"""Record each mission's medals, solve each puzzle, and measure the difficulty."""

import argparse
import re
from concurrent.futures import Executor, ProcessPoolExecutor
from functools import partial
from itertools import pairwise

from sim.cli.options import number
from sim.errors import UserError
from sim.paths import BOARD_ROOT

_MISSIONS_PER_STAGE = 5
_MANUAL = BOARD_ROOT / "docs" / "balance.md"
_TABLE = re.compile(r"(?<=<!-- win rates -->\n).*?(?=<!-- end of win rates -->)", re.DOTALL)


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--attempts",
        type=number(0, 100_000),
        default=200,
        help="at each mission, for its win rate; 0 leaves the rates out (default: 200)",
    )
    parser.add_argument(
        "--seed", type=number(0, 10**9), default=0, help="of the first attempt (default: 0)"
    )
    parser.add_argument(
        "--write-table", action="store_true", help="put the win rates in docs/balance.md"
    )


def execute(options: argparse.Namespace) -> int:
    from sim.proofs.missions import RECORDINGS

    if not RECORDINGS.parent.is_dir():
        raise UserError("prove rewrites the tests' recordings, so it needs a checkout of the game")
    if options.write_table and not options.attempts:
        raise UserError("--write-table needs some --attempts")
    RECORDINGS.mkdir(exist_ok=True)
    with ProcessPoolExecutor() as workers:
        proved = [_record_missions(workers), _solve_puzzles()]
        if options.attempts:
            seeds = range(options.seed, options.seed + options.attempts)
            proved.append(_rate_missions(workers, seeds, options.write_table))
    return 0 if all(proved) else 1


def _record_missions(workers: Executor) -> bool:
    from sim.proofs.missions import MEDAL_NAMES, NUMBERS, medals_of, record, replace_recordings

    proved = 0
    # The last missions take longest, so they start first.
    for mission, takes in zip(NUMBERS[::-1], workers.map(record, NUMBERS[::-1]), strict=True):
        replace_recordings(mission, takes)
        for medal, name in MEDAL_NAMES.items():
            if medals_of(takes) & medal:
                proved += 1
            else:
                print(f"mission {mission}: NOT EARNED: {name}")
    medals = len(NUMBERS) * len(MEDAL_NAMES)
    print(f"Recorded {proved} of {medals} medals.\n", flush=True)
    return proved == medals


def _solve_puzzles() -> bool:
    from game.modes.catalogue import TRICKS
    from sim.packing.levels import load_trick
    from sim.proofs.shots import survey
    from sim.proofs.solver import solve

    solved = 0
    print(f"{'Puzzle':<20}Par  Window  Headings")
    for puzzle in range(1, TRICKS + 1):
        level = load_trick(puzzle)
        solution = solve(level, survey(level))
        answer = "  NOT SOLVED IN EXACTLY PAR"
        if solution and solution.shells == level.par:
            answer = f"{solution.window:8}  {', '.join(map(str, solution.headings))}"
            solved += 1
        print(f"{puzzle:2} {level.name:<17}{level.par:>3}{answer}", flush=True)
    return solved == TRICKS


def _rate_missions(workers: Executor, seeds: range, write_table: bool) -> bool:
    from sim.packing.levels import load_mission
    from sim.proofs.missions import NUMBERS, averages, rate_mission

    print(f"\n{'Mission':<20}Won  Best  Median  Medal time")
    ratings = list(workers.map(partial(rate_mission, seeds=seeds), NUMBERS))
    for mission, rating in zip(NUMBERS, ratings, strict=True):
        level = load_mission(mission)
        times = ""
        if rating.win_ticks:
            times = f"{rating.best_seconds:4.0f} s{rating.median_seconds:6.0f} s"
        name = f"{mission:2} {level.name}"
        print(f"{name:<19}{rating.percent:3.0f}%{times:14}{level.par_seconds:10} s")
    stages = averages([rating.percent for rating in ratings], _MISSIONS_PER_STAGE)
    summary = (
        f"In {len(seeds)} attempts a mission, from seed {seeds.start}, it wins "
        f"{', '.join(f'{stage:.0f}%' for stage in stages)} of each five missions.\n"
    )
    print(f"\n{summary}", end="")
    if write_table:
        _MANUAL.write_bytes(_TABLE.sub(lambda _: summary, _MANUAL.read_text("utf-8")).encode())
    rises = all(earlier > later for earlier, later in pairwise(stages))
    if not rises:
        print("DIFFICULTY DOES NOT RISE")
    return rises
