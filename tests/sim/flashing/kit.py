"""Two small versions of a game, an owner's files, and ways to lay out and compare drives."""

from pathlib import Path

LIBRARY = "lib/adafruit_display_text/label.py"
OLD = {
    "boot.py": b"from game.save import repair\n",
    "code.py": b"from game.launch import launch\n",
    "game/launch.py": b"launch 1",
    "game/same.py": b"same",
    "game/stale/gone.py": b"gone",
    "game/view/hud.py": b"a package that becomes a module",
    "game/rules.py": b"a module that becomes a package",
    "lib/handheld/__init__.py": b"handheld",
    LIBRARY: b"label",
}
NEW = {
    "boot.py": OLD["boot.py"],
    "code.py": OLD["code.py"] + b"launch()\n",
    "game/launch.py": b"launch 2",
    "game/same.py": b"same",
    "game/view.py": b"view",
    "game/rules/world.py": b"world",
    "lib/handheld/__init__.py": b"handheld",
    LIBRARY: b"label",
}


def boot_out(version="10.2.1", name="Adafruit Pybadge", board_id="pybadge") -> bytes:
    lines = [f"Adafruit CircuitPython {version} on 2026-05-13; {name} with samd51j19"]
    lines += [f"Board ID:{board_id}", "UID:00FF"] if board_id else []
    return "\r\n".join([*lines, ""]).encode()


UNTOUCHED = {
    "boot_out.txt": boot_out(),
    "settings.toml": b"RICOCHET_START = 'stress'",
    "saves/ricochet.sav": b"save",
    "levels/mine.txt": b"level",
    "lib/neopixel.mpy": b"neopixel",
    "main.py": b"main",
}
IN_THE_WAY = {
    "CODE.PY": b"my program",
    "boot.py": b"my boot",
    "code.txt": b"my other program",
    "handheld/pins.py": b"my package",
    "game": b"my file",
    "lib/adafruit_display_text/label.mpy": b"my library",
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
