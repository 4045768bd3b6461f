"""Estimate what each scene costs on the handheld. Exits with 1 if any is over budget."""

import argparse
import json
from dataclasses import asdict
from pathlib import Path

from sim.bench.budgets import Report
from sim.bench.catalogue import all_scenes, choose_scenes
from sim.bench.recorder import Kind, Scene
from sim.bench.scenes import USUAL_SEED, level_scene
from sim.cli.options import level_scenario, number
from sim.errors import UserError, printable
from sim.machine.scenario import SEED_LIMIT, Scenario

_ROW = "{:<14} {:>6} {:>7} {:>7} {:>7} {:>7} {:>7} {:>7} {:>9} {:>9}"
_HEADINGS = "scene frames logic drawing sound mean p99 worst allocated free"


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("scenes", nargs="*", metavar="SCENE", help="such as stress (default: all)")
    parser.add_argument(
        "--seed",
        type=number(0, SEED_LIMIT - 1),
        default=USUAL_SEED,
        help=f"for the mazes, arenas and drivers (default: {USUAL_SEED})",
    )
    parser.add_argument(
        "--level",
        type=Path,
        action="append",
        default=[],
        metavar="FILE",
        help="measure this level; may be repeated",
    )
    parser.add_argument("--json", action="store_true", help="print the figures as JSON")


def execute(options: argparse.Namespace) -> int:
    scenes = _chosen(options)
    from sim.bench.report import measure
    from sim.bench.wasm import Failure
    from sim.machine import Crash

    reports = []
    if not options.json:
        print("Estimated for the PyBadge, during play: milliseconds a frame, and bytes.")
        print(_ROW.format(*_HEADINGS.split()), flush=True)
    for scene in scenes:
        try:
            reports.append(measure(scene))
        except (Crash, Failure) as error:
            raise UserError(f"the game crashed in the scene {scene.name}\n{error}") from None
        if not options.json:
            print(_row(reports[-1]), flush=True)
    faults = [f"{report.name}: {fault}" for report in reports for fault in report.over_budget]
    if options.json:
        print(
            json.dumps(
                {"within_budget": not faults, "scenes": list(map(asdict, reports))}, indent=2
            )
        )
    else:
        print("\n  ".join(["Over budget:", *faults]) if faults else "All within budget.")
    return int(bool(faults))


def _chosen(options: argparse.Namespace) -> list[Scene]:
    start = Scenario(seed=options.seed)
    levels = [
        level_scene(printable(path.stem), level_scenario(start, path)) for path in options.level
    ]
    if levels and not options.scenes:
        return levels
    scenes = [
        one
        for one in all_scenes(options.seed, options.seed)
        if one.kind in (Kind.PLAY, Kind.STAGED)
    ]
    return choose_scenes(scenes, options.scenes) + levels


def _row(report: Report) -> str:
    parts = report.logic_ms, report.drawing_ms, report.sound_ms
    times = (f"{ms:.1f}" for ms in (*parts, report.mean_ms, report.p99_ms, report.worst_ms))
    sizes = (f"{size:,}" for size in (report.bytes_allocated, report.heap_free_bytes))
    return _ROW.format(report.name[:14], report.frames, *times, *sizes)
