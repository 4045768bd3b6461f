"""The end of a run, and the win after which a run may go on."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.assets import cues
from game.physics.units import SECOND
from game.screens.arcade import routes
from game.screens.arcade.words import seed_text
from game.screens.ending import LOST, TEXT_TOP, WON, EndingPage
from game.screens.page import link
from game.ui.build import build_of, paint_icons
from game.view.font import GOLD, GREY, LETTER_WIDTH, WHITE
from game.view.geometry import HEIGHT
from handheld import keys

if TYPE_CHECKING:
    from game.app import App
    from game.modes.arcade.run import Run
    from game.screens.arcade.flow import Debrief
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


def run_end(app: App, run: Run, debrief: Debrief) -> Screen:
    return WonPage(app, run, debrief) if run.lives else GameOverPage(app, run, debrief)


class RunEndPage(EndingPage):
    """Under the scene come the score, the build, what has been earned and what to aim for next."""

    def show_run(self, run: Run, summary: str, debrief: Debrief) -> None:
        """Call it last, as it draws the page."""
        app = self.app
        self.run = self._run = run
        app.layers.append(app.font.centred(summary, _SUMMARY_TOP))
        self._news = debrief.news
        self._news_strip = app.font.strip(_LINE_LETTERS, _LINE_LEFT, _NEWS_TOP, GOLD)
        app.layers.append(self._news_strip.grid)
        app.layers.append(app.font.centred(debrief.aim, _AIM_TOP, GREY))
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
    def __init__(self, app: App, run: Run, debrief: Debrief) -> None:
        super().__init__(app, WON, run.highlights)
        go_on = link(app, "Go on, without end", routes.next_arena, run)
        choices = [go_on, link(app, "End the run here", routes.retire, run)]
        # B must not end a run by accident.
        self.show_choices(choices, go_on.choose, _MENU_BOTTOM)
        self.show_run(run, f"Score {run.score}, {seed_text(run.seed)}", debrief)


class GameOverPage(RunEndPage):
    """Each way on has a button of its own, so that each is one press away."""

    def __init__(self, app: App, run: Run, debrief: Debrief) -> None:
        super().__init__(app, LOST, run.highlights)
        row = self._row = debrief.row
        _show_prompt(app, "A", "Again", _LINE_LEFT, _PROMPT_TOPS[0])
        scores = "High scores" if row is None else f"Sign as No. {row + 1}"
        _show_prompt(app, "B", scores, _SECOND_PROMPT_LEFT, _PROMPT_TOPS[0])
        _show_prompt(app, "SELECT", "Retry " + seed_text(run.seed), _LINE_LEFT, _PROMPT_TOPS[1])
        self.show_run(run, f"Score {run.score}, arena {run.arena}", debrief)

    def answer_buttons(self) -> None:
        app = self.app
        pressed = app.buttons.pressed
        if pressed & keys.B:
            app.sound.play(cues.BACK)
            app.go(routes.scores, self._run, self._row)
        elif pressed & (keys.A | keys.START | keys.SELECT):
            app.sound.play(cues.CHOOSE)
            app.go(routes.run_again, self._run, pressed & keys.SELECT > 0)


def _show_prompt(app: App, button: str, text: str, x: int, y: int) -> None:
    app.layers.append(app.font.line(button, x, y, GOLD))
    app.layers.append(app.font.line(text, x + LETTER_WIDTH * (len(button) + 1), y, WHITE))
