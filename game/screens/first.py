"""Chooses the first screen, by the RICOCHET_ lines of settings.toml."""

from __future__ import annotations

import os

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.app import App


def seed_setting() -> int:
    seed = str(os.getenv("RICOCHET_SEED"))
    return (int(seed) if seed.isdigit() else int.from_bytes(os.urandom(4), "little")) & 0x3FFFFFFF


def first_screen(app: App, start: str | None, save_is_newer: bool) -> None:
    app.attended = not start
    if not start:
        app.go("menus.newer_save" if save_is_newer else "title")
    elif start == "stress":
        app.go("rounds.stress_scene", seed_setting())
    elif start == "maze":
        drivers = str(os.getenv("RICOCHET_TANKS") or "human,normal").lower().split(",")
        app.go("rounds.endless_duel", seed_setting(), [name.strip() for name in drivers])
    else:
        app.go("rounds.level_file", str(start), seed_setting())
