"""Into an arena."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.modes.arcade.arena import Arena
from game.modes.arcade.generator import make_arena
from game.screens.arcade import routes
from game.screens.lesson import lesson_text
from game.screens.play import Play

if TYPE_CHECKING:
    from game.app import App
    from game.modes.arcade.run import Run
    from game.screens.screen import Screen

_DEADLY_LESSON = "Take care!\nFrom this arena on,\nyour own shots and\nmines destroy you\n\nPress A"


def play_arena(app: App, run: Run) -> Screen:
    level, objective = make_arena(app.pack, run)
    arena = Arena(run, level, objective)
    play = Play(app, "arcade", arena, routes.after_arena, arena)
    play.run = run
    if run.needs_lesson:
        run.needs_lesson = False
        play.lesson = lesson_text(app)
    elif run.has_aiming_line and arena.number == arena.first_deadly:
        # The player has never been this far, so the warning waits to be read.
        play.lesson = _DEADLY_LESSON
    return play
