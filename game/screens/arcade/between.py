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
    from game.screens.arcade.outing import Fight, Outing
    from game.screens.screen import Route, Screen


def route_onwards(outing: Outing, fight: Fight, menu: Route) -> Route:
    return lambda app: before_arena(app, outing, fight, menu)


def before_arena(app: App, outing: Outing, fight: Fight, menu: Route) -> Screen:
    """Saves the run, and goes on by way of any upgrade that is owed."""
    save_run(app, outing)
    if not outing.run.owed_upgrade:
        return fight(app, outing)
    by_pilot = outing.driver != HUMAN
    onwards = route_onwards(outing, fight, menu)
    page = UpgradePage(app, outing.run, by_pilot, onwards, menu)
    page.run = outing.run
    return page


def record_arena(app: App, outing: Outing) -> None:
    if outing.run.lives:
        save_run(app, outing)
    else:
        _end(app, outing)


def after_arena(app: App, outing: Outing, arena: Arena, fight: Fight, menu: Route) -> Screen:
    if not arena.finished:
        return app.hand_on(menu)
    if arena.won and arena.number != WINNING_ARENA:
        return before_arena(app, outing, fight, menu)
    from game.screens.arcade.ending import ending_page

    onwards = route_onwards(outing, fight, menu)
    page = ending_page(app, arena, onwards, lambda app: _scores(app, outing, menu))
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
