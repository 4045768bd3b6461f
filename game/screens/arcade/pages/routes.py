"""The routes that only pages take. Play has no use for them, so they leave the heap.

A page leaves plenty of heap, so these need not free the last screen's code first.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.app import App
    from game.modes.arcade.run import Run
    from game.screens.screen import Screen


def feats(app: App) -> Screen:
    from game.screens.arcade.pages.feats import FeatsPage

    return FeatsPage(app)


def scores(app: App, run: Run | None = None, row: int | None = None) -> Screen:
    from game.screens.arcade.pages.scores import scores_or_initials

    return scores_or_initials(app, run, row)


def garage(app: App, seed: int) -> Screen:
    from game.screens.arcade.pages.garage import GaragePage

    return GaragePage(app, seed)


def saved_runs(app: App, new: Run | None) -> Screen:
    from game.screens.arcade.pages.saved_runs import saved_runs_page

    return saved_runs_page(app, new)


def run_again(app: App, last: Run, keeps_seed: bool) -> None:
    from game.screens.arcade.given_run import run_again

    run_again(app, last, keeps_seed)
