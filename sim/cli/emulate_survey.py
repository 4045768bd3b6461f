"""`ricochet emulate` with --table, --check or --refit."""

import argparse
from importlib import import_module
from typing import TYPE_CHECKING

from sim.bench.scenes import USUAL_SEED, choose_scenes
from sim.errors import UserError

if TYPE_CHECKING:
    from sim.board_model.survey import Survey

_TOUR = "tour"
_OWN_OPTIONS = {"firmware", "table", "check", "refit", "scene", "seed", "changes"}


def add_options(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("the benchmark's scenes and a tour of every screen")
    add = group.add_argument
    add("--table", action="store_true", help="print their figures in Markdown")
    add("--check", action="store_true", help="hold them to the targets and to the benchmark")
    add("--refit", action="store_true", help="print the benchmark's constants, fitted anew")
    add("--changes", action="store_true", help="print the time of each change of screen")
    add("--scene", action="append", metavar="NAME", help=f"only this scene, or {_TOUR}; repeatable")


def is_wanted(options: argparse.Namespace) -> bool:
    wanted = options.table or options.check or options.refit or options.changes
    if options.scene and not wanted:
        raise UserError("--scene needs --table, --check or --refit")
    return bool(wanted)


def execute(options: argparse.Namespace, defaults: argparse.Namespace) -> int:
    """`defaults` has what each option is when it is not given."""
    from sim.board_model.survey import take_survey
    from sim.board_model.table import change_lines, table_lines
    from sim.board_model.targets import misses_of

    for name, default in vars(defaults).items():
        if name not in _OWN_OPTIONS and getattr(options, name) != default:
            raise UserError(f"the scenes say how they run; leave out --{name.removesuffix('_s')}")
    seed = USUAL_SEED if options.seed is None else options.seed
    names = [name for name in options.scene or () if name != _TOUR]
    shows_table = options.table or options.check
    with_scenes = names or not options.scene and (shows_table or options.refit)
    with_tour = options.changes or (_TOUR in options.scene if options.scene else shows_table)
    if options.refit and not with_scenes:
        raise UserError("--refit needs a scene of play")
    scenes = choose_scenes(names, seed) if with_scenes else []
    if options.check or options.refit:
        # Without the bench extra, this fails now and not after minutes.
        import_module("sim.bench.wasm")
    survey = take_survey(options.firmware, seed, scenes, with_tour)
    if options.changes:
        print(*change_lines(survey), sep="\n")
    for line in table_lines(survey) if shows_table else survey.failures:
        print(line)
    differs = (options.check or options.refit) and _compare(survey, options.check, options.refit)
    return int(bool(survey.failures or options.check and (differs or any(misses_of(survey)))))


def _compare(survey: "Survey", checks: bool, refits: bool) -> bool:
    """Says whether the benchmark or the simulator differs from the board."""
    from sim.bench.report import count
    from sim.board_model.comparison import differences, errors_of, refit

    scenes = [(board, count(board.scene)) for board in survey.scenes]
    faults = []
    if checks and scenes:
        print("\nThe benchmark against the board:\n")
        for board, counts in scenes:
            errors = (f"{name} {error:+.1%}" for name, error in errors_of(board, counts).items())
            faults += (found := list(differences(board, counts)))
            print(f"- {board.scene.name}: {', '.join(errors)}", *found, sep="; ")
    if refits and scenes:
        print(f"\nFor sim/bench/estimate.py:\n\nFIT = {refit(scenes)}")
    return bool(faults)
