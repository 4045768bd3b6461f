"""The end of a run, and the win after which a run may go on."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.assets import cues
from game.screens.arcade import routes
from game.screens.arcade.flow import enter_score, run_again
from game.screens.arcade.scores import run_scores
from game.screens.ending import LOST, TEXT_TOP, WON, EndingPage
from game.screens.page import TEXT_PITCH, link
from game.ui.build import ICON_PITCH, ICONS_PER_ROW, build_of, paint_icons
from game.view.font import GOLD, GREY, LETTER_WIDTH
from game.view.geometry import HEIGHT
from handheld import keys

if TYPE_CHECKING:
    from game.app import App
    from game.modes.arcade.run import Run
    from game.screens.screen import Screen

_BUILD_TOP = TEXT_TOP + TEXT_PITCH
# The last row's spacing may lie off the screen.
_MENU_BOTTOM = HEIGHT + 2
_PROMPT_LEFT = 3
_PROMPT_TOPS = (108, 118)
_SECOND_PROMPT_LEFT = 57


def run_end(app: App, run: Run, rank: int | None) -> Screen:
    return _won_page(app, run) if run.lives else GameOverPage(app, run, rank)


def _retire(app: App, run: Run) -> Screen:
    return run_scores(app, run, enter_score(app, run))


def _won_page(app: App, run: Run) -> Screen:
    page = EndingPage(app, WON, run.highlights)
    page.run = run
    go_on = link(app, "Go on, without end", routes.next_arena, run)
    choices = [go_on, link(app, "End the run here", _retire, run)]
    # B must not end a run by accident.
    page.show_choices(choices, go_on.choose, _MENU_BOTTOM)
    _show_run(app, run, f"{run.score}  {run.seed_text()}")
    return page


class GameOverPage(EndingPage):
    """Each way on has a button of its own, so that each is one press away."""

    def __init__(self, app: App, run: Run, rank: int | None) -> None:
        """`rank` is the run's place among the high scores, if it has one."""
        super().__init__(app, LOST, run.highlights)
        self.run = self._run = run
        self._rank = rank
        _show_prompt(app, "A", "Again", _PROMPT_LEFT, _PROMPT_TOPS[0])
        scores = "High scores" if rank is None else "Give initials"
        _show_prompt(app, "B", scores, _SECOND_PROMPT_LEFT, _PROMPT_TOPS[0])
        _show_prompt(app, "SELECT", "Retry " + run.seed_text(), _PROMPT_LEFT, _PROMPT_TOPS[1])
        record = "" if rank is None else f"No. {rank + 1}: "
        _show_run(app, run, f"{record}{run.score}, arena {run.arena}")

    def answer_buttons(self) -> None:
        app = self.app
        pressed = app.buttons.pressed
        if pressed & keys.B:
            app.sound.play(cues.BACK)
            app.go(run_scores, self._run, self._rank)
        elif pressed & (keys.A | keys.START | keys.SELECT):
            app.sound.play(cues.CHOOSE)
            app.go(run_again, self._run, pressed & keys.SELECT > 0)


def _show_prompt(app: App, button: str, text: str, x: int, y: int) -> None:
    app.layers.append(app.font.line(button, x, y, GOLD))
    app.layers.append(app.font.line(text, x + LETTER_WIDTH * (len(button) + 1), y))


def _show_run(app: App, run: Run, summary: str) -> None:
    """Shows the summary and the build. Call it last, as it draws the page."""
    app.layers.append(app.font.centred(summary, TEXT_TOP, GOLD))
    build = build_of(run.levels)
    if len(build) > ICONS_PER_ROW:
        half = (len(build) + 1) // 2
        paint_icons(app, build[:half], _BUILD_TOP)
        paint_icons(app, build[half:], _BUILD_TOP + ICON_PITCH)
        return
    kills = f"Kills {run.highlights.kills}, banked {run.highlights.bank_kills}"
    app.layers.append(app.font.centred(kills, _BUILD_TOP + 1, GREY))
    paint_icons(app, build, _BUILD_TOP + TEXT_PITCH + 4)
