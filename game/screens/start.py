"""The first screen: the title, what is wrong with the save, or whatever settings.toml asks for."""

from __future__ import annotations

import os
from typing import TYPE_CHECKING

from game.rules.builds import HUMAN, SKILL_NAMES
from game.saving import load_save, open_store

if TYPE_CHECKING:
    from game.app import App
    from game.screens.screen import Screen


def first_screen(app: App) -> Screen:
    store = open_store()
    load_save(app, store)
    start = os.getenv("RICOCHET_START")
    if start:
        app.may_doze = False
        return _straight_into_play(app, str(start), app.seed)
    if store.from_newer_game or store.is_damaged:
        from game.screens.save_trouble import save_trouble

        return save_trouble(app, store)
    from game.screens.title import Title

    return Title(app)


def _straight_into_play(app: App, start: str, seed: int) -> Screen:
    if start == "stress":
        from game.screens.stress import StressScene

        return StressScene(app, seed)
    if start == "maze":
        from game.screens.duel import endless_duel

        return endless_duel(app, seed, _drivers("human,normal", 2, 4))
    if start == "arcade":
        from game.screens.arcade.flow import one_run

        return one_run(app, seed, _drivers(HUMAN, 1, 1)[0])
    from game.screens.levels.flow import play_file

    return play_file(app, start, seed)


def _drivers(default: str, fewest: int, most: int) -> list[str]:
    setting = str(os.getenv("RICOCHET_TANKS") or default)
    drivers = [name.strip() for name in setting.lower().split(",")]
    known = all(name == HUMAN or name in SKILL_NAMES for name in drivers)
    if not (known and fewest <= len(drivers) <= most):
        count = f"{fewest} to {most}" if most > fewest else "one"
        raise ValueError(f"RICOCHET_TANKS must name {count} of human, easy, normal and hard")
    return drivers
