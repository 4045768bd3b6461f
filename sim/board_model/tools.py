"""The system's programs that the emulator needs, and its own, which it compiles on first use."""

import hashlib
import importlib.util
import os
import platform
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from platformdirs import user_cache_path

from sim.errors import UserError

_SOURCES = Path(__file__).parent / "c"
# With this, mtools dates each file 1 January 2000, so the same files always give the same image.
_FIXED_DATE = {"SOURCE_DATE_EPOCH": "946684800"}
_PACKAGES = {"gcc": "gcc", "mkfs.fat": "dosfstools", "mcopy": "mtools", "mmd": "mtools"}
_LIBRARIES = ("unicorn", "elftools")
_KEY_LENGTH = 16


def _find(name: str) -> str | None:
    # Debian keeps mkfs.fat off an ordinary user's path.
    return shutil.which(name) or shutil.which(name, path="/usr/sbin:/sbin")


def what_is_missing() -> str:
    """Why the emulator cannot run on this PC, or nothing if it can."""
    if sys.platform != "linux":
        return "the emulator runs only on Linux"
    if not all(map(importlib.util.find_spec, _LIBRARIES)):
        return (
            "the emulator needs the `emulate` extra; in the source folder: pip install '.[emulate]'"
        )
    packages = sorted({package for name, package in _PACKAGES.items() if not _find(name)})
    return f"the emulator needs these system packages: {', '.join(packages)}" if packages else ""


def run_tool(name: str, *arguments: object) -> str:
    """Returns what it printed."""
    done = subprocess.run(
        [_find(name) or name, *map(str, arguments)],
        stdin=subprocess.DEVNULL,
        capture_output=True,
        errors="replace",
        env=os.environ | _FIXED_DATE,
    )
    if done.returncode:
        # mtools says nothing when it skips a file.
        cause = done.stderr.strip() or "two names differ only in case, or one is not allowed on FAT"
        raise UserError(f"{name} failed: {cause}")
    return done.stdout


def compiled_model() -> Path:
    """The model's executable, compiled if the user's cache does not have it yet."""
    spec = importlib.util.find_spec("unicorn")
    assert spec and spec.origin
    unicorn = Path(spec.origin).parent
    key = hashlib.sha256(f"{unicorn} {platform.machine()}".encode())
    for source in sorted(_SOURCES.glob("*.[ch]")):
        key.update(source.read_bytes())
    cache = user_cache_path("ricochet", appauthor=False)
    program = cache / f"board-model-{key.hexdigest()[:_KEY_LENGTH]}"
    if not program.exists():
        cache.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=cache) as scratch:
            built = Path(scratch) / program.name
            link = [unicorn / "lib/libunicorn.so.2", f"-Wl,-rpath,{unicorn / 'lib'}"]
            sources = sorted(_SOURCES.glob("*.c"))
            run_tool(
                "gcc", "-O2", "-flto", f"-I{unicorn / 'include'}", *sources, *link, "-o", built
            )
            built.replace(program)
    return program
