"""The budgets that the game is known to miss, so that CI can still tell when it gets worse."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from math import inf
from pathlib import Path

from sim.bench.budgets import Report
from sim.errors import UserError


@dataclass(frozen=True)
class Shortfall:
    """How far a scene may be over its budgets. None leaves a budget as it is."""

    worst_ms: float | None = None
    heap_free_bytes: int | None = None


def read_shortfalls(path: Path) -> dict[str, Shortfall]:
    """The file has a table for each scene."""
    try:
        tables = tomllib.loads(path.read_text(encoding="utf-8-sig"))
        known = {scene: Shortfall(**table) for scene, table in tables.items()}
    except (OSError, ValueError, TypeError) as error:
        raise UserError(f"{path}: {error}") from None
    for scene, table in tables.items():
        if not all(isinstance(figure, int | float) for figure in table.values()):
            raise UserError(f"{path}: the figures for {scene} must be numbers")
    return known


def is_worse(report: Report, known: Mapping[str, Shortfall]) -> bool:
    """Whether it is over a budget, and by more than is known."""
    limits = known.get(report.name, Shortfall())
    slow = report.frames_over_budget > 0 and report.worst_ms > (limits.worst_ms or 0)
    short = report.heap_is_short and report.heap_free_bytes < (limits.heap_free_bytes or inf)
    return slow or short or report.bytes_allocated > 0
