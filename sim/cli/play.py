"""Open the game in a window."""

import argparse
import random
import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path

from sim.cli import options as shared
from sim.errors import UserError
from sim.machine.recording import Recording
from sim.machine.scenario import SEED_LIMIT
from sim.paths import source_folders
from sim.watcher import Watcher

# These signals come from Ctrl+C, `kill`, and closing the terminal. No system has all of them.
_STOP_SIGNALS = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")
# A shell reports a signal as this plus its number.
_STATUS_OF_SIGNALS = 128


def configure(parser: argparse.ArgumentParser) -> None:
    shared.add_scenario_options(parser)
    shared.add_built_option(parser)
    parser.add_argument(
        "--scale",
        type=shared.number(1, 16),
        help="how many times to enlarge the screen (default: to suit the desktop)",
    )
    parser.add_argument(
        "--record", type=Path, metavar="FILE", help="save a recording when the window closes"
    )
    parser.add_argument("--solve", action="store_true", help="watch the puzzle of --level solved")


def execute(options: argparse.Namespace) -> int:
    from sim.frontend import userdata
    from sim.window.player import Player
    from sim.window.view import display

    shared.check_scenario_options(options)
    if options.solve and (not options.level or options.level.is_dir()):
        raise UserError("--solve needs --level FILE, with one level")
    if options.record:
        shared.check_output(options.record)
    # The seed is chosen once, so that a restart comes back to the same mazes.
    seed = random.randrange(SEED_LIMIT)
    # A bad file is worth reporting even where there is no screen.
    shared.warn_of_version(_start(options, seed))
    with suppress(OSError):
        userdata.levels_folder().mkdir(parents=True, exist_ok=True)
    named = [path for path in (options.level, options.replay) if path]
    with (
        display(),
        Watcher([*source_folders(), *named]) as sources,
        Watcher([userdata.levels_folder()]) as levels,
    ):
        start = partial(_start, options, seed)
        uses_save = not (options.replay or options.solve)
        player = Player(
            start, sources, levels, uses_save, options.scale, options.built, options.pads
        )
        with _on_stop_signal(player.quit) as caught:
            try:
                player.run()
            finally:
                player.close()
                if options.record:
                    player.playthrough.recording.save(options.record)
    return _STATUS_OF_SIGNALS + caught[0] if caught else 0


@contextmanager
def _on_stop_signal(stop: Callable[[], None]) -> Iterator[list[int]]:
    """Lets the tick under way finish, so that the game can save. Lists the signals that came."""
    caught: list[int] = []

    def catch(number: int, _: object) -> None:
        caught.append(number)
        stop()

    numbers = [getattr(signal, name) for name in _STOP_SIGNALS if hasattr(signal, name)]
    handlers = {number: signal.signal(number, catch) for number in numbers}
    try:
        yield caught
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)


def _start(options: argparse.Namespace, seed: int) -> Recording:
    from sim.frontend.playthrough import with_data_folder

    if options.replay:
        return shared.read_replay(options, options.replay)
    scenario = shared.scenario_from(options, seed)
    if options.solve:
        from sim.proofs.level_files import check_level
        from sim.proofs.solution_recording import solution_recording

        return solution_recording(options.level, check_level(options.level), scenario.board)
    return with_data_folder(scenario)
