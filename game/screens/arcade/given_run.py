"""A run that starts with no menu, as settings.toml asks."""

from __future__ import annotations

import os
from typing import TYPE_CHECKING

from game.modes.arcade.garage import new_run, read_kit
from game.modes.arcade.offers import take, upgrades_named
from game.screens.arcade.begin import begin_run

if TYPE_CHECKING:
    from game.app import App
    from game.modes.arcade.run import Run


def one_run(app: App, seed: int, driver: str, arena: int) -> None:
    """Unless `arena` is 0, the run starts there as practice, and is neither saved nor scored."""
    tank, rank = read_kit(str(os.getenv("RICOCHET_KIT") or "0,0"))
    run = new_run(seed, tank, rank, driver)
    if arena:
        _make_practice(run, arena)
    begin_run(app, run)


def _make_practice(run: Run, arena: int) -> None:
    run.arena = arena
    run.is_kept = False
    names = os.getenv("RICOCHET_UPGRADES")
    for upgrade in upgrades_named(str(names)) if names else ():
        if run.levels[upgrade.number] < upgrade.maximum:
            take(run, upgrade)
