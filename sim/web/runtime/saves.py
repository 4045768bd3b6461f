"""The save in use and the earlier ones, for the Files dialog."""

from base64 import b64encode
from datetime import datetime
from typing import Any

from game.modes.arcade.run import Run
from game.save import sections
from game.save.arcade import MAX_RUNS, ArcadeSave
from game.save.progress import load_progress
from game.save.record import NEWER, WHOLE
from sim.errors import UserError
from sim.frontend.save_folder import read_copies, saves_set_aside, time_set_aside
from sim.machine.saves import newest_in_file, record_in

_SAVE_NAME = "ricochet.sav"


def listing() -> dict[str, Any]:
    """The earlier saves come latest first, and those of 2.2.0, which have no date, come last."""
    current = read_copies().newest
    dated = [(time_set_aside(path), path) for path in saves_set_aside()]
    dated.sort(key=lambda one: (one[0] or datetime.min, one[1].stem), reverse=True)
    return {
        "current": _entry(current) if record_in(current).state >= WHOLE else None,
        "earlier": [
            _entry(data := path.read_bytes())
            | {"name": path.name, "date": when and when.isoformat()}
            | {"hasOtherRuns": bool(_runs_lacking(current, data))}
            for when, path in dated
        ],
    }


def remove_earlier(name: str) -> None:
    for path in saves_set_aside():
        if path.name == name:
            path.unlink()


def adding_runs_of(name: str) -> dict[int, bytes]:
    """Returns the sections that give the save in use an earlier one's runs. Raises UserError."""
    current = read_copies().newest
    (earlier,) = (path.read_bytes() for path in saves_set_aside() if path.name == name)
    arcade = ArcadeSave(record_in(current).sections)
    for run in _runs_lacking(current, earlier):
        arcade.keep(run)
    if len(arcade.runs) > MAX_RUNS:
        raise UserError(f"A save has room for {MAX_RUNS} runs. Finish one of yours first.")
    return arcade.changes()


def checked_save(name: str, data: bytes) -> bytes:
    """Returns the record in a file from a browser, the window or a handheld. Raises UserError."""
    save = newest_in_file(data)
    if record_in(save).state == NEWER:
        raise UserError(f"{name} is from a newer version of Ricochet, so it was not loaded.")
    if record_in(save).state != WHOLE:
        raise UserError(f"{name} is cut short, damaged, or not a save. Yours is as it was.")
    return save


def describe(data: bytes) -> str:
    record = record_in(newest_in_file(data))
    if record.state != WHOLE:
        return "From a newer version" if record.state == NEWER else "Damaged"
    saved = record.sections
    progress = load_progress(saved)
    drawings = sum(bool(saved.get(tag)) for tag in sections.SLOT_TAGS)
    arcade = ArcadeSave(saved)
    duels = sum(progress.duels_won) + sum(progress.duels_lost)
    parts = [
        progress.furthest_mission > 1 and f"reached mission {progress.furthest_mission}",
        any(progress.stars) and _count(sum(progress.stars), "star"),
        saved.get(sections.LEVEL_RESULTS) and "stars on level files",
        duels and f"won {sum(progress.duels_won)} of {_count(duels, 'duel')}",
        saved.get(sections.CAMPAIGN_FOR_TWO) and "a campaign for two",
        arcade.scores and f"a high score of {arcade.scores[0].score}",
        *(f"a run at arena {run.arena} with {run.score} points" for run in arcade.runs),
        drawings and _count(drawings, "drawing"),
    ]
    return ", ".join(str(part) for part in parts if part).capitalize() or "Nothing won or drawn"


def _runs_lacking(current: bytes, earlier: bytes) -> list[Run]:
    """Returns the runs that have come further in the earlier save than in the one in use."""
    if record_in(current).state != WHOLE:
        return []
    reached = {run.seed: run.arena for run in ArcadeSave(record_in(current).sections).runs}
    runs = ArcadeSave(record_in(newest_in_file(earlier)).sections).runs
    return [run for run in runs if run.arena > reached.get(run.seed, 1)]


def _entry(data: bytes) -> dict[str, Any]:
    return {
        "summary": describe(data),
        "canLoad": record_in(newest_in_file(data)).state == WHOLE,
        "file": {"name": _SAVE_NAME, "base64": b64encode(data).decode()},
    }


def _count(number: int, noun: str) -> str:
    return f"{number} {noun}" + "s" * (number != 1)
