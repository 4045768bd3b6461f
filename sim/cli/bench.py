"""Estimate what each scene costs on the handheld. Exits with 1 if any is over budget."""

import argparse
import json
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING

from sim.bench.scenes import SCENES, Scene, level_scene
from sim.cli.options import level_scenario
from sim.errors import UserError
from sim.machine.scenario import Scenario

if TYPE_CHECKING:
    from sim.bench.report import Report

_ROW = "{:<12} {:>6} {:>7} {:>7} {:>7} {:>7} {:>7} {:>7} {:>10} {:>10}"
_HEADINGS = "scene frames logic drawing other mean p99 worst allocated heap"


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "scenes", nargs="*", metavar="SCENE", help=f"{', '.join(SCENES)} (default: all)"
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
        figures = {"within_budget": not faults, "scenes": list(map(asdict, reports))}
        print(json.dumps(figures, indent=2))
    else:
        print("\n  ".join(["Over budget:", *faults]) if faults else "All within budget.")
    return 1 if faults else 0


def _chosen(options: argparse.Namespace) -> list[Scene]:
    for name in options.scenes:
        if name not in SCENES:
            raise UserError(f"{name!r} is not a scene; use {', '.join(SCENES)}, or --level FILE")
    scenes = [SCENES[name] for name in options.scenes]
    scenes += [level_scene(path.stem, level_scenario(Scenario(), path)) for path in options.level]
    return scenes or list(SCENES.values())


def _row(report: "Report") -> str:
    parts = report.logic_ms, report.drawing_ms, report.background_ms
    times = (f"{ms:.1f}" for ms in (*parts, report.mean_ms, report.p99_ms, report.worst_ms))
    sizes = (f"{size:,}" for size in (report.bytes_allocated, report.heap_kept_bytes))
    return _ROW.format(report.name[:12], report.frames, *times, *sizes)
