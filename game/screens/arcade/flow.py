"""How a run is saved and ends. `routes.next_arena` leads through the choices between arenas.

Saves wear the flash, so a run is saved only when an arena is won and when the player leaves.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.modes.arcade.feats import list_feats, nearest, note_told
from game.modes.arcade.ranks import TOP_RANK
from game.modes.arcade.rewards import pay_rewards
from game.modes.arcade.run import WINNING_ARENA
from game.screens.arcade import routes
from game.screens.arcade.records import open_records
from game.view.font import STAR

if TYPE_CHECKING:
    from game.app import App
    from game.modes.arcade.arena import Arena
    from game.modes.arcade.run import Run
    from game.save.arcade import ArcadeSave


class Debrief:
    """What the page at a run's end says. The class has no methods, so it outlives this module."""

    # These lines take turns, above the one that says what to aim for.
    news: list[str]
    aim: str
    # This is the run's row of the high scores, if it has one.
    row: int | None


def after_arena(app: App, arena: Arena) -> None:
    run = arena.run
    if arena.won:
        pay_rewards(arena)
    debrief = Debrief()
    debrief.news, debrief.aim, debrief.row = ["Practice: not saved"], "", None
    if run.is_kept:
        _record(app, arena, debrief)
    if arena.won:
        app.go(routes.tally, arena, debrief)
    elif run.lives:
        app.go(routes.menu)
    else:
        app.go(routes.run_end, run, debrief)


def retire(app: App, run: Run) -> None:
    """Ends a run at its win."""
    row = None
    if run.is_kept:
        records = open_records()
        row = records.end(run)
        app.save(records.changes())
    app.go(routes.scores, run, row)


def _record(app: App, arena: Arena, debrief: Debrief) -> None:
    run = arena.run
    records = open_records()
    ranks_won = records.career.ranks_won
    records.career.note_arena(arena)
    if run.lives:
        records.keep(run)
    else:
        # The score is saved at once, and its initials when they have been given.
        debrief.row = records.end(run)
    if not run.lives or (arena.won and arena.number == WINNING_ARENA):
        debrief.news, debrief.aim = _tell_feats(app, records, ranks_won)
    app.save(records.changes())


def _tell_feats(app: App, records: ArcadeSave, ranks_won_before: int) -> tuple[list[str], str]:
    """Returns the lines that say what is newly earned, and one that says what to aim for."""
    career = records.career
    feats = list_feats(career, app.progress, records.has_drawn)
    news = []
    if ranks_won_before < career.ranks_won <= TOP_RANK:
        news.append(f"{STAR} Rank {career.ranks_won} is open")
    for feat in feats:
        if feat.is_new:
            news.append(f"{STAR} {feat.name}" + (f": {feat.prize}" if feat.prize else ""))
    note_told(career, feats)
    aim = nearest(feats)
    if aim is None:
        return news or [f"{STAR} Every feat is yours"], ""
    if news:
        return news, "Next: " + aim.task
    return [f"Next: {aim.prize or aim.name} {aim.best}/{aim.goal}"], aim.task
