"""Where the window keeps the save, the user's levels, pictures and recordings."""

import os
import time
from pathlib import Path

from platformdirs import user_data_path

from sim.firmware.memory import NVM_BYTES

# The game refuses a far smaller level file, so the rest of a huge one need not be read.
_LEVEL_BYTES_READ = 16 * 1024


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


def level_paths() -> list[Path]:
    return sorted(path for path in (data_folder() / "levels").glob("*") if path.is_file())


def level_files() -> dict[str, bytes]:
    """The user's levels, by their path on the drive."""
    files = {}
    for path in level_paths():
        with path.open("rb") as file:
            files[f"/levels/{path.name}"] = file.read(_LEVEL_BYTES_READ)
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
