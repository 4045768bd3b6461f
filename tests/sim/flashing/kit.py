"""Two small versions of a game, an owner's files, and ways to lay out and compare drives."""

import shutil
from pathlib import Path

from game.save.ring import RING_BYTES
from sim.flashing.disk import Disk

SAVE = "saves/ricochet.sav"
BLANK_SAVE = {SAVE: b"\xff" * RING_BYTES}
EDITION = "ricochet/edition.txt"
LAUNCH = "ricochet/game/launch.mpy"
OLD = {
    "boot.py": b"from game.save import repair\n",
    "code.py": b"from game.launch import launch\n",
    EDITION: b"1111111111111111\n",
    LAUNCH: b"launch 1",
    "ricochet/game/same.mpy": b"same",
    "ricochet/game/stale/gone.mpy": b"gone",
    "ricochet/game/view/hud.mpy": b"a package that becomes a module",
    "ricochet/game/rules.mpy": b"a module that becomes a package",
}
NEW = {
    "boot.py": OLD["boot.py"],
    "code.py": OLD["code.py"] + b"launch()\n",
    EDITION: b"2222222222222222\n",
    LAUNCH: b"launch 2",
    "ricochet/game/same.mpy": b"same",
    "ricochet/game/view.mpy": b"view",
    "ricochet/game/rules/world.mpy": b"world",
}
# What one save makes of OLD.
TWEAKED = OLD | {EDITION: b"3333333333333333\n", LAUNCH: b"launch 3"}
LEVEL = "\n".join(["." * 20] * 6 + ["....P" + "." * 15] + ["." * 20] * 7 + [""]).encode()


def boot_out(version="10.2.1", name="Adafruit Pybadge", board_id="pybadge") -> bytes:
    lines = [f"Adafruit CircuitPython {version} on 2026-05-13; {name} with samd51j19"]
    lines += [f"Board ID:{board_id}", "UID:00FF"] if board_id else []
    return "\r\n".join([*lines, ""]).encode()


UNTOUCHED = {
    "boot_out.txt": boot_out(),
    "settings.toml": b"RICOCHET_START = 'stress'",
    SAVE: b"save".ljust(RING_BYTES),
    "levels/mine.txt": b"level",
    "lib/neopixel.mpy": b"neopixel",
    "main.py": b"main",
}
IN_THE_WAY = {
    "CODE.PY": b"my program",
    "boot.py": b"my boot",
    "code.txt": b"my other program",
    "ricochet/game": b"my file",
    "ricochet/game.py": b"my module",
}


def fill(root: Path, files: dict[str, bytes]) -> Path:
    root.mkdir(exist_ok=True)
    for path, data in files.items():
        (root / path).parent.mkdir(parents=True, exist_ok=True)
        (root / path).write_bytes(data)
    return root


def contents(root: Path) -> dict[str, bytes]:
    files = (path for path in root.rglob("*") if path.is_file())
    return {path.relative_to(root).as_posix(): path.read_bytes() for path in files}


def backed_up(root: Path) -> list[tuple[str, str, bytes]]:
    """The kind, first path and contents of each backup, whichever run made it."""
    found = contents(root / "ricochet-backup").items()
    return sorted((path.split("-")[0], path.partition("/")[2], data) for path, data in found)


def outside_backups(root: Path) -> dict[str, bytes]:
    skipped = ("ricochet-backup/", "ricochet-files.txt")
    return {path: data for path, data in contents(root).items() if not path.startswith(skipped)}


def tree(root: Path) -> set[str]:
    """Files and folders alike."""
    return {path.relative_to(root).as_posix() for path in root.rglob("*")}


class FilmedDisk(Disk):
    """Keeps a copy of the drive after each change, and part way through those that can tear."""

    def __init__(self, root):
        super().__init__(root)
        self.cuts = []

    def cut(self):
        copy = self.root.with_name(f"cut{len(self.cuts)}")
        self.cuts.append(shutil.copytree(self.root, copy))

    def store(self, path, data):
        for torn in (data[: len(data) // 2], b"\xff" * len(data), data):
            super().store(path, torn)
            self.cut()

    def overwrite(self, path, data):
        for torn in (data[: len(data) // 2], data):
            super().overwrite(path, torn)
            self.cut()

    def rename(self, source, target):
        # On FAT, a rename over a file is a deletion and then a rename.
        if (self.root / target).exists():
            self.delete(target)
        super().rename(source, target)
        self.cut()

    def delete(self, path):
        super().delete(path)
        self.cut()

    def make_folder(self, path):
        super().make_folder(path)
        self.cut()

    def remove_folder(self, path):
        super().remove_folder(path)
        self.cut()
