"""The high-score table, and the page on which initials are given."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.loader import routes
from game.modes.arcade.high_scores import INITIALS, HighScore, pack_scores, rank_of, unpack_scores
from game.save import sections
from game.saving import open_store
from game.screens.page import PAGE_LEFT, PAGE_TOP, Page, link
from game.ui.menu import ROW_PITCH
from game.ui.spinner import Spinner
from game.view.font import GOLD, GREY, WHITE

if TYPE_CHECKING:
    from game.app import App
    from game.modes.arcade.run import Run
    from game.screens.screen import Screen

_ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-"
_FIRST_INITIALS = b"AAA"
_SPINNER_TOP = 52


def enter_score(app: App, run: Run) -> int | None:
    """Saves the score of a run that has ended, if it is high enough, and returns its rank."""
    if not run.is_scored:
        return None
    table = high_scores()
    rank = rank_of(table, run.score)
    if rank is not None:
        initials = table[0].initials if table else _FIRST_INITIALS
        last_played = run.arena - run.owed_upgrade
        table.insert(rank, HighScore(initials, run.score, last_played, run.seed))
    changes = {sections.HIGH_SCORES: pack_scores(table)}
    if run.is_resumable:
        changes[sections.ARCADE_RUN] = b""
    app.save(changes)
    # Nothing is written over a newer game's save.
    return rank if rank is not None and rank < len(high_scores()) else None


def scores_page(app: App, new_rank: int | None = None) -> Screen:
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
    for number, (text, ink) in enumerate(lines):
        app.layers.append(app.font.line(text, PAGE_LEFT, PAGE_TOP + 2 + ROW_PITCH * number, ink))
    page.show_choices([link(app, "Back", routes.arcade_menu)])
    return page


class InitialsPage(Page):
    def __init__(self, app: App, rank: int) -> None:
        super().__init__(app, "initials", "High score!")
        self._rank = rank
        self._table = high_scores()
        entry = self._table[rank]
        self.show_lines(f"No. {rank + 1}, {entry.score} points\nGive your initials:", PAGE_TOP + 2)
        self.show_hint("A: next   START: done")

        def accept(initials: str) -> None:
            self.save_before_stopping()
            app.go(scores_page, rank)

        initials = str(entry.initials, "utf-8")[:INITIALS]
        self._spinner = Spinner(app, _ALPHABET, initials, _SPINNER_TOP, accept, None)

    def answer_buttons(self) -> None:
        self._spinner.tick()

    def save_before_stopping(self) -> None:
        self._table[self._rank].initials = self._spinner.text.encode()
        self.app.save({sections.HIGH_SCORES: pack_scores(self._table)})


def high_scores() -> list[HighScore]:
    return unpack_scores(open_store().sections.get(sections.HIGH_SCORES, b""))
