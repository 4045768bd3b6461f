"""Open the game in a window."""

import argparse
import random
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from sim.cli import options as shared
from sim.machine.recording import Recording, read_recording
from sim.machine.scenario import SEED_LIMIT
from sim.paths import source_folders
from sim.watcher import Watcher
from sim.window import userdata


def configure(parser: argparse.ArgumentParser) -> None:
    shared.add_scenario_options(parser)
    parser.add_argument(
        "--scale",
        type=shared.number(1, 16),
        help="how many times to enlarge the screen (default: to suit the desktop)",
    )
    parser.add_argument(
        "--record", type=Path, metavar="FILE", help="save a recording when the window closes"
    )


def execute(options: argparse.Namespace) -> int:
    from sim.window.player import Player
    from sim.window.view import display

    shared.check_scenario_options(options)
    if options.record:
        shared.check_output(options.record)
    # Chosen once, so that a restart comes back to the same mazes.
    seed = random.randrange(SEED_LIMIT)
    # A bad file is worth reporting even where there is no screen.
    shared.warn_of_version(_start(options, seed))
    with suppress(OSError):
        userdata.levels_folder().mkdir(parents=True, exist_ok=True)
    with display(), Watcher(_watched(options)) as watcher:
        player = Player(lambda: _start(options, seed), watcher, not options.replay, options.scale)
        try:
            player.run()
        finally:
            player.close()
            if options.record:
                player.playthrough.recording.save(options.record)
    return 0


def _start(options: argparse.Namespace, seed: int) -> Recording:
    if options.replay:
        return read_recording(options.replay)
    scenario = shared.scenario_from(options, seed)
    files = {**userdata.level_files(), **scenario.files}
    return Recording(replace(scenario, save=userdata.read_nvm(), files=files))


def _watched(options: argparse.Namespace) -> list[Path]:
    named = [path for path in (options.level, options.replay) if path]
    return [*source_folders(), userdata.levels_folder(), *named]
