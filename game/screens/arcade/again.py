"""Another run like the last, with no menu in between."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.modes.arcade.garage import new_run
from game.rules.tank_specs import HUMAN
from game.screens.arcade import routes
from game.screens.arcade.begin import begin_run
from game.screens.arcade.records import new_seed

if TYPE_CHECKING:
    from game.app import App
    from game.modes.arcade.run import Run


def run_again(app: App, last: Run, keeps_seed: bool) -> None:
    """Practice starts again in the arena in which it ended."""
    seed = last.seed if keeps_seed else new_seed(app)
    if last.driver == HUMAN and not last.is_kept:
        app.go(routes.one_run, seed, HUMAN, last.arena)
    else:
        begin_run(app, new_run(seed, last.tank, last.rank, last.driver), may_teach=False)
