"""The arcade's own menu, and the page on which a seed is entered."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.modes.arcade.run import SEED_DIGITS, Run
from game.rules.builds import HUMAN
from game.screens.arcade.between import route_onwards
from game.screens.arcade.outing import Outing, saved_run
from game.screens.arcade.scores import high_scores, scores_page
from game.screens.arcade.seeds import seed_text
from game.screens.lesson import lesson_text
from game.screens.page import PAGE_TOP, Page, link, notice
from game.ui.menu import Row
from game.ui.spinner import Spinner
from game.view.pictures import load_picture

if TYPE_CHECKING:
    from collections.abc import Callable

    from game.app import App
    from game.screens.arcade.outing import Fight
    from game.screens.screen import Route, Screen

_BOSSES = ("bastion", "ram", "prism")
_BOSSES_LEFT = 28
_BOSSES_PITCH = 40
_BOSSES_TOP = 79
_SPINNER_TOP = 54


def menu_page(app: App, fight: Fight, reopen: Route) -> Screen:
    """`reopen` comes back here from a run."""
    saved = saved_run(app)
    fresh_seed = app.dice.new_seed() % 10**SEED_DIGITS

    def here(app: App) -> Screen:
        return menu_page(app, fight, reopen)

    def begin(run: Run, lesson: str) -> None:
        app.go(route_onwards(Outing(run, HUMAN, True, lesson), fight, reopen))

    def new_run(seed: int) -> None:
        if saved:
            app.go(lambda app: _confirm(app, saved, lambda: begin(Run(seed), ""), here))
        else:
            is_first = not high_scores(app)
            begin(Run(seed), lesson_text(app) if is_first else "")

    rows = [
        Row("New run", lambda: new_run(fresh_seed), "15 arenas, 3 bosses", seed_text(fresh_seed)),
        link(app, "Enter a seed", lambda app: SeedPage(app, new_run, here), "Race a friend's run"),
        link(app, "High scores", lambda app: scores_page(app, here), "The five best runs"),
    ]
    if saved:
        hint = f"Arena {saved.arena}, {saved.score} pts"
        rows.insert(0, Row("Continue", lambda: begin(saved, ""), hint, seed_text(saved.seed)))
    page = Page(app, "arcademenu", "Arcade")
    for number, name in enumerate(_BOSSES):
        boss = load_picture(app.pack, "bosses/" + name)
        app.layers.append(boss.grid(_BOSSES_LEFT + _BOSSES_PITCH * number, _BOSSES_TOP))
    page.show_menu(lambda: rows, app.go_home)
    return page


def _confirm(app: App, saved: Run, replace: Callable[[], None], back: Route) -> Screen:
    text = f"That ends the run that\nyou have saved:\n\nArena {saved.arena}, {saved.score} pts"
    choices = [link(app, "Keep that run", back), Row("Start a new run", replace)]
    return notice(app, "notice", "New run?", text, choices, back=lambda: app.go(back))


class SeedPage(Page):
    def __init__(self, app: App, accept: Callable[[int], None], back: Route) -> None:
        super().__init__(app, "arcadeseed", "Seed")
        self.show_lines("The same seed gives\nthe same arenas.", PAGE_TOP + 2)
        self.show_hint("START: go   B: back")
        self._spinner = Spinner(
            app,
            "0123456789",
            "0" * SEED_DIGITS,
            _SPINNER_TOP,
            lambda digits: accept(int(digits, 10)),
            lambda: app.go(back),
        )

    def answer_buttons(self) -> None:
        self._spinner.tick()
