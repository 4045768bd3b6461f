"""Measures everything that the docs' table has, several runs at a time."""

import os
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeVar

from sim.bench import drives
from sim.bench.scenes import Scene
from sim.bench.tour import TOUR_ENTRY
from sim.board_model.directed import GameFailed
from sim.board_model.scenes import Measured, measure_scene
from sim.board_model.tools import compiled_model, what_is_missing
from sim.board_model.tours import Rounds, Toured, play_rounds, seconds_to_title, take_tour
from sim.errors import UserError
from sim.packing.drive import drive_files

_Result = TypeVar("_Result")


@dataclass
class Survey:
    """A part is left out if it was not asked for, or if the game failed in it."""

    seed: int
    scenes: list[Measured] = field(default_factory=list)
    title_seconds: float | None = None
    tour: Toured | None = None
    rounds: Rounds | None = None
    files: int | None = None
    failures: list[str] = field(default_factory=list)


def take_survey(firmware: Path, seed: int, scenes: list[Scene], with_tour: bool) -> Survey:
    if missing := what_is_missing():
        raise UserError(missing)
    survey = Survey(seed)

    def result(name: str, future: Future[_Result]) -> _Result | None:
        try:
            return future.result()
        except GameFailed as failure:
            survey.failures.append(f"{name}: {failure}")
            return None

    # These are made once, before the threads would each make their own.
    compiled_model()
    if scenes:
        drives.built_with(drives.SCENE_ENTRY, {})
    if with_tour:
        drives.built_with(TOUR_ENTRY, {})
        survey.files = len(drive_files())
    with ThreadPoolExecutor(os.cpu_count()) as pool:

        def start(job: Callable[[Path, int], _Result]) -> Future[_Result]:
            return pool.submit(job, firmware, seed)

        tours = (start(take_tour), start(play_rounds), start(seconds_to_title)) if with_tour else ()
        runs = {scene.name: pool.submit(measure_scene, firmware, scene) for scene in scenes}
        survey.scenes += filter(None, (result(name, run) for name, run in runs.items()))
        if tours:
            survey.tour = result("tour", tours[0])
            survey.rounds = result("rounds", tours[1])
            survey.title_seconds = result("title", tours[2])
    return survey
