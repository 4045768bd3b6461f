"""How a run is saved and ends. `routes.next_arena` leads through the choices between arenas.

Saves wear the flash, so a run is saved only when an arena is won and when the player leaves.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.modes.arcade.rewards import pay_rewards
from game.screens.arcade import routes
from game.screens.arcade.records import open_records

if TYPE_CHECKING:
    from game.app import App
    from game.modes.arcade.arena import Arena


def after_arena(app: App, arena: Arena) -> None:
    run = arena.run
    if arena.won:
        pay_rewards(arena)
    row = None
    if run.is_kept:
        records = open_records()
        records.career.note_arena(arena)
        if run.lives:
            records.keep(run)
        else:
            # The score is saved at once, and its initials when they have been given.
            row = records.end(run)
        app.save(records.changes())
    if arena.won:
        app.go(routes.tally, arena)
    elif run.lives:
        app.go(routes.menu)
    else:
        app.go(routes.run_end, run, row)
