"""The high-score table, and the page on which initials are given."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.modes.arcade.high_scores import INITIALS, pack_scores
from game.save import sections
from game.screens.arcade import routes
from game.screens.arcade.flow import high_scores, run_again
from game.screens.page import PAGE_LEFT, PAGE_TOP, Page, link
from game.ui.menu import ROW_PITCH
from game.ui.spinner import Spinner
from game.view.font import GOLD, GREY, WHITE

if TYPE_CHECKING:
    from game.app import App
    from game.modes.arcade.run import Run
    from game.screens.screen import Screen

_ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-"
_TABLE_PITCH = 9
_SPINNER_TOP = 52


def run_scores(app: App, run: Run, rank: int | None) -> Screen:
    """Leads from a run that has ended to the table, by way of its initials if it has a rank."""
    return scores_page(app, run) if rank is None else InitialsPage(app, run, rank)


def scores_page(app: App, run: Run | None = None, new_rank: int | None = None) -> Screen:
    """After a `run`, the page offers another."""
    page = Page(app, "highscores", "High scores")
    table = high_scores()
    lines = [("Who  Score Arena   Seed", GREY)] if table else []
    for rank, entry in enumerate(table):
        # A seed from the command line may be longer than those that can be entered.
        place = f"{entry.arena} {entry.seed:06}"
        text = f"{str(entry.initials, 'utf-8')} {entry.score:6}{place:>13}"
        lines.append((text, GOLD if rank == new_rank else WHITE))
    if not table:
        page.show_lines("\n\nNone yet. The five\nbest runs go here.", PAGE_TOP)
    top, pitch = (PAGE_TOP - 1, _TABLE_PITCH) if run else (PAGE_TOP + 2, ROW_PITCH)
    for number, (text, ink) in enumerate(lines):
        app.layers.append(app.font.line(text, PAGE_LEFT, top + pitch * number, ink))
    choices = [link(app, "Back", routes.menu)]
    if run:
        again = link(app, "Again", run_again, run, False)
        choices = [
            again,
            link(app, "Retry " + run.seed_text(), run_again, run, True),
        ] + choices
    page.show_choices(choices)
    return page


class InitialsPage(Page):
    def __init__(self, app: App, run: Run, rank: int) -> None:
        super().__init__(app, "initials", "High score!")
        self._rank = rank
        entry = high_scores()[rank]
        self.show_lines(f"No. {rank + 1}, {entry.score} points\nGive your initials:", PAGE_TOP + 2)
        self.show_hint("A: next   START: done")

        def accept(initials: str) -> None:
            app.go(_save_initials, run, rank, initials)

        initials = str(entry.initials, "utf-8")[:INITIALS]
        self._spinner = Spinner(app, _ALPHABET, initials, _SPINNER_TOP, accept, None)

    def answer_buttons(self) -> None:
        self._spinner.tick()

    def save_before_stopping(self) -> None:
        _write_initials(self.app, self._rank, self._spinner.text)


def _save_initials(app: App, run: Run, rank: int, initials: str) -> None:
    _write_initials(app, rank, initials)
    app.go(scores_page, run, rank)


def _write_initials(app: App, rank: int, initials: str) -> None:
    table = high_scores()
    table[rank].initials = initials.encode()
    app.save({sections.HIGH_SCORES: pack_scores(table)})
