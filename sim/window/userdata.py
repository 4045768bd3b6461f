"""Where the window keeps the save, the user's levels, pictures and recordings."""

import os
import time
from contextlib import suppress
from pathlib import Path

from platformdirs import user_data_path

from sim.firmware.memory import NVM_BYTES
from sim.machine.scenario import LARGEST_FILE_BYTES, MOST_FILES


def data_folder() -> Path:
    return Path(os.environ.get("RICOCHET_DATA") or user_data_path("ricochet", appauthor=False))


def nvm_file() -> Path:
    return data_folder() / "nvm.bin"


def read_nvm() -> bytes:
    try:
        with nvm_file().open("rb") as file:
            return file.read(NVM_BYTES)
    except FileNotFoundError:
        return b""


def write_nvm(data: bytes) -> None:
    """Replaces the save in one step, so that a crash of the PC leaves the old or the new one."""
    data_folder().mkdir(parents=True, exist_ok=True)
    draft = nvm_file().with_suffix(f".{os.getpid()}.tmp")
    with draft.open("wb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())
    draft.replace(nvm_file())


def levels_folder() -> Path:
    return data_folder() / "levels"


def level_paths() -> list[Path]:
    # An editor's hidden swap file must not restart the game. One place is left for --level.
    found = sorted(path for path in levels_folder().glob("[!.]*") if path.is_file())
    return found[: MOST_FILES - 1]


def level_files() -> dict[str, bytes]:
    """The user's levels, by their path on the drive. One that cannot be read is left out."""
    files = {}
    for path in level_paths():
        with suppress(OSError), path.open("rb") as file:
            files[f"/levels/{path.name}"] = file.read(LARGEST_FILE_BYTES)
    return files


def fresh_path(folder: str, suffix: str) -> Path:
    """A name in a subfolder of the data folder that no file has yet."""
    parent = data_folder() / folder
    parent.mkdir(parents=True, exist_ok=True)
    stamp = time.strftime("%Y%m%d-%H%M%S")
    path, copy = parent / f"{stamp}{suffix}", 1
    while path.exists():
        copy += 1
        path = parent / f"{stamp}-{copy}{suffix}"
    return path
