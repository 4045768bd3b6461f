"""What the arcade's pages take from outside a run: the saved records, and new seeds."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.modes.arcade.run import SEED_DIGITS
from game.save.arcade import ArcadeSave
from game.saving import open_store

if TYPE_CHECKING:
    from game.app import App


def open_records() -> ArcadeSave:
    return ArcadeSave(open_store().sections)


def new_seed(app: App) -> int:
    return app.rng.new_seed() % int(10**SEED_DIGITS)
