"""The zip that installs the game on a PC without Python."""

import zipfile
from pathlib import Path

from sim.errors import UserError
from sim.flashing import manifest
from sim.flashing.payload import ENTRY_POINTS, Files

_README = """\
Ricochet, for the PyBadge, PyBadge LC, EdgeBadge and PyGamer with CircuitPython 9.2 or 10

1. Copy everything on the CIRCUITPY drive to your PC: the next steps replace files.
2. Delete boot.py, code.py, code.txt and the game folder from the drive, if it has them.
3. Drag the game and lib folders and the two ricochet text files onto the drive. Merge lib
   with the one that is there. On a Mac, hold Option as you drop it and choose Merge.
4. When that has finished, drag boot.py and code.py across.
5. Eject the drive and press the board's reset button.

The licences are game/LICENSE.txt and lib/adafruit_display_text/LICENSE.txt.
"""
_PLAIN_FILE = 0o100644 << 16


def write_zip(target: Path, files: Files) -> None:
    """The same files always give the same zip, with the entry points unpacked last."""
    if not target.parent.is_dir():
        raise UserError(f"there is no folder {target.parent}. Create it, or name another place.")
    if target.exists() and target.stat().st_size and not zipfile.is_zipfile(target):
        raise UserError(f"{target} exists and is no zip. Choose another name.")
    files = files | {"ricochet-readme.txt": _README.encode()}
    # With the manifest, `ricochet flash` and `remove` know the files later on.
    files[manifest.NAME] = manifest.render(files)
    with zipfile.ZipFile(target, "w") as archive:
        for path in sorted(files, key=lambda path: (path in ENTRY_POINTS, path)):
            entry = zipfile.ZipInfo(path)
            entry.external_attr = _PLAIN_FILE
            archive.writestr(entry, files[path], zipfile.ZIP_DEFLATED)
