"""The command-line options that `play`, `run` and `emulate` share."""

import argparse
import os
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from sim.errors import UserError, complain
from sim.firmware.boards import BOARDS
from sim.machine.recording import Recording, is_recording
from sim.machine.scenario import (
    DRIVERS,
    MAX_FILES,
    Scenario,
    check_tanks,
    parse_arena,
    parse_board,
    parse_number,
    parse_pads,
    parse_seed,
    parse_tanks,
    parse_upgrades,
)
from sim.machine.script import Script, parse_script, read_text
from sim.replay.replay import Replay, is_replay, parse_either

_Value = TypeVar("_Value")
_SCENARIO_OPTIONS = (
    "level",
    "maze",
    "arcade",
    "arena",
    "upgrades",
    "stress",
    "tanks",
    "pads",
    "board",
    "seed",
)


def _argument(parse: Callable[[str], _Value]) -> Callable[[str], _Value]:
    """Makes argparse show the cause, which it drops from a ValueError."""

    def convert(text: str) -> _Value:
        try:
            return parse(text)
        except ValueError as cause:
            raise argparse.ArgumentTypeError(str(cause)) from None

    return convert


def number(low: int, high: int) -> Callable[[str], int]:
    return _argument(lambda text: parse_number(text, low, high))


def add_scenario_options(parser: argparse.ArgumentParser) -> None:
    seed = _argument(parse_seed)
    start = parser.add_mutually_exclusive_group()
    start.add_argument(
        "--level",
        type=Path,
        metavar="PATH",
        help="start in this level, or in the first of this pack",
    )
    start.add_argument("--maze", type=seed, metavar="SEED", help="start in duel rounds without end")
    start.add_argument("--arcade", type=seed, metavar="SEED", help="start in an arcade run")
    start.add_argument("--stress", action="store_true", default=None, help="the busiest scene")
    start.add_argument("--replay", type=Path, metavar="FILE", help="play a recording or replay")
    parser.add_argument(
        "--arena",
        type=_argument(parse_arena),
        metavar="N",
        help="start --arcade in this arena, as practice; the run is neither saved nor scored",
    )
    parser.add_argument(
        "--upgrades",
        type=_argument(parse_upgrades),
        metavar="A,B,...",
        help="start --arena with these upgrades, such as Fork,Fork,Trident",
    )
    parser.add_argument(
        "--tanks",
        type=_argument(parse_tanks),
        metavar="A,B,...",
        help=f"who drives each tank of --maze (default: human,normal), or that of --arcade: "
        f"{', '.join(DRIVERS)}; with --level, human,human plays it for two",
    )
    parser.add_argument(
        "--pads",
        type=_argument(parse_pads),
        metavar="N",
        help="plug in up to 3 extra pads, for the second human of --tanks and those after",
    )
    parser.add_argument(
        "--board", type=_argument(parse_board), help=f"{', '.join(BOARDS)} (default: pybadge)"
    )
    parser.add_argument("--seed", type=seed, help="the seed of the game's random numbers")


def add_built_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--built", action="store_true", help="run what the compiler makes of the source"
    )


def chosen_scenario_options(options: argparse.Namespace) -> list[str]:
    return [f"--{name}" for name in _SCENARIO_OPTIONS if getattr(options, name) is not None]


def check_scenario_options(options: argparse.Namespace) -> None:
    chosen = chosen_scenario_options(options)
    if options.replay and chosen:
        raise UserError(f"a recording says how it starts; leave out {chosen[0]}")
    seeded = [name for name in chosen if name in ("--maze", "--arcade")]
    if options.tanks and not (seeded or options.level):
        raise UserError("--tanks needs --maze SEED, --arcade SEED or --level FILE")
    if options.upgrades and not options.arena:
        raise UserError("--upgrades needs --arcade SEED and --arena N")
    if options.arena and options.arcade is None:
        raise UserError("--arena needs --arcade SEED")
    if seeded and options.seed is not None:
        raise UserError(f"{seeded[0]} already gives the seed; leave out --seed")


def scenario_from(options: argparse.Namespace, default_seed: int = 0) -> Scenario:
    seed = default_seed if options.seed is None else options.seed
    scenario = Scenario(board=options.board or "pybadge", seed=seed, arena=options.arena or 0)
    scenario = replace(scenario, pads=options.pads or 0, upgrades=options.upgrades or "")
    for start, own_seed in (("maze", options.maze), ("arcade", options.arcade)):
        if own_seed is not None:
            scenario = replace(scenario, start=start, seed=own_seed)
    if options.stress:
        scenario = replace(scenario, start="stress")
    elif options.level:
        scenario = level_scenario(scenario, options.level)
    scenario = replace(scenario, tanks=options.tanks or "")
    try:
        check_tanks(scenario)
    except ValueError as cause:
        raise UserError(f"--tanks: {cause}") from None
    return scenario


def recording_from(options: argparse.Namespace) -> Recording:
    """Returns the start and the buttons that the scenario options and --buttons ask for."""
    recording = _read_recording(options)
    warn_of_version(recording)
    return recording


def warn_of_version(recording: Recording) -> None:
    if recording.warning:
        complain(recording.warning)


def read_replay(options: argparse.Namespace, path: Path) -> Recording:
    """Reads a recording or a shared replay."""
    recording = parse_either(read_text(path), str(path))
    # A command without that option always runs the built game.
    if isinstance(recording, Replay) and getattr(options, "built", True):
        raise UserError(f"{path} is a shared replay, which only the game's source can play")
    return recording


def _read_recording(options: argparse.Namespace) -> Recording:
    if options.replay:
        if options.buttons:
            raise UserError("a recording has its own buttons; leave out --buttons")
        return read_replay(options, options.replay)
    if not options.buttons:
        return Recording(scenario_from(options), Script())
    text = read_text(options.buttons)
    if (is_recording(text) or is_replay(text)) and not chosen_scenario_options(options):
        return read_replay(options, options.buttons)
    script = parse_script(text, str(options.buttons))
    if (needed := script.pads_needed()) > (options.pads or 0):
        raise UserError(f"{options.buttons} presses P{1 + needed}'s buttons; give --pads {needed}")
    return Recording(scenario_from(options), script)


def level_scenario(scenario: Scenario, path: Path) -> Scenario:
    """Returns the scenario, started in this level or pack. Raises UserError if a file is bad."""
    from sim.flashing.packs import level_paths
    from sim.proofs.level_files import loadable_level_bytes

    if not path.is_dir():
        return scenario.in_level(path.stem, loadable_level_bytes(path))
    files = [file for file in level_paths(path) if not file.is_dir()]
    if not 0 < len(files) < MAX_FILES:
        raise UserError(f"{path} holds {len(files)} level files; a pack has 1 to {MAX_FILES - 1}")
    levels = {file.name: loadable_level_bytes(file) for file in files}
    return scenario.in_pack(os.path.basename(os.path.abspath(path)), levels)


def check_output(path: Path) -> None:
    """Fails before the run, not after it, if the file has nowhere to go."""
    if path.is_dir():
        raise UserError(f"{path} is a folder; give a file name")
    if not path.parent.is_dir():
        raise UserError(f"{path}: there is no folder {path.parent}")
