"""The end of a run, and the win after which a run may go on."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.assets import cues
from game.modes.arcade.feats import list_feats, nearest, note_told
from game.modes.arcade.ranks import TOP_RANK
from game.physics.units import SECOND
from game.screens.arcade import routes
from game.screens.arcade.records import open_records, seed_text
from game.screens.ending import LOST, TEXT_TOP, WON, EndingPage
from game.screens.page import link
from game.ui.build import build_of, paint_icons
from game.view.font import GOLD, GREY, LETTER_WIDTH, STAR, WHITE
from game.view.geometry import HEIGHT
from handheld import keys

if TYPE_CHECKING:
    from game.app import App
    from game.modes.arcade.run import Run
    from game.screens.screen import Screen

_SUMMARY_TOP = TEXT_TOP - 1
_BUILD_TOP = 70
_KILLS_TOP = 74
_NEWS_TOP = 88
_AIM_TOP = 97
_LINE_LEFT = 2
_LINE_LETTERS = 26
_TICKS_PER_NEWS = 3 * SECOND // 2
# The last row's spacing may lie off the screen.
_MENU_BOTTOM = HEIGHT + 3
_PROMPT_TOPS = (109, 119)
_SECOND_PROMPT_LEFT = 56


def run_end(app: App, run: Run, row: int | None) -> Screen:
    """`row` is the run's row of the high scores, if it has one."""
    return WonPage(app, run) if run.lives else GameOverPage(app, run, row)


class RunEndPage(EndingPage):
    """Under the scene come the score, the build, what has been earned and what to aim for next."""

    def show_run(self, run: Run, summary: str) -> None:
        """Call it last, as it draws the page."""
        app = self.app
        self.run = self._run = run
        app.layers.append(app.font.centred(summary, _SUMMARY_TOP))
        self._news, aim = _tell_feats(app, run) if run.is_kept else (["Practice: not saved"], "")
        self._news_strip = app.font.strip(_LINE_LETTERS, _LINE_LEFT, _NEWS_TOP, GOLD)
        app.layers.append(self._news_strip.grid)
        app.layers.append(app.font.centred(aim, _AIM_TOP, GREY))
        self._show_news()
        build = build_of(run.levels)
        if not build:
            kills = f"Kills {run.highlights.kills}, banked {run.highlights.bank_kills}"
            app.layers.append(app.font.centred(kills, _KILLS_TOP, GREY))
        paint_icons(app, build, _BUILD_TOP)

    def animate(self) -> None:
        super().animate()
        if self.ticks_shown % _TICKS_PER_NEWS == 0:
            self._show_news()

    def _show_news(self) -> None:
        """Several pieces of news take turns."""
        text = self._news[self.ticks_shown // _TICKS_PER_NEWS % len(self._news)]
        self._news_strip.write(" " * ((_LINE_LETTERS - len(text)) // 2) + text)


class WonPage(RunEndPage):
    def __init__(self, app: App, run: Run) -> None:
        super().__init__(app, WON, run.highlights)
        go_on = link(app, "Go on, without end", routes.next_arena, run)
        choices = [go_on, link(app, "End the run here", _retire, run)]
        # B must not end a run by accident.
        self.show_choices(choices, go_on.choose, _MENU_BOTTOM)
        self.show_run(run, f"Score {run.score}, {seed_text(run.seed)}")


class GameOverPage(RunEndPage):
    """Each way on has a button of its own, so that each is one press away."""

    def __init__(self, app: App, run: Run, row: int | None) -> None:
        super().__init__(app, LOST, run.highlights)
        self._row = row
        _show_prompt(app, "A", "Again", _LINE_LEFT, _PROMPT_TOPS[0])
        scores = "High scores" if row is None else f"Sign as No. {row + 1}"
        _show_prompt(app, "B", scores, _SECOND_PROMPT_LEFT, _PROMPT_TOPS[0])
        _show_prompt(app, "SELECT", "Retry " + seed_text(run.seed), _LINE_LEFT, _PROMPT_TOPS[1])
        self.show_run(run, f"Score {run.score}, arena {run.arena}")

    def answer_buttons(self) -> None:
        app = self.app
        pressed = app.buttons.pressed
        if pressed & keys.B:
            app.sound.play(cues.BACK)
            app.go(routes.scores, self._run, self._row)
        elif pressed & (keys.A | keys.START | keys.SELECT):
            app.sound.play(cues.CHOOSE)
            app.go(routes.run_again, self._run, pressed & keys.SELECT > 0)


def _retire(app: App, run: Run) -> None:
    row = None
    if run.is_kept:
        records = open_records()
        row = records.end(run)
        app.save(records.changes())
    app.go(routes.scores, run, row)


def _tell_feats(app: App, run: Run) -> tuple[list[str], str]:
    """Returns the lines that say what is newly earned, and one that says what to aim for."""
    records = open_records()
    career = records.career
    feats = list_feats(career, app.progress, records.has_drawn)
    news = []
    if run.lives and run.rank + 1 == career.ranks_won <= TOP_RANK:
        news.append(f"{STAR} Rank {career.ranks_won} is open")
    for feat in feats:
        if feat.is_new:
            news.append(f"{STAR} {feat.name}" + (f": {feat.prize}" if feat.tank else ""))
    note_told(career, feats)
    app.save(records.changes())
    aim = nearest(feats)
    if aim is None:
        return news or [f"{STAR} Every feat is yours"], ""
    if news:
        return news, "Next: " + aim.task
    return [f"Next: {aim.prize or aim.name} {aim.best}/{aim.goal}"], aim.task


def _show_prompt(app: App, button: str, text: str, x: int, y: int) -> None:
    app.layers.append(app.font.line(button, x, y, GOLD))
    app.layers.append(app.font.line(text, x + LETTER_WIDTH * (len(button) + 1), y, WHITE))
