"""Opens the arcade's records, and puts a run into words."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.modes.arcade.run import SEED_DIGITS
from game.save.arcade import ArcadeSave
from game.saving import open_store

if TYPE_CHECKING:
    from game.app import App
    from game.modes.arcade.run import Run


def open_records() -> ArcadeSave:
    return ArcadeSave(open_store().sections)


def new_seed(app: App) -> int:
    return app.rng.new_seed() % int(10**SEED_DIGITS)


def seed_text(seed: int) -> str:
    """A seed from the command line may be too long to leave room for the word."""
    return f"seed {seed:06}" if seed < 10**SEED_DIGITS else f"#{seed}"


def progress_text(run: Run) -> str:
    return f"Arena {run.arena}, {run.score} pts"
