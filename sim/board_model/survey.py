"""Runs scenes on the emulated board, one to a core, and each only once."""

import os
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from sim.bench import drives
from sim.bench.budgets import TIME_FACTOR_ON_9
from sim.bench.recorder import Kind, Scene
from sim.board_model.directed import run_directed
from sim.board_model.emulator import emulate
from sim.board_model.faults import LINE_NUMBER_BYTES, GameFailed, with_line_numbers
from sim.board_model.firmware import read_firmware
from sim.board_model.journeys import Journey, journey_of
from sim.board_model.scenes import Measured, measured
from sim.board_model.tools import compiled_model, what_is_missing
from sim.errors import UserError
from sim.machine import Crash
from sim.machine.script import parse_script


@dataclass
class Survey:
    """A scene is left out if it was not asked for, or if the game failed in it."""

    less_heap_bytes: int
    # Those whose frames of play count.
    scenes: list[Measured] = field(default_factory=list)
    # Every scene has one of these.
    journeys: list[Journey] = field(default_factory=list)
    title_seconds: float | None = None
    failures: list[str] = field(default_factory=list)
    is_version_9: bool = False

    @property
    def time_factor(self) -> float:
        """How many times as long as its budget anything may take on this firmware."""
        return TIME_FACTOR_ON_9 if self.is_version_9 else 1


def take_survey(firmware: Path, scenes: list[Scene], less_heap_bytes: int) -> Survey:
    if missing := what_is_missing():
        raise UserError(missing)
    survey = Survey(less_heap_bytes, is_version_9=read_firmware(firmware).is_version_9)
    compiled_model()
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        runs = {}
        # The longest come last in the list, and start first so that no core waits at the end.
        for scene in reversed(scenes):
            try:
                # The simulator and the build run in this thread alone, and keep their results.
                scene.built_drive("id")
                drives.undirected(scene.changes)
            except Crash as crash:
                survey.failures.append(f"{scene.name}: the game failed in the simulator\n{crash}")
            else:
                runs[scene.name] = pool.submit(run_directed, firmware, scene, less_heap_bytes)
        for name, future in reversed(runs.items()):
            try:
                run = future.result()
                survey.journeys.append(journey_of(run))
                if run.scene.kind in (Kind.PLAY, Kind.STAGED):
                    survey.scenes.append(measured(run, survey.time_factor))
                if name == "tour":
                    survey.title_seconds = _seconds_to_title(firmware, run.scene, less_heap_bytes)
            except GameFailed as failure:
                scene = next(scene for scene in scenes if scene.name == name)
                less_bytes = less_heap_bytes - LINE_NUMBER_BYTES
                again = partial(run_directed, firmware, scene, less_bytes, has_all_lines=True)
                survey.failures.append(f"{name}: {with_line_numbers(failure, again)}")
    return survey


def _seconds_to_title(firmware: Path, scene: Scene, less_heap_bytes: int) -> float:
    """Until the game, with no director, has drawn the title and waits for the buttons."""
    drive = drives.undirected(scene.changes)
    script = parse_script("1 -")
    run = emulate(firmware, scene.scenario, script, drive=drive, less_heap_bytes=less_heap_bytes)
    if run.failed or run.loaded_s is None:
        raise GameFailed(run, drive)
    return run.loaded_s
