"""The runs under way: which to go on with, and which must make way for a new one."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.modes.arcade.garage import TANKS
from game.screens.arcade import routes
from game.screens.arcade.records import open_records
from game.screens.arcade.words import progress_text, seed_text
from game.screens.page import PAGE_TOP, TEXT_PITCH, Page, link, notice

if TYPE_CHECKING:
    from game.app import App
    from game.modes.arcade.run import Run
    from game.screens.screen import Screen

_QUESTION_MENU_TOP = PAGE_TOP + 2 * TEXT_PITCH + 4


def saved_runs_page(app: App, new: Run | None) -> Screen:
    """`new` is a run that cannot begin until a saved one has ended."""
    records = open_records()
    if new is None:
        return _continue_page(app, records.runs)
    same = records.run_of(new.seed)
    return _same_seed_page(app, same, new) if same else _no_room_page(app, records.runs, new)


def _continue_page(app: App, runs: list[Run]) -> Page:
    page = Page(app, "arcaderuns", "Continue")
    rows = [link(app, progress_text(run), routes.next_arena, run, hint=_about(run)) for run in runs]
    page.show_menu(lambda: rows, lambda: app.go(routes.menu))
    return page


def _same_seed_page(app: App, saved: Run, new: Run) -> Page:
    text = f"You have a run of this\nseed under way:\n\n{progress_text(saved)}"
    choices = [
        link(app, "Go on with it", routes.next_arena, saved),
        link(app, "End it, start again", _replace, saved, new),
    ]
    return notice(app, "notice", "Go on?", text, choices, lambda: app.go(routes.menu))


def _no_room_page(app: App, runs: list[Run], new: Run) -> Page:
    page = Page(app, "arcaderuns", "No room")
    page.show_lines("To start another run,\nend one of these:", PAGE_TOP)
    # The harmless row comes first, for a player who presses A without looking.
    rows = [link(app, "Keep them all", routes.menu)]
    for run in runs:
        rows.append(link(app, progress_text(run), _replace, run, new, hint=_about(run)))
    page.show_menu(lambda: rows, lambda: app.go(routes.menu), top=_QUESTION_MENU_TOP)
    return page


def _about(run: Run) -> str:
    rank = f" R{run.rank}" if run.rank else ""
    return f"{TANKS[run.tank].name}{rank}, {seed_text(run.seed)}"


def _replace(app: App, saved: Run, new: Run) -> None:
    """The score of the run that ends still enters the table."""
    records = open_records()
    records.end(saved)
    app.save(records.changes())
    app.go(routes.play_arena, new)
