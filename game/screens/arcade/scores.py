"""The high-score table, and the page on which initials are given."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.modes.arcade.garage import TANKS
from game.modes.arcade.high_scores import INITIALS
from game.screens.arcade import routes
from game.screens.arcade.records import open_records
from game.screens.arcade.words import seed_text
from game.screens.page import PAGE_TOP, Page, link
from game.ui.spinner import Spinner
from game.view.font import GOLD, GREY, WHITE
from game.view.geometry import HEIGHT
from game.view.pictures import load_picture

if TYPE_CHECKING:
    from game.app import App
    from game.modes.arcade.high_scores import HighScore
    from game.modes.arcade.run import Run
    from game.screens.screen import Screen

_ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-"
_MARGIN = 2
_COLUMNS_TOP = 15
_TABLE_TOP = 25
_TABLE_PITCH = 13
# A tank is this much higher than the line beside it.
_TANK_RISE = 2
_SPINNER_TOP = 52


def scores_or_initials(app: App, run: Run | None, row: int | None) -> Screen:
    """A run that has just taken a row of the table gives its initials first."""
    # Nothing is written over a newer game's save, so the row may not be there.
    if run and row is not None and row < len(open_records().scores):
        return InitialsPage(app, run, row)
    return scores_page(app, run)


def scores_page(app: App, run: Run | None, new_row: int | None = None) -> Screen:
    """After a `run`, the page offers another."""
    table = open_records().scores
    page = Page(app, "highscores", theme="")
    app.layers.append(app.font.centred("High scores", _MARGIN, GOLD))
    if table:
        app.layers.append(app.font.line("Rank Who  Score Arena Seed", _MARGIN, _COLUMNS_TOP, GREY))
    else:
        page.show_lines("\n\nNone yet. The five\nbest runs go here.", PAGE_TOP)
    for row, entry in enumerate(table):
        _show_entry(app, entry, _TABLE_TOP + _TABLE_PITCH * row, GOLD if row == new_row else WHITE)
    choices = [link(app, "Back", routes.menu)]
    if run:
        again = link(app, "Again", routes.run_again, run, False)
        retry = link(app, "Retry " + seed_text(run.seed), routes.run_again, run, True)
        choices = [again, retry] + choices
    page.show_choices(choices, bottom=HEIGHT)
    return page


def _show_entry(app: App, entry: HighScore, top: int, ink: int) -> None:
    # A seed from the command line may be longer than those that can be entered.
    place = f"{entry.arena} {entry.seed:06}"
    who = f"{entry.rank or '-':>4} {str(entry.initials, 'utf-8')}"
    text = f"{who} {entry.score:6}{place:>11}"
    app.layers.append(app.font.line(text, _MARGIN, top + _TANK_RISE, ink))
    tank = load_picture(app.pack, "tanks/" + TANKS[entry.tank % len(TANKS)].sheet)
    app.layers.append(tank.grid(_MARGIN, top))


class InitialsPage(Page):
    def __init__(self, app: App, run: Run, row: int) -> None:
        super().__init__(app, "initials", "High score!")
        self._row = row
        entry = open_records().scores[row]
        self.show_lines(f"No. {row + 1}, {entry.score} points\nGive your initials:", PAGE_TOP + 2)
        self.show_hint("A: next   START: done")

        def accept(initials: str) -> None:
            app.go(_save_initials, run, row, initials)

        initials = str(entry.initials, "utf-8")[:INITIALS]
        self._spinner = Spinner(app, _ALPHABET, initials, _SPINNER_TOP, accept, None)

    def answer_buttons(self) -> None:
        self._spinner.tick()

    def save_before_stopping(self) -> None:
        _write_initials(self.app, self._row, self._spinner.text)


def _save_initials(app: App, run: Run, row: int, initials: str) -> None:
    _write_initials(app, row, initials)
    app.go(scores_page, run, row)


def _write_initials(app: App, row: int, initials: str) -> None:
    records = open_records()
    records.scores[row].initials = initials.encode()
    app.save(records.changes())
