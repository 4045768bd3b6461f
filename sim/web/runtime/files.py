"""The visitor's levels in the data folder, for the Files dialog."""

import zipfile
from dataclasses import dataclass
from io import BytesIO

from game.save.sections import SLOT_TAGS
from sim.frontend import userdata
from sim.frontend.level_folder import level_files
from sim.frontend.save_folder import change_save, read_copies
from sim.machine.saves import levels_in_slots, record_in
from sim.web.runtime.drops import numbered


@dataclass(frozen=True)
class Removed:
    """All that it takes to put a level or a pack back."""

    name: str
    # The levels are by path in the levels folder, and the editor's slots by number.
    levels: dict[str, bytes]
    slots: dict[int, bytes]
    had_files: bool


def filed_levels() -> dict[str, bytes]:
    """By path in the levels folder."""
    return {path.removeprefix("/levels/"): data for path, data in level_files().items()}


def own_levels() -> dict[str, bytes]:
    """These include the drawings that no file holds yet."""
    levels = filed_levels()
    for slot, data in _drawings().items():
        if data not in levels.values():
            names = numbered(f"editor-slot-{slot + 1}", ".txt")
            levels[next(name for name in names if name not in levels)] = data
    return levels


def levels_named(name: str) -> dict[str, bytes]:
    """Returns the level of this name, or the levels of this pack."""
    return {path: data for path, data in own_levels().items() if path.split("/")[0] == name}


def zip_of(levels: dict[str, bytes], folder: str = "") -> bytes:
    packed = BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for path, data in levels.items():
            archive.writestr(folder + path, data)
    return packed.getvalue()


def remove(name: str, levels: dict[str, bytes]) -> Removed:
    """A drawing leaves the editor's slot too, or it would come back. The game must be off."""
    filed = levels.keys() & filed_levels().keys()
    for path in filed:
        (userdata.levels_folder() / path).unlink()
    gone = set(levels.values()) - set(filed_levels().values())
    saved = record_in(read_copies().newest).sections
    slots = {slot: saved[SLOT_TAGS[slot]] for slot, data in _drawings().items() if data in gone}
    if slots:
        change_save({SLOT_TAGS[slot]: b"" for slot in slots})
    return Removed(name, levels, slots, bool(filed))


def put_back(removed: Removed) -> None:
    """Nothing that was made since is replaced. The game must be off."""
    drawn = _drawings()
    if slots := {
        SLOT_TAGS[slot]: data for slot, data in removed.slots.items() if slot not in drawn
    }:
        change_save(slots)
    if removed.had_files or not slots:
        for path, data in removed.levels.items():
            userdata.add_file(userdata.levels_folder() / path, data)


def _drawings() -> dict[int, bytes]:
    """Returns the text of each slot's level."""
    levels = levels_in_slots(record_in(read_copies().newest))
    return {slot: level.text().encode() for slot, level in levels.items()}
