"""The save in use and the earlier ones, for the Files dialog."""

from base64 import b64encode
from datetime import datetime
from typing import Any

from game.save import sections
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
            _entry(path.read_bytes()) | {"name": path.name, "date": when and when.isoformat()}
            for when, path in dated
        ],
    }


def remove_earlier(name: str) -> None:
    for path in saves_set_aside():
        if path.name == name:
            path.unlink()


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
    slots = range(sections.SLOT, sections.SLOT + sections.SLOTS)
    drawings = sum(bool(saved.get(slot)) for slot in slots)
    duels = sum(progress.duels_won) + sum(progress.duels_lost)
    parts = [
        progress.furthest_mission > 1 and f"reached mission {progress.furthest_mission}",
        any(progress.stars) and _count(sum(progress.stars), "star"),
        saved.get(sections.LEVEL_RESULTS) and "stars on level files",
        duels and f"won {sum(progress.duels_won)} of {_count(duels, 'duel')}",
        saved.get(sections.HIGH_SCORES) and "high scores",
        saved.get(sections.ARCADE_RUN) and "an arcade run under way",
        drawings and _count(drawings, "drawing"),
    ]
    return ", ".join(str(part) for part in parts if part).capitalize() or "Nothing won or drawn"


def _entry(data: bytes) -> dict[str, Any]:
    return {
        "summary": describe(data),
        "canLoad": record_in(newest_in_file(data)).state == WHOLE,
        "file": {"name": _SAVE_NAME, "base64": b64encode(data).decode()},
    }


def _count(number: int, noun: str) -> str:
    return f"{number} {noun}" + "s" * (number != 1)
