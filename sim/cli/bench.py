"""Estimate what each scene costs on the handheld. Exits with 1 if any is over budget."""

import argparse
import json
from collections.abc import Callable
from dataclasses import asdict
from pathlib import Path
from typing import TypeVar

from sim.bench.budgets import Report
from sim.bench.catalogue import choose_scenes
from sim.bench.recorder import Kind, Scene
from sim.bench.scenes import USUAL_SEED, level_scene, pilot_scenes, scripted_scenes
from sim.bench.walks import files_scene
from sim.cli.options import level_scenario, number
from sim.errors import UserError, printable
from sim.machine import Crash
from sim.machine.scenario import SEED_LIMIT, Scenario

_ROW = "{:<14} {:>6} {:>7} {:>7} {:>7} {:>7} {:>7} {:>7} {:>9} {:>9}"
_HEADINGS = "scene frames logic drawing sound mean p99 worst allocated free"
_MENU_ROW = "{:<14} {:>10} {:>19}"

_Figures = TypeVar("_Figures")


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
    from sim.bench.menus import measure_menus
    from sim.bench.report import measure

    def show(line: str) -> None:
        if not options.json:
            print(line, flush=True)

    reports, menus = [], []
    if played := [scene for scene in scenes if scene.kind is not Kind.WORST_INPUTS]:
        show("Estimated for the PyBadge, during play: milliseconds a frame, and bytes.")
        show(_ROW.format(*_HEADINGS.split()))
    for scene in scenes:
        if scene in played:
            reports.append(_measured(measure, scene))
            show(_row(reports[-1]))
        else:
            show("Estimated on the worst files: bytes.")
            show(_MENU_ROW.format("screen", "least free", "largest allocation"))
            for menu in (menus := _measured(measure_menus, scene)):
                sizes = (f"{menu.min_free_bytes:,}", f"{menu.largest_allocation_bytes:,}")
                show(_MENU_ROW.format(menu.screen, *sizes))
    faults = [f"{report.name}: {fault}" for report in reports for fault in report.over_budget]
    faults += [f"{menu.screen}: {fault}" for menu in menus for fault in menu.over_budget]
    show("\n  ".join(["Over budget:", *faults]) if faults else "All within budget.")
    if options.json:
        figures = {"scenes": list(map(asdict, reports)), "menus": list(map(asdict, menus))}
        print(json.dumps({"within_budget": not faults} | figures, indent=2))
    return int(bool(faults))


def _measured(measure: Callable[[Scene], _Figures], scene: Scene) -> _Figures:
    from sim.bench.frames import with_line_numbers
    from sim.bench.wasm import Failure

    try:
        return measure(scene)
    except (Crash, Failure) as error:
        fault = with_line_numbers(error, scene) if isinstance(error, Failure) else error
        raise UserError(f"the game crashed in the scene {scene.name}\n{fault}") from None


def _chosen(options: argparse.Namespace) -> list[Scene]:
    start = Scenario(seed=options.seed)
    levels = [
        level_scene(printable(path.stem), level_scenario(start, path)) for path in options.level
    ]
    if levels and not options.scenes:
        return levels
    seed = options.seed
    scenes = [*scripted_scenes(seed), *pilot_scenes(seed), files_scene(seed)]
    return choose_scenes(scenes, options.scenes) + levels


def _row(report: Report) -> str:
    parts = report.logic_ms, report.drawing_ms, report.sound_ms
    times = (f"{ms:.1f}" for ms in (*parts, report.mean_ms, report.p99_ms, report.worst_ms))
    sizes = (f"{size:,}" for size in (report.bytes_allocated, report.heap_free_bytes))
    return _ROW.format(report.name[:14], report.frames, *times, *sizes)
