"""`ricochet emulate` with --table, --check or --refit."""

import argparse
from binascii import crc32
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from sim.errors import UserError
from sim.machine.scenario import SEED_LIMIT

if TYPE_CHECKING:
    from sim.board_model.scenes import Measured

_OWN_OPTIONS = {"firmware", "table", "check", "refit", "scene", "seed", "changes", "less_heap"}


def add_options(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group(
        "the benchmark's scenes", "These run with 8 KB less heap, unless --less-heap is given."
    )
    add = group.add_argument
    add("--table", action="store_true", help="print their figures in Markdown")
    add("--check", action="store_true", help="hold them to the budgets and to the benchmark")
    add("--refit", action="store_true", help="print the benchmark's constants, fitted anew")
    add("--changes", action="store_true", help="print the time of each change of screen")
    add("--scene", action="append", metavar="NAME", help="only this scene; may be repeated")


def is_wanted(options: argparse.Namespace) -> bool:
    wanted = options.table or options.check or options.refit or options.changes
    if options.scene and not wanted:
        raise UserError("--scene needs --table, --check or --refit")
    return bool(wanted)


def execute(options: argparse.Namespace, defaults: argparse.Namespace) -> int:
    """`defaults` has what each option is when it is not given."""
    from sim.bench.budgets import SPARE_HEAP_BYTES
    from sim.bench.catalogue import all_scenes, choose_scenes
    from sim.bench.scenes import USUAL_SEED, scripted_scenes
    from sim.board_model import power_cuts
    from sim.board_model.survey import take_survey
    from sim.board_model.table import change_lines, table_lines
    from sim.board_model.targets import misses_of

    for name, default in vars(defaults).items():
        if name not in _OWN_OPTIONS and getattr(options, name) != default:
            raise UserError(f"the scenes say how they run; leave out --{name.removesuffix('_s')}")
    seed = USUAL_SEED if options.seed is None else options.seed
    players_seed = _unseen_seed() if options.seed is None else seed
    shows_table = options.table or options.check
    scripted = [scene.name for scene in scripted_scenes(seed)]
    usual_names = [] if shows_table else scripted * options.refit + ["tour"] * options.changes
    names = [name for name in options.scene or usual_names if name != power_cuts.NAME]
    if power_cuts.NAME in (options.scene or ()) and not options.check:
        raise UserError(f"--scene {power_cuts.NAME} needs --check")
    cuts_power = options.check and (not options.scene or power_cuts.NAME in options.scene)
    if options.scene and not names:
        return int(_cut_power(options.firmware))
    scenes = choose_scenes(all_scenes(seed, players_seed), names)
    if options.refit and not any(scene.name in scripted for scene in scenes):
        raise UserError("--refit needs a scene of scripted play")
    if options.check or options.refit:
        # Without the bench extra, this fails now and not after minutes.
        import_module("sim.bench.wasm")
    less_bytes = SPARE_HEAP_BYTES if options.less_heap is None else 1024 * options.less_heap
    survey = take_survey(options.firmware, scenes, less_bytes)
    if options.changes:
        print(*change_lines(survey), sep="\n")
    for line in table_lines(survey) if shows_table else survey.failures:
        print(line)
    print(f"The seed is {seed}, and for the pilot and the walk {players_seed}.")
    compared = [board for board in survey.scenes if board.scene.name in scripted]
    differs = (options.check or options.refit) and _compare(
        compared, options.check, options.refit, survey.is_version_9
    )
    is_harmed = cuts_power and _cut_power(options.firmware)
    is_missed = options.check and (differs or is_harmed or any(misses_of(survey)))
    return int(bool(survey.failures or is_missed))


def _cut_power(firmware: Path) -> bool:
    """Says whether any cut did harm."""
    from sim.board_model.power_cuts import cut_power

    found = cut_power(firmware)
    print("\nThe power cut after each erase, on battery:\n")
    print(*(line for cuts in found for line in cuts.lines()), sep="\n")
    return any(cuts.harms for cuts in found)


def _unseen_seed() -> int:
    """Derives a seed from the game's source, so that nobody can tune for it, yet a run repeats."""
    from sim.packing.drive import read_sources

    sources = read_sources()
    return crc32(b"".join(sources[path] for path in sorted(sources))) % SEED_LIMIT


def _compare(boards: list["Measured"], checks: bool, refits: bool, is_version_9: bool) -> bool:
    """Says whether the benchmark or the simulator differs from the board."""
    from sim.bench.report import count
    from sim.board_model.comparison import differences, errors_of, refit

    scenes = [(board, count(board.scene)) for board in boards]
    faults = []
    if checks and scenes:
        print("\nThe benchmark against the board:\n")
        for board, counts in scenes:
            shares = errors_of(board, counts, is_version_9)
            errors = (f"{name} {share:+.1%}" for name, share in shares.items())
            faults += (found := list(differences(board, counts, is_version_9)))
            print(f"- {board.scene.name}: {', '.join(errors)}", *found, sep="; ")
    if refits and scenes:
        print(f"\nFor sim/bench/estimate.py:\n\nFIT = {refit(scenes)}")
    return bool(faults)
