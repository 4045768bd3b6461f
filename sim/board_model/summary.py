"""A run in a few figures."""

import math
from collections.abc import Iterator
from itertools import islice
from typing import Any

from sim.bench.budgets import FRAME_MS
from sim.board_model.run import Run

_PROFILE_ROWS = 20
_PERCENTILES = {"p50": 0.5, "p99": 0.99, "max": 1.0}

Summary = dict[str, Any]


def summarise(run: Run, from_s: float | None = None) -> Summary:
    """Covers what starts after `from_s`, or else after the loading."""
    if from_s is None:
        from_s = run.loaded_s or 0

    def count(times: list[float]) -> int:
        return sum(time > from_s for time in times)

    frames = [frame for frame in run.frames if frame.start_s > from_s]
    busy = sorted(frame.busy_ms for frame in frames)
    at_end = [] if run.free_bytes_at_end is None else [run.free_bytes_at_end]
    summary: Summary = {
        "frames": len(frames),
        "fps": round(len(frames) / (frames[-1].end_s - frames[0].start_s), 2) if frames else None,
        "busy_ms": {
            name: busy[math.ceil(share * len(busy)) - 1] if busy else None
            for name, share in _PERCENTILES.items()
        },
        "frames_over_16_7_ms": sum(time > FRAME_MS for time in busy),
        "bytes_allocated": sum(frame.bytes_allocated for frame in frames),
        "collections": sum(frame.collections for frame in frames),
        "seconds_to_first_frame": run.frames[0].end_s if run.frames else None,
        "seconds_to_load": run.loaded_s,
        "free_heap": {
            "least_after_collection": min(
                (sample.free_bytes for sample in run.heap if sample.time_s > from_s), default=None
            ),
            "least_in_whole_run": min(
                [sample.free_bytes for sample in run.heap] + at_end, default=None
            ),
            "at_end": run.free_bytes_at_end,
        },
        "nvm_writes": count(run.nvm_writes),
        "drive_erases": count(run.drive_erases),
        "max_erases_of_a_sector": max(run.erases_by_sector.values(), default=0),
        "sounds_started": count(run.sounds_started),
        "audio_underruns": count(run.audio_underruns),
        "traceback": run.has_traceback,
        "ended": run.ended,
        "seconds": run.seconds,
    }
    if run.profile:
        busiest = islice(run.profile.items(), _PROFILE_ROWS)
        summary["profile_percent"] = {name: round(100 * share, 1) for name, share in busiest}
    return summary


def summary_lines(summary: Summary, indent: str = "") -> Iterator[str]:
    width = max(map(len, summary))
    for name, value in summary.items():
        if isinstance(value, dict):
            yield indent + name
            yield from summary_lines(value, indent + "  ")
        else:
            yield f"{indent}{name:{width}}  {'-' if value is None else value}"
