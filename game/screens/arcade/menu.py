"""The arcade's own menu, and the page on which a seed is entered."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.modes.arcade.run import SEED_DIGITS, Run
from game.screens.arcade.scores import scores_page
from game.screens.page import PAGE_TOP, Page, link, notice
from game.ui.menu import Row
from game.ui.spinner import Spinner
from game.view.pictures import load_picture

if TYPE_CHECKING:
    from collections.abc import Callable

    from game.app import App
    from game.screens.screen import Route, Screen

_BOSSES = ("bastion", "ram", "prism")
_BOSSES_LEFT = 28
_BOSSES_PITCH = 40
_BOSSES_TOP = 79
_SPINNER_TOP = 54


def menu_page(app: App, saved: Run | None, begin: Callable[[Run], None]) -> Screen:
    """`begin` starts or continues a run."""

    def here(app: App) -> Screen:
        return menu_page(app, saved, begin)

    def new_run(seed: int) -> None:
        if saved:
            app.go(lambda app: _confirm(app, saved, lambda: begin(Run(seed)), here))
        else:
            begin(Run(seed))

    rows = [
        Row(
            "New run", lambda: new_run(app.dice.new_seed() % 10**SEED_DIGITS), "15 arenas, 3 bosses"
        ),
        link(app, "Enter a seed", lambda app: SeedPage(app, new_run, here), "Race a friend's run"),
        link(app, "High scores", lambda app: scores_page(app, here), "The five best runs"),
    ]
    if saved:
        hint = f"{saved.score} pts, seed {saved.seed:06}"
        rows.insert(0, Row("Continue", lambda: begin(saved), hint, f"arena {saved.arena}"))
    page = Page(app, "arcademenu", "Arcade")
    for number, name in enumerate(_BOSSES):
        boss = load_picture(app.pack, "bosses/" + name)
        app.layers.append(boss.grid(_BOSSES_LEFT + _BOSSES_PITCH * number, _BOSSES_TOP))
    page.show_menu(lambda: rows, app.go_home)
    return page


def _confirm(app: App, saved: Run, replace: Callable[[], None], back: Route) -> Screen:
    text = f"You have a run at arena {saved.arena}, with {saved.score} points. A new one ends it."
    choices = [Row("Start a new run", replace), link(app, "Back", back)]
    return notice(app, "notice", "New run?", text, choices)


class SeedPage(Page):
    def __init__(self, app: App, accept: Callable[[int], None], back: Route) -> None:
        super().__init__(app, "arcadeseed", "Seed")
        self.paragraph("The same seed gives\nthe same arenas.", PAGE_TOP + 2)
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
