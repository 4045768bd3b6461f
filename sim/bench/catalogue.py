"""Every scene that the benchmark or the emulator runs, by its name."""

from collections.abc import Iterable

from sim.bench.recorder import Scene
from sim.bench.scenes import pilot_scenes, scripted_scenes
from sim.bench.tour import rounds_scene, tour_scene
from sim.bench.walks import files_for_two_scene, files_scene, walk_scene
from sim.errors import UserError


def all_scenes(seed: int, players_seed: int) -> list[Scene]:
    """`players_seed` is for the pilot's play and for the walk."""
    return [
        *scripted_scenes(seed),
        *pilot_scenes(players_seed),
        tour_scene(seed),
        rounds_scene(seed),
        files_scene(seed),
        files_for_two_scene(seed),
        walk_scene(players_seed),
    ]


def choose_scenes(scenes: Iterable[Scene], names: list[str]) -> list[Scene]:
    """All of them, if none is named."""
    by_name = {scene.name: scene for scene in scenes}
    for name in names:
        if name not in by_name:
            raise UserError(f"{name!r} is not a scene; use {', '.join(by_name)}")
    return [by_name[name] for name in names or by_name]
