"""The visitor's levels and saves in the data folder, for the Files dialog."""

import zipfile
from io import BytesIO

from game.save import sections
from game.save.progress import load_progress
from game.save.record import NEWER, WHOLE
from sim.errors import UserError
from sim.frontend import userdata
from sim.frontend.level_folder import level_files
from sim.frontend.save_folder import read_copies, second_copy
from sim.machine.saves import newest_in_file, record_in, unpack_slot


def slot_levels() -> dict[str, bytes]:
    """The editor's drawings as level files, by the name that `ricochet export` gives each."""
    saved = record_in(read_copies().newest).sections
    slots = [unpack_slot(saved.get(sections.SLOT + slot, b"")) for slot in range(sections.SLOTS)]
    return {f"slot-{slot}.txt": one.text().encode() for slot, one in enumerate(slots, 1) if one}


def own_levels() -> dict[str, bytes]:
    """By path in the levels folder, with the drawings that no file holds yet."""
    files = {path.removeprefix("/levels/"): data for path, data in level_files().items()}
    unfiled = {name: data for name, data in slot_levels().items() if data not in files.values()}
    return {f"editor-{name}": data for name, data in unfiled.items()} | files


def levels_zip(pack: str = "") -> bytes:
    """Of one pack, or of all that the visitor has."""
    packed = BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for path, data in own_levels().items():
            if not pack or path.startswith(f"{pack}/"):
                archive.writestr(path, data)
    return packed.getvalue()


def remove_levels(name: str) -> None:
    """Removes the level file or the pack of this name."""
    for path in level_files():
        if name == path.split("/")[2]:
            (userdata.levels_folder() / path.removeprefix("/levels/")).unlink()


def current_save() -> bytes:
    """Empty if nothing has been saved yet."""
    data = read_copies().newest
    return data if record_in(data).state >= WHOLE else b""


def earlier_saves() -> dict[str, bytes]:
    """Those that have given way to another, by name."""
    found = sorted(second_copy().parent.glob("other-*.sav"))
    return {path.name: path.read_bytes() for path in found}


def describe_save(data: bytes) -> str:
    record = record_in(newest_in_file(data))
    if record.state != WHOLE:
        return "From a newer version" if record.state == NEWER else "Nothing saved yet"
    progress = load_progress(record.sections)
    slots = range(sections.SLOT, sections.SLOT + sections.SLOTS)
    drawings = sum(bool(record.sections.get(slot)) for slot in slots)
    parts = [
        progress.furthest_mission > 1 and f"reached mission {progress.furthest_mission}",
        any(progress.stars) and _count(sum(progress.stars), "star"),
        any(progress.duels_won) and _count(sum(progress.duels_won), "duel") + " won",
        record.sections.get(sections.HIGH_SCORES) and "high scores",
        record.sections.get(sections.ARCADE_RUN) and "an arcade run under way",
        drawings and _count(drawings, "drawing"),
    ]
    return ", ".join(str(part) for part in parts if part).capitalize() or "Options only"


def checked_save(name: str, data: bytes) -> bytes:
    """The record in a save's file, from a browser, the window or a handheld. Raises UserError."""
    save = newest_in_file(data)
    if record_in(save).state == NEWER:
        raise UserError(f"{name} is from a newer version of Ricochet, so it was not loaded.")
    if record_in(save).state != WHOLE:
        raise UserError(f"{name} is cut short, damaged, or not a save. Yours is as it was.")
    return save


def _count(number: int, noun: str) -> str:
    return f"{number} {noun}" + "s" * (number != 1)
