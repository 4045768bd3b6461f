"""What a new player is told before the first round."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.view.font import DOWN_ARROW, LEFT_ARROW, RIGHT_ARROW, UP_ARROW

if TYPE_CHECKING:
    from game.app import App

_TURNING = f"{UP_ARROW}{DOWN_ARROW} drive   {LEFT_ARROW}{RIGHT_ARROW} turn"
_POINTING = "The pad points the way"


def lesson_text(app: App) -> str:
    steering = _POINTING if app.options.steering else _TURNING
    warning = "Shells bounce, and\ncan hit you too!"
    return f"You are blue\n{steering}\nA fires\n\n{warning}\n\nPress A"
