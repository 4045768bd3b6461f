"""From the arcade's menu, through arenas and upgrades, to the high scores.

Pages are imported when they are shown, so that they are not in the heap during play.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.modes.arcade.arena import Arena
from game.modes.arcade.run import WINNING_ARENA, Run, unpack_run
from game.modes.highlights import Highlights
from game.rules.builds import HUMAN
from game.save import sections
from game.screens.play import Play

if TYPE_CHECKING:
    from game.app import App
    from game.rules.level import Level
    from game.screens.screen import Screen


def arcade_menu(app: App) -> Screen:
    saved = _saved_run(app)
    from game.screens.arcade.menu import menu_page

    def begin(run: Run, lesson: str) -> None:
        app.go(Outing(run, HUMAN, saves_run=True, lesson=lesson).onwards)

    return menu_page(app, saved, begin)


def one_run(app: App, seed: int, driver: str) -> Screen:
    """With no menu first. It never takes the place of a run that is saved."""
    saves_run = driver == HUMAN and not _saved_run(app)
    return Outing(Run(seed), driver, saves_run).onwards(app)


def _saved_run(app: App) -> Run | None:
    return unpack_run(app.open_store().sections.get(sections.ARCADE_RUN, b""))


class Outing:
    """A run, and who is driving it. Each method that takes only the app is a route."""

    def __init__(self, run: Run, driver: str, saves_run: bool, lesson: str = "") -> None:
        """With a `lesson`, the next arena opens with that, and has an aiming line."""
        self.run = run
        self.driver = driver
        self._saves_run = saves_run
        self._lesson = lesson
        self._saved = b""
        self._highlights = Highlights()
        # In the high scores, once it has ended.
        self._rank: int | None = None

    def onwards(self, app: App) -> Screen:
        """To the next arena, by way of any upgrade that is owed."""
        self._save(app)
        if self.run.owed_upgrade:
            from game.screens.arcade.upgrade_page import UpgradePage

            page = UpgradePage(app, self.run, self.driver != HUMAN, self.onwards, arcade_menu)
            return self._label(page)
        level, aim = self._generate()
        arena = Arena(self.run, level, aim, self.driver)
        arena.highlights = self._highlights
        lesson, self._lesson = self._lesson, ""
        if lesson:
            arena.aiming_line = True

        def record() -> None:
            if self.run.lives:
                self._save(app)
            else:
                self._end(app)

        def after(app: App) -> Screen:
            return self._after(app, arena)

        return self._label(Play(app, "arcade", arena, after, record=record, lesson=lesson))

    def _generate(self) -> tuple[Level, int]:
        from game.modes.arcade.generator import make_arena

        return make_arena(self.run)

    def _after(self, app: App, arena: Arena) -> Screen:
        if not arena.finished:
            return app.hand_on(arcade_menu)
        if arena.won and arena.number != WINNING_ARENA:
            return app.hand_on(self.onwards)
        from game.screens.arcade.ending import ending_page

        return self._label(ending_page(app, arena, self.onwards, self._scores))

    def _end(self, app: App) -> None:
        """Its score is saved at once, and its initials when they have been given."""
        from game.screens.arcade.scores import enter_score

        if self.driver == HUMAN:
            self._rank = enter_score(app, self.run, self._saves_run)

    def _scores(self, app: App) -> Screen:
        from game.screens.arcade.scores import InitialsPage, scores_page

        if self.run.lives:
            self._end(app)
        rank = self._rank
        if rank is None:
            return scores_page(app, arcade_menu)
        return InitialsPage(app, rank, lambda app: scores_page(app, arcade_menu, rank))

    def _save(self, app: App) -> None:
        packed = self.run.pack()
        if self._saves_run and packed != self._saved:
            self._saved = packed
            app.save({sections.ARCADE_RUN: packed})

    def _label(self, screen: Screen) -> Screen:
        screen.run = self.run
        return screen
