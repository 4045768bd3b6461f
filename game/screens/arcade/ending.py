"""The end of a run, or the win after which it may go on."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.screens.page import PAGE_LEFT, link
from game.screens.result import FOOTNOTE_TOP, result_page
from game.view.font import GOLD

if TYPE_CHECKING:
    from game.app import App
    from game.modes.arcade.arena import Arena
    from game.screens.screen import Route, Screen


def ending_page(app: App, arena: Arena, onwards: Route, finish: Route) -> Screen:
    run = arena.run
    highlights = arena.highlights
    choices = [link(app, "High scores", finish)]
    if arena.won:
        choices = [link(app, "Go on, without end", onwards), link(app, "End the run here", finish)]
    figures: list[tuple[str, object]] = [
        ("Score", run.score),
        ("Arena", arena.number),
        ("Kills", highlights.kills),
        ("Banked", highlights.bank_kills),
    ]
    heading = "You win!" if arena.won else "Game over"
    # B must not end a run by accident.
    back = onwards if arena.won else finish
    page = result_page(app, heading, arena.won, highlights, figures, choices, back)
    app.layers.append(app.font.line(f"Seed {run.seed:06}", PAGE_LEFT, FOOTNOTE_TOP, GOLD))
    return page
