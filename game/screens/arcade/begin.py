"""The one way into a new run. It asks before a saved run has to make way."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.save.arcade import MAX_RUNS
from game.screens.arcade import routes
from game.screens.arcade.records import open_records

if TYPE_CHECKING:
    from game.app import App
    from game.modes.arcade.run import Run


def begin_run(app: App, run: Run, may_teach: bool = True) -> None:
    """The run has nothing to save until it wins, but is sure of the room from now on."""
    if run.is_kept:
        records = open_records()
        run.has_aiming_line = records.needs_aiming_line()
        run.needs_lesson = may_teach and not (records.career.arenas_won or records.scores)
        if records.run_of(run.seed) or len(records.runs) >= MAX_RUNS:
            app.go(routes.saved_runs, run)
            return
    app.go(routes.play_arena, run)
