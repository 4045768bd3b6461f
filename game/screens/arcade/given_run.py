"""Runs that start with no menu: as settings.toml asks, or again after the last."""

from __future__ import annotations

import os
from typing import TYPE_CHECKING

from game.modes.arcade.garage import new_run, read_kit
from game.rules.tank_specs import HUMAN
from game.screens.arcade.begin import begin_run
from game.screens.arcade.records import new_seed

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


def run_again(app: App, last: Run, keeps_seed: bool) -> None:
    """Starts another run like the last. Practice starts again in the arena in which it ended."""
    run = new_run(last.seed if keeps_seed else new_seed(app), last.tank, last.rank, last.driver)
    if last.driver == HUMAN and not last.is_kept:
        _make_practice(run, last.arena)
    begin_run(app, run, may_teach=False)


def _make_practice(run: Run, arena: int) -> None:
    # The import is here so that an ordinary run starts sooner.
    from game.modes.arcade.offers import take, upgrades_named

    run.arena = arena
    run.is_kept = False
    names = os.getenv("RICOCHET_UPGRADES")
    for upgrade in upgrades_named(str(names)) if names else ():
        if run.levels[upgrade.number] < upgrade.maximum:
            take(run, upgrade)
