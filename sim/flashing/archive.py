"""The zip that installs the game on a PC without Python."""

import io
import itertools
import zipfile
from pathlib import Path

from sim.errors import UserError
from sim.flashing import manifest
from sim.flashing.disk import parent
from sim.packing.layout import ENTRY_POINTS, README, Files

_STEPS = """\
Ricochet, for the PyBadge, PyBadge LC, EdgeBadge and PyGamer with CircuitPython 9.2 to 10.2

1. If the CIRCUITPY drive has a boot.py, code.py or code.txt of your own, rename it, for example
   to my_code.py. If it has a ricochet folder from an earlier copy of the game, go to that
   game's main menu, so that all is saved, and then delete the folder.
2. Drag the ricochet folder and the two ricochet text files onto the drive.
3. When that has finished, drag boot.py and code.py across.
4. Eject the drive and press the board's reset button.

Saves and levels stay as they are. The licences are in the ricochet folder.
"""
_PACK_STEPS = """
To add the levels, do this before step 4. Open the levels folder on the drive, or make one, and
drag the folders below into it. Rename any folder of the same name that is there first. Do not
drag the levels folder itself: a Mac would replace yours with it.

"""
_PLAIN_FILE = 0o100644 << 16


def write_zip(target: Path, files: Files, levels: Files) -> Path | None:
    """Writes the zip.

    An earlier zip with files that would be lost is moved aside, and its new path is returned.
    """
    if not target.parent.is_dir():
        raise UserError(f"there is no folder {target.parent}. Create it, or name another place.")
    files = files | {README: _readme(levels)}
    # With the manifest, `ricochet flash` and `remove` know the files later on.
    files |= {manifest.NAME: manifest.render(files)} | levels
    packed = _packed(files)
    kept = None
    if target.exists() and target.stat().st_size and _holds_other_work(target, files):
        names = (target.with_stem(f"{target.stem}-old-{number}") for number in itertools.count(1))
        kept = target.rename(next(name for name in names if not name.exists()))
    target.write_bytes(packed)
    return kept


def _readme(levels: Files) -> bytes:
    packs = "".join(f"    {pack}\n" for pack in sorted(set(map(parent, levels))))
    return (_STEPS + (_PACK_STEPS + packs if packs else "")).encode()


def _packed(files: Files) -> bytes:
    """The same files always give the same zip, with the entry points unpacked last."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for path in sorted(files, key=lambda path: (path in ENTRY_POINTS, path)):
            entry = zipfile.ZipInfo(path)
            entry.external_attr = _PLAIN_FILE
            archive.writestr(entry, files[path], zipfile.ZIP_DEFLATED)
    return packed.getvalue()


def _holds_other_work(target: Path, files: Files) -> bool:
    """Returns whether an earlier zip has more than the game and these files.

    A file that is no such zip is refused.
    """
    try:
        with zipfile.ZipFile(target) as archive:
            listed = manifest.parse(archive.read(manifest.NAME)) or {}
            earlier = {name: archive.read(name) for name in archive.namelist()}
    except (zipfile.BadZipFile, KeyError):
        raise UserError(f"{target} exists and is no zip of Ricochet. Name another file.") from None
    del earlier[manifest.NAME]
    return any(
        data != files.get(path) and manifest.digest(data) != listed.get(path)
        for path, data in earlier.items()
    )
