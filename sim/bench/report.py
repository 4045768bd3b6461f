"""Estimates a scene's figures."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from PIL import Image

from sim.bench.budgets import MIN_PAUSED_FREE_BYTES, Report, report_of
from sim.bench.estimate import FIT, frame_ms
from sim.bench.frames import Work, find_allocation, paused_heap_bytes, run_drawing, run_logic
from sim.bench.guest.reports import PLAYED
from sim.bench.heap_users import heap_users
from sim.bench.recorder import Scene
from sim.errors import UserError
from sim.firmware.display import Refresh

_MAX_SEARCHES = 5


@dataclass
class Counts:
    # The frames of play, by their numbers.
    play: dict[int, Work]
    refreshes: list[list[Refresh]]
    heap_kept_bytes: int
    last_picture: Image.Image


def count(scene: Scene) -> Counts:
    drawing = run_drawing(scene)
    frames = run_logic(scene).frames
    play = {number: work for number, work in enumerate(frames) if work.report == PLAYED}
    if not play:
        raise UserError(f"{scene.name}: play never began")
    return Counts(play, drawing.refreshes, paused_heap_bytes(scene), drawing.last_picture)


def estimate(scene: Scene, counts: Counts) -> Report:
    costs = {frame: frame_ms(work, counts.refreshes[frame]) for frame, work in counts.play.items()}
    allocated = sum(work.bytes_allocated for work in counts.play.values())
    return report_of(scene, costs, allocated, FIT.heap_bytes - counts.heap_kept_bytes)


def measure(scene: Scene) -> Report:
    counts = count(scene)
    report = estimate(scene, counts)
    report.over_budget += allocations(scene, counts.play)
    if report.heap_free_bytes < MIN_PAUSED_FREE_BYTES:
        report.over_budget += heap_users(scene)
    return report


def allocations(scene: Scene, play: Mapping[int, Work]) -> Iterator[str]:
    """Looks into one frame for each amount allocated, as those tend to have different causes."""
    first_by_amount = {work.bytes_allocated: frame for frame, work in reversed(list(play.items()))}
    first_by_amount.pop(0, None)
    places = set()
    for frame in sorted(first_by_amount.values())[:_MAX_SEARCHES]:
        if (place := find_allocation(scene, frame)) not in places:
            places.add(place)
            yield f"tick {frame + 1} allocates at {place}"
