"""Run the game with no window and no waiting, from a blank save."""

import argparse
import sys
from pathlib import Path

from sim.cli import options as shared
from sim.errors import UserError
from sim.replay.replay import Replay


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--ticks",
        type=shared.number(1, 10**9),
        metavar="N",
        help="how long to run, at 60 ticks a second (default: as long as the script or arcade run)",
    )
    shared.add_scenario_options(parser)
    shared.add_built_option(parser)
    parser.add_argument("--buttons", type=Path, metavar="FILE", help="a button script")
    parser.add_argument("--screenshot", type=Path, metavar="FILE.png", help="save the last frame")
    parser.add_argument("--scale", type=shared.number(1, 32), help="enlarge the screenshot")
    parser.add_argument("--trace", action="store_true", help="print a JSON line for each tick")


def execute(options: argparse.Namespace) -> int:
    from sim.machine import Crash, Machine
    from sim.replay.playback import Playback

    shared.check_scenario_options(options)
    if options.screenshot:
        shared.check_output(options.screenshot)
    elif options.scale:
        raise UserError("--scale needs --screenshot FILE.png")
    recording = shared.recording_from(options)
    ticks = options.ticks or recording.script.ticks
    if not (ticks or recording.scenario.start == "arcade" or isinstance(recording, Replay)):
        raise UserError("say how long to run with --ticks N, or give a script that has ticks")
    status = 0
    with Machine.of(recording.scenario, bool(options.screenshot), options.built) as machine:
        machine.echo = sys.stderr
        playback = Playback(machine, recording) if isinstance(recording, Replay) else None

        def is_over() -> bool:
            """With no length given, a replay lasts until its end, and a run until its result."""
            if playback:
                return playback.is_over
            return bool(machine.app) and machine.app.screen.name == "result"

        if options.trace:
            from sim.machine.trace import Tracer

            tracer = Tracer()
            machine.after_tick = lambda: print(tracer.line(machine.tick, machine.app))
        try:
            machine.play(recording.script.fitted(ticks))
            while not (ticks or is_over()):
                machine.run(1)
        except Crash:
            print(f"ricochet: the game crashed in tick {machine.tick}", file=sys.stderr)
            status = 1
        if options.screenshot:
            machine.picture(options.scale or 1).save(options.screenshot, "PNG")
    return status
