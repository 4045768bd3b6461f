"""What comes between two arenas: a save and an upgrade, or else the ending and the high scores."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.loader import routes
from game.modes.arcade.rewards import pay_rewards
from game.modes.arcade.run import FIRST_LIVES, WINNING_ARENA, Run, unpack_run
from game.save import sections
from game.saving import open_store
from game.screens.arcade.scores import InitialsPage, enter_score, scores_page
from game.screens.arcade.upgrade_page import UpgradePage
from game.screens.page import PAGE_LEFT, link
from game.screens.result import FOOTNOTE_TOP, result_page
from game.view.font import GOLD

if TYPE_CHECKING:
    from game.app import App
    from game.modes.arcade.arena import Arena
    from game.screens.screen import Screen
    from game.ui.menu import Row


def saved_run() -> Run | None:
    return unpack_run(open_store().sections.get(sections.ARCADE_RUN, b""))


def one_run(app: App, driver: str, arena: int) -> Screen | None:
    """Starts a run with no menu first. Such a run never replaces a saved run.

    Unless `arena` is 0, the run starts there as practice, and is neither saved nor scored.
    """
    run = Run(app.seed, driver)
    if arena:
        run.arena = arena
        run.is_scored = False
    if arena or saved_run():
        run.is_resumable = False
    return next_arena(app, run)


def next_arena(app: App, run: Run) -> Screen | None:
    """Saves the run, and goes on by way of any upgrade that is owed."""
    if run.arena > 1:
        _save(app, run)
    elif run.is_resumable and run.lives == FIRST_LIVES:
        # A new run has nothing to lose yet. Saving each would wear the flash most in clumsy play.
        app.save({sections.ARCADE_RUN: b""})
    if run.owed_upgrade:
        return UpgradePage(app, run)
    app.go(routes.play_arena, run)
    return None


def after_arena(app: App, arena: Arena) -> Screen | None:
    run = arena.run
    if arena.won:
        pay_rewards(arena)
    if not run.lives:
        # The score is saved at once, and its initials when they have been given.
        rank = enter_score(app, run)
        return _ending(app, arena, [link(app, "High scores", _scores, rank)])
    if arena.won and arena.number != WINNING_ARENA:
        return next_arena(app, run)
    _save(app, run)
    if arena.won:
        go_on = link(app, "Go on, without end", next_arena, run)
        return _ending(app, arena, [go_on, link(app, "End the run here", _retire, run)])
    app.go(routes.arcade_menu)
    return None


def _save(app: App, run: Run) -> None:
    if run.is_resumable:
        app.save({sections.ARCADE_RUN: run.pack()})


def _ending(app: App, arena: Arena, choices: list[Row]) -> Screen:
    """Shows the end of a run, or the win after which the run may go on."""
    run = arena.run
    highlights = run.highlights
    stats: list[tuple[str, object]] = [
        ("Score", run.score),
        ("Arena", arena.number),
        ("Kills", highlights.kills),
        ("Banked", highlights.bank_kills),
    ]
    heading = "You win!" if arena.won else "Game over"
    # B must not end a run by accident.
    page = result_page(app, heading, arena.won, highlights, stats, choices, choices[0].choose)
    page.run = run
    app.layers.append(app.font.line(f"Seed {run.seed:06}", PAGE_LEFT, FOOTNOTE_TOP, GOLD))
    return page


def _retire(app: App, run: Run) -> Screen:
    return _scores(app, enter_score(app, run))


def _scores(app: App, rank: int | None) -> Screen:
    return scores_page(app) if rank is None else InitialsPage(app, rank)
