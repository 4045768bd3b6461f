"""The arcade's routes. All that this module imports stays in the heap with it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.loader import resident
from game.modes.arcade.arena import Arena
from game.modes.arcade.objectives import ARENAS_PER_BOSS
from game.modes.arcade.run import Run
from game.view import points  # noqa: F401

if TYPE_CHECKING:
    from game.app import App
    from game.screens.arcade.flow import Debrief
    from game.screens.screen import Screen


def menu(app: App, left: Run | None = None) -> Screen:
    app.loader.forget_screen()
    from game.screens.arcade.menu import menu_page

    return menu_page(app, left)


def feats(app: App) -> Screen:
    app.loader.forget_screen()
    from game.screens.arcade.feats_page import FeatsPage

    return FeatsPage(app)


def scores(app: App, run: Run | None = None, row: int | None = None) -> Screen:
    app.loader.forget_screen()
    from game.screens.arcade.scores import scores_or_initials

    return scores_or_initials(app, run, row)


def garage(app: App, usual: Run, locks: dict[int, str], top_rank: int) -> Screen:
    app.loader.forget_screen()
    from game.screens.arcade.garage_page import GaragePage

    return GaragePage(app, usual, locks, top_rank)


def saved_runs(app: App, new: Run | None) -> Screen:
    app.loader.forget_screen()
    from game.screens.arcade.saved_runs import saved_runs_page

    return saved_runs_page(app, new)


def begin_run(app: App, run: Run) -> None:
    app.loader.forget_screen()
    from game.screens.arcade.begin import begin_run

    begin_run(app, run)


def one_run(app: App, seed: int, driver: str, arena: int) -> None:
    app.loader.forget_screen()
    from game.screens.arcade.given_run import one_run

    one_run(app, seed, driver, arena)


def run_again(app: App, last: Run, keeps_seed: bool) -> None:
    app.loader.forget_screen()
    from game.screens.arcade.again import run_again

    run_again(app, last, keeps_seed)


def next_arena(app: App, run: Run) -> Screen:
    """Leads to the first thing that the run has yet to choose, or else into the arena."""
    if not (run.owed_upgrades or run.owed_choice):
        return play_arena(app, run)
    app.loader.forget_screen()
    if run.owed_upgrades:
        from game.screens.arcade.upgrade_page import UpgradePage

        return UpgradePage(app, run)
    from game.screens.arcade.arena_choice import ArenaChoicePage

    return ArenaChoicePage(app, run)


def play_arena(app: App, run: Run) -> Screen:
    app.loader.forget_screen()
    if not run.arena % ARENAS_PER_BOSS:
        app.loader.keep_for_screen(resident.boss)
    from game.screens.arcade.fight import play_arena

    return play_arena(app, run)


def after_arena(app: App, arena: Arena) -> None:
    app.loader.forget_screen()
    from game.screens.arcade.flow import after_arena

    after_arena(app, arena)


def retire(app: App, run: Run) -> None:
    app.loader.forget_screen()
    from game.screens.arcade.flow import retire

    retire(app, run)


def tally(app: App, arena: Arena, debrief: Debrief) -> Screen:
    app.loader.forget_screen()
    from game.screens.arcade.tally import TallyPage

    return TallyPage(app, arena, debrief)


def run_end(app: App, run: Run, debrief: Debrief) -> Screen:
    app.loader.forget_screen()
    from game.screens.arcade.run_end import run_end

    return run_end(app, run, debrief)
