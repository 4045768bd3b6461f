"""The arcade's own menu, and the page on which a seed is entered."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.modes.arcade.run import SEED_DIGITS, Run
from game.screens.arcade import routes
from game.screens.arcade.flow import high_scores, new_seed, save_run, saved_run, start_run
from game.screens.arcade.scores import scores_page
from game.screens.page import PAGE_TOP, Page, link, notice
from game.ui.spinner import Spinner
from game.view.pictures import load_picture

if TYPE_CHECKING:
    from game.app import App
    from game.screens.screen import Screen

_BOSSES = ("bastion", "ram", "prism")
_BOSSES_LEFT = 28
_BOSSES_PITCH = 40
_BOSSES_TOP = 79
_SPINNER_TOP = 54


def menu_page(app: App, left: Run | None = None) -> Screen:
    """`left` is a run that the player has just left between two arenas."""
    if left:
        save_run(app, left)
    saved = saved_run()
    fresh = Run(new_seed(app))
    rows = [
        link(app, "New run", _new_run, fresh, hint="15 arenas, 3 bosses", value=fresh.seed_text()),
        link(app, "Enter a seed", SeedPage, hint="Race a friend's run"),
        link(app, "High scores", scores_page, hint="The five best runs"),
    ]
    if saved:
        hint = f"Arena {saved.arena}, {saved.score} pts"
        rows.insert(
            0, link(app, "Continue", routes.next_arena, saved, hint=hint, value=saved.seed_text())
        )
    page = Page(app, "arcademenu", "Arcade")
    for number, name in enumerate(_BOSSES):
        boss = load_picture(app.pack, "bosses/" + name)
        app.layers.append(boss.grid(_BOSSES_LEFT + _BOSSES_PITCH * number, _BOSSES_TOP))
    page.show_menu(lambda: rows, app.go_home)
    return page


def _new_run(app: App, run: Run) -> Screen | None:
    saved = saved_run()
    if not saved:
        run.needs_lesson = not high_scores()
        start_run(app, run)
        return None
    text = f"That ends the run that\nyou have saved:\n\nArena {saved.arena}, {saved.score} pts"
    keep = link(app, "Keep that run", menu_page)
    choices = [keep, link(app, "Start a new run", start_run, run)]
    return notice(app, "notice", "New run?", text, choices, keep.choose)


class SeedPage(Page):
    def __init__(self, app: App) -> None:
        super().__init__(app, "arcadeseed", "Seed")
        self.show_lines("The same seed gives\nthe same arenas.", PAGE_TOP + 2)
        self.show_hint("START: go   B: back")
        self._spinner = Spinner(
            app,
            "0123456789",
            "0" * SEED_DIGITS,
            _SPINNER_TOP,
            lambda digits: app.go(_new_run, Run(int(digits, 10))),
            lambda: app.go(menu_page),
        )

    def answer_buttons(self) -> None:
        self._spinner.tick()
