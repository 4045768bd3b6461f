"""Gathers the game, and all the Python that runs it in a browser, in one zip."""

import json
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path
from zipfile import ZipFile

import sim
from sim.machine.drive import Drive
from sim.machine.sleepers import sleeping_names
from sim.machine.source_drive import drive_with_game
from sim.packing.layout import Files
from sim.paths import source_files
from sim.web.runtime.bundle import CONTENTS

# Blinka's displayio, and what that imports.
_LIBRARIES = ("displayio", "vectorio", "bitmaptools", "circuitpython_typing", "typing_extensions")
_BUILT_IN_LEVELS = "game/levels/"


def write_sources(target: Path, packs: Files) -> None:
    """`packs` are more level files, by their paths on the drive."""
    drive = Drive({path: file for path, file in drive_with_game({}).items() if file is not None})
    game = {path.lstrip("/"): bytes(data) for path, data in drive.files.items()}
    built_in = {
        path: file.read_bytes()
        for path, file in source_files().items()
        if path.startswith(_BUILT_IN_LEVELS)
    }
    contents = {
        "sleepers": sleeping_names(game),
        "drive": sorted(game),
        "packs": sorted(packs),
        "built_in": sorted(built_in),
    }
    files = game | packs | built_in | _modules() | {CONTENTS: json.dumps(contents).encode()}
    with ZipFile(target, "w") as archive:
        for path in sorted(files):
            archive.writestr(path, files[path])


def _modules() -> Files:
    package = Path(sim.__file__).parent
    # precompile.py drops those that the page does not import.
    own = [file for file in package.rglob("*.py") if not file.is_relative_to(package / "drive")]
    files = {file.relative_to(package.parent).as_posix(): file.read_bytes() for file in own}
    for name in _LIBRARIES:
        spec = find_spec(name)
        assert spec and spec.origin
        origin = Path(spec.origin)
        if spec.submodule_search_locations:
            files |= {f"{name}/{one.name}": one.read_bytes() for one in origin.parent.glob("*.py")}
        else:
            files[origin.name] = origin.read_bytes()
    # Recordings name the version that made them, which Python looks up here.
    number = version("ricochet-tanks")
    metadata = f"Metadata-Version: 2.1\nName: ricochet-tanks\nVersion: {number}\n"
    return files | {f"ricochet_tanks-{number}.dist-info/METADATA": metadata.encode()}
