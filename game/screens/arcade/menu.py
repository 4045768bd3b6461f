"""The arcade's own menu, and the page on which a seed is entered."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.modes.arcade.feats import is_earned, list_feats
from game.modes.arcade.garage import TANKS
from game.modes.arcade.ranks import TOP_RANK
from game.modes.arcade.run import SEED_DIGITS, Run
from game.screens.arcade import routes
from game.screens.arcade.begin import begin_run
from game.screens.arcade.records import new_seed, open_records
from game.screens.arcade.words import progress_text, seed_text
from game.screens.page import PAGE_TOP, TEXT_PITCH, Page, link
from game.ui.spinner import Spinner
from game.view.pictures import load_picture

if TYPE_CHECKING:
    from game.app import App
    from game.modes.arcade.career import Career
    from game.modes.arcade.feats import Feat
    from game.screens.screen import Screen
    from game.ui.menu import Row

_BOSSES = ("bastion", "ram", "prism")
_BOSSES_LEFT = 28
_BOSSES_PITCH = 40
_BOSSES_TOP = 81
_SPINNER_TOP = 54


def menu_page(app: App, left: Run | None = None) -> Screen:
    """`left` is a run that the player has just left between two arenas."""
    records = open_records()
    if left and left.is_kept:
        records.keep(left)
        app.save(records.changes())
    feats = list_feats(records.career, app.progress, records.has_drawn)
    rows = [_continue_row(app, records.runs)] if records.runs else []
    rows += [
        _new_run_row(app, records.career, feats),
        link(app, "Enter a seed", SeedPage, hint="Race a friend's run"),
        _feats_row(app, feats),
        link(app, "High scores", routes.scores, hint="The five best runs"),
    ]
    page = Page(app, "arcademenu", "Arcade")
    for number, name in enumerate(_BOSSES):
        boss = load_picture(app.pack, "bosses/" + name)
        app.layers.append(boss.grid(_BOSSES_LEFT + _BOSSES_PITCH * number, _BOSSES_TOP))
    page.show_menu(lambda: rows, app.go_home, pitch=TEXT_PITCH)
    return page


def _continue_row(app: App, runs: list[Run]) -> Row:
    if len(runs) > 1:
        value = f"{len(runs)} runs"
        return link(app, "Continue", routes.saved_runs, None, hint="Choose which", value=value)
    hint, value = progress_text(runs[0]), seed_text(runs[0].seed)
    return link(app, "Continue", routes.next_arena, runs[0], hint=hint, value=value)


def _new_run_row(app: App, career: Career, feats: list[Feat]) -> Row:
    run = Run(new_seed(app))
    value = seed_text(run.seed)
    if not any(feat.tank and is_earned(feat) for feat in feats):
        return link(app, "New run", begin_run, run, hint="15 arenas, 3 bosses", value=value)
    locked = [feat for feat in feats if feat.tank and not is_earned(feat)]
    locks = {feat.tank: f"{feat.task} {feat.best}/{feat.goal}" for feat in locked}
    top_rank = min(career.ranks_won, TOP_RANK)
    # A link can lend a tank or a rank that the player has yet to earn.
    run.tank = 0 if career.tank in locks else career.tank % len(TANKS)
    run.rank = min(career.rank, top_rank)
    hint = "Choose a tank"
    return link(app, "New run", routes.garage, run, locks, top_rank, hint=hint, value=value)


def _feats_row(app: App, feats: list[Feat]) -> Row:
    value = f"{sum(map(is_earned, feats))}/{len(feats)}"
    if any(feat.is_new for feat in feats):
        value = "New! " + value
    return link(app, "Feats", routes.feats, hint="Earn tanks and ranks", value=value)


class SeedPage(Page):
    def __init__(self, app: App) -> None:
        super().__init__(app, "arcadeseed", "Seed")
        self.show_lines("A seed gives everyone\nthe same run.", PAGE_TOP + 2)
        self.show_hint("START: go   B: back")
        self._spinner = Spinner(
            app,
            "0123456789",
            "0" * SEED_DIGITS,
            _SPINNER_TOP,
            lambda digits: app.go(begin_run, Run(int(digits, 10))),
            lambda: app.go(menu_page),
        )

    def answer_buttons(self) -> None:
        self._spinner.tick()
