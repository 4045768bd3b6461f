"""The first screen: the title, what is wrong with the save, or whatever settings.toml asks for."""

from __future__ import annotations

import os
from typing import TYPE_CHECKING

from game.loader import routes
from game.modes.arcade.objectives import MAX_FIRST_ARENA
from game.rules.tank_specs import HUMAN, SKILL_NAMES
from game.saving import load_save, open_store

if TYPE_CHECKING:
    from game.app import App
    from game.screens.screen import Route


def first_screen(app: App) -> None:
    store = open_store()
    load_save(app, store)
    start = os.getenv("RICOCHET_START")
    app.may_sleep = not start
    if start == "stress":
        app.open_mode(_stress)
    elif start == "maze":
        drivers = _drivers("human,normal", 2, 4)
        if drivers.count(HUMAN) > 1:
            app.open_mode(_shared, "", drivers)
        else:
            app.open_mode(_maze, drivers)
    elif start == "arcade":
        app.open_mode(_arcade, app.seed, _drivers(HUMAN, 1, 1)[0], _first_arena())
    elif start and os.getenv("RICOCHET_TANKS"):
        if _drivers("", 2, 2) != [HUMAN, HUMAN]:
            raise ValueError("RICOCHET_TANKS must be human,human for a level")
        app.open_mode(_shared, str(start), [HUMAN, HUMAN])
    elif start:
        app.open_mode(_level_file, str(start), app.seed)
    elif store.from_newer_game or store.is_damaged or store.is_at_risk():
        app.go(routes.save_trouble)
    else:
        app.go(routes.title)


def _first_arena() -> int:
    """Returns 0 if the settings name no arena."""
    setting = str(os.getenv("RICOCHET_ARENA", "")).strip()
    if setting and not (setting.isdigit() and 1 <= int(setting, 10) <= MAX_FIRST_ARENA):
        raise ValueError(f"RICOCHET_ARENA must be a whole number from 1 to {MAX_FIRST_ARENA}")
    return int(setting or "0", 10)


def _drivers(default: str, minimum: int, maximum: int) -> list[str]:
    setting = str(os.getenv("RICOCHET_TANKS") or default)
    drivers = [name.strip() for name in setting.lower().split(",")]
    known = all(name == HUMAN or name in SKILL_NAMES for name in drivers)
    if not (known and minimum <= len(drivers) <= maximum):
        count = f"{minimum} to {maximum}" if maximum > minimum else "one"
        raise ValueError(f"RICOCHET_TANKS must name {count} of human, easy, normal and hard")
    return drivers


# compiler: chunk after play
def _stress() -> Route[()]:
    from game.screens.stress import StressScene

    return StressScene


# compiler: chunk after play
def _maze() -> Route[list[str]]:
    from game.screens.duel.routes import endless_duel

    return endless_duel


# compiler: chunk after play
def _shared() -> Route[str, list[str]]:
    from game.screens.party.routes import shared_start

    return shared_start


# compiler: chunk after play
def _arcade() -> Route[int, str, int]:
    from game.screens.arcade.routes import one_run

    return one_run


# compiler: chunk after play
def _level_file() -> Route[str, int]:
    from game.screens.levels.routes import play_file

    return play_file
