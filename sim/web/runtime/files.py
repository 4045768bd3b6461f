"""The visitor's levels in the data folder, for the Files dialog."""

import zipfile
from io import BytesIO

from game.save import sections
from sim.frontend import userdata
from sim.frontend.level_folder import level_files
from sim.frontend.save_folder import read_copies
from sim.machine.saves import record_in, unpack_slot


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
