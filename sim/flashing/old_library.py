"""What becomes of the library that 1.0.0 and 1.1.0 put in the owner's lib/.

The game no longer needs it there, but the owner's programs may. And a zip's copy may have landed
on one that the owner already had, so its manifest does not prove whose it is.
"""

from collections.abc import Collection
from pathlib import PurePosixPath

from sim.flashing import backups, manifest, old_releases
from sim.flashing.disk import Disk, is_litter
from sim.flashing.ownership import Kind, Ownership
from sim.flashing.payload import README
from sim.packing.layout import GAME_FOLDER

_NAME = "adafruit_display_text"
FOLDER = f"lib/{_NAME}/"
MODULES = (f"{FOLDER}__init__.py", f"{FOLDER}label.py")
_PROGRAM_ENDINGS = (".py", ".mpy", "boot.txt", "code.txt", "main.txt")


def leaving(disk: Disk, ownership: Ownership, games: Collection[str]) -> dict[str, Kind]:
    """Its modules that can go, and as whose, given the other files that are the game's."""
    if not ownership.has_old_game:
        return {}
    listed = ownership.listed
    # Unlike a zip, `flash` left a library that was already there off its list.
    is_list_exact = README not in listed and any(map(old_releases.is_in_own_folder, listed))
    copies = {
        found: path
        for path in MODULES
        for found in disk.find(path)
        if old_releases.shipped(path, data := disk.read(found))
        and (not is_list_exact or listed.get(path) == manifest.digest(data or b""))
    }
    owners = _owners_programs(disk, {*games, *copies})
    is_needed = any(
        place.startswith(FOLDER) or _NAME.encode() in data for place, data in owners.items()
    )
    going = {}
    for found, path in copies.items():
        if {path, str(PurePosixPath(path).with_suffix(".mpy"))} & owners.keys():
            # The owner's version takes over, and this one must not come back to hide it.
            going[found] = Kind.GAME if is_list_exact else Kind.EDITED
        elif not is_needed:
            going[found] = Kind.GAME if is_list_exact else Kind.OWN
    return going


def _owners_programs(disk: Disk, games: set[str]) -> dict[str, bytes]:
    """The owner's code, on the drive or in the backups, by its proper place in lower case."""
    skipped = (GAME_FOLDER, backups.FOLDER)
    tops = [name for name in disk.names("") if name.lower() not in skipped and not is_litter(name)]
    places = {path: path for top in tops for path in disk.walk(top) if path not in games}
    # Copies that this module sent to the backups say nothing about what the owner uses.
    places |= {
        path: place
        for path, place in backups.own_files(disk).items()
        if not old_releases.shipped(place, disk.read(path))
    }
    return {
        place.lower(): disk.read(path) or b""
        for path, place in places.items()
        if place.lower().endswith(_PROGRAM_ENDINGS) and not disk.is_debris(path)
    }
