"""The files of CIRCUITPY, and the FAT image that the firmware reads them from."""

import json
import os
import re
import tempfile
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from sim.board_model.tools import run_tool
from sim.errors import UserError
from sim.machine.scenario import Scenario

# The firmware keeps the chip's last sector for itself.
_DRIVE_KIB = 2044
CLUSTER_BYTES = 512
_TOO_LARGE = f"the files do not fit on the drive, which holds {_DRIVE_KIB} KB"
# As the firmware formats it: a sector to a cluster, one FAT and 512 entries in the root.
_FORMAT = ("-C", "-a", "-s1", "-f1", "-r512", "--invariant", "-i0", "-nCIRCUITPY")
# The entries for a longer name do not fit in one cluster of its folder.
_MAX_LETTERS_PER_CLUSTER = 195
_SETTINGS = "settings.toml"


def read_folder(folder: Path) -> dict[str, bytes]:
    """The files of a folder that stands for the drive, less the hidden ones."""
    if not any((folder / name).is_file() for name in ("code.py", "main.py")):
        raise UserError(f"{folder} is not a folder with a code.py")
    files, room = {}, _DRIVE_KIB * 1024
    for parent, folders, names in os.walk(folder, followlinks=True):
        folders[:] = filter(_is_copied, folders)
        room -= CLUSTER_BYTES
        for path in filter(
            Path.is_file, (Path(parent, name) for name in names if _is_copied(name))
        ):
            room -= path.stat().st_size
            if room >= 0:
                files[path.relative_to(folder).as_posix()] = path.read_bytes()
        if room < 0:
            raise UserError(f"{folder}: {_TOO_LARGE}")
    return files


def _is_copied(name: str) -> bool:
    return not name.startswith(".") and name != "__pycache__"


def with_scenario(files: Mapping[str, bytes], scenario: Scenario) -> dict[str, bytes]:
    """These files and the scenario's, whose settings replace theirs unless they are defaults."""
    settings = files.get(_SETTINGS, b"")
    for name, value in scenario.settings.items():
        others, found = re.subn(rf"(?m)^[ \t]*{name}[ \t]*=.*".encode(), b"", settings)
        if not found or value != Scenario().settings.get(name):
            # At the top, since the firmware stops reading at a table's heading.
            settings = os.fsencode(f"{name} = {json.dumps(value, ensure_ascii=False)}\n") + others
    levels = {path.lstrip("/"): data for path, data in scenario.drive_files.items()}
    return {**files, **levels, _SETTINGS: settings}


def write_image(files: Mapping[str, bytes], image: Path) -> None:
    if sum(map(len, files.values())) > _DRIVE_KIB * 1024:
        raise UserError(_TOO_LARGE)
    run_tool("mkfs.fat", *_FORMAT, image, _DRIVE_KIB)
    with tempfile.TemporaryDirectory() as scratch:
        for name, data in files.items():
            if "\0" in name or {"", ".."} & set(name.split("/")):
                raise UserError(f"{name!r} cannot be the name of a file on the drive")
            path = Path(scratch, name)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(data)
        _copy(Path(scratch), image, "::/")


def read_file(image: Path, path: str) -> bytes:
    """Empty if it is not there."""
    with tempfile.TemporaryDirectory() as scratch:
        copy = Path(scratch, "copy")
        try:
            run_tool("mcopy", "-i", image, f"::{path}", copy)
        except UserError:
            return b""
        return copy.read_bytes()


def files_in(image: bytes) -> dict[str, bytes]:
    """Those that can still be read, if the file system is damaged."""
    with tempfile.TemporaryDirectory() as scratch:
        copy, folder = Path(scratch, "image"), Path(scratch, "files")
        copy.write_bytes(image)
        folder.mkdir()
        with suppress(UserError):
            run_tool("mcopy", "-s", "-i", copy, "::*", folder)
        paths = filter(Path.is_file, folder.rglob("*"))
        return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def _copy(folder: Path, image: Path, target: str) -> None:
    """In a fixed order, since the order on the drive changes how long a file takes to find."""
    entries = sorted(folder.iterdir())
    # Without `-D s`, mtools would ask on the terminal what to do about a clash of names.
    options = ("-D", "s", "-i", image)
    files = [entry for entry in entries if entry.is_file()]
    if any(len(file.name) > _MAX_LETTERS_PER_CLUSTER for file in files):
        for file in files:
            _run_twice_if_need_be("mcopy", *options, file, target)
    elif files:
        run_tool("mcopy", *options, *files, target)
    for entry in filter(Path.is_dir, entries):
        _run_twice_if_need_be("mmd", *options, target + entry.name)
        _copy(entry, image, f"{target}{entry.name}/")


def _run_twice_if_need_be(name: str, *arguments: object) -> None:
    """mtools adds one cluster to a full folder and then gives up, but a long name may need two."""
    try:
        run_tool(name, *arguments)
    except UserError:
        run_tool(name, *arguments)
