"""What comes between two arenas: a save and an upgrade, or else the ending and the high scores."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.modes.arcade.run import WINNING_ARENA
from game.rules.builds import HUMAN
from game.screens.arcade.outing import save_run
from game.screens.arcade.upgrade_page import UpgradePage

if TYPE_CHECKING:
    from game.app import App
    from game.modes.arcade.arena import Arena
    from game.screens.arcade.outing import Onwards, Outing
    from game.screens.screen import Route, Screen


def before_arena(app: App, outing: Outing, onwards: Onwards, menu: Route) -> Screen | None:
    """Saves the run, and gives the page of upgrades if one is owed."""
    save_run(app, outing)
    if not outing.run.owed_upgrade:
        return None
    by_pilot = outing.driver != HUMAN
    page = UpgradePage(app, outing.run, by_pilot, lambda app: onwards(app, outing), menu)
    page.run = outing.run
    return page


def record_arena(app: App, outing: Outing) -> None:
    if outing.run.lives:
        save_run(app, outing)
    else:
        _end(app, outing)


def after_arena(app: App, outing: Outing, arena: Arena, onwards: Onwards, menu: Route) -> Screen:
    if not arena.finished:
        return menu(app)
    if arena.won and arena.number != WINNING_ARENA:
        return onwards(app, outing)
    from game.screens.arcade.ending import ending_page

    page = ending_page(
        app, arena, lambda app: onwards(app, outing), lambda app: _scores(app, outing, menu)
    )
    page.run = outing.run
    return page


def _end(app: App, outing: Outing) -> None:
    """Its score is saved at once, and its initials when they have been given."""
    from game.screens.arcade.scores import enter_score

    if outing.driver == HUMAN:
        outing.rank = enter_score(app, outing.run, outing.saves_run)


def _scores(app: App, outing: Outing, menu: Route) -> Screen:
    from game.screens.arcade.scores import InitialsPage, scores_page

    if outing.run.lives:
        _end(app, outing)
    rank = outing.rank
    if rank is None:
        return scores_page(app, menu)
    return InitialsPage(app, rank, lambda app: scores_page(app, menu, rank))
