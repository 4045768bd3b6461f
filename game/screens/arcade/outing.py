"""A run as it is being played on this handheld, and the saving of it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.modes.arcade.run import Run, pack_run, unpack_run
from game.modes.highlights import Highlights
from game.rules.builds import HUMAN
from game.save import sections

if TYPE_CHECKING:
    from collections.abc import Callable

    from game.app import App
    from game.screens.screen import Screen

    # Plays an outing's next arena.
    Fight = Callable[[App, "Outing"], Screen]


class Outing:
    """It has no methods, which would keep this module in the heap during play."""

    def __init__(self, run: Run, driver: str, saves_run: bool, lesson: str = "") -> None:
        """With a `lesson`, the next arena opens with that, and has an aiming line."""
        self.run = run
        self.driver = driver
        self.saves_run = saves_run
        self.lesson = lesson
        self.highlights = Highlights()
        self.as_saved = b""
        # In the high scores, once it has ended.
        self.rank: int | None = None


def side_outing(app: App, seed: int, driver: str) -> Outing:
    """One that never takes the place of a run that is saved."""
    return Outing(Run(seed), driver, driver == HUMAN and not saved_run(app))


def saved_run(app: App) -> Run | None:
    return unpack_run(app.open_store().sections.get(sections.ARCADE_RUN, b""))


def save_run(app: App, outing: Outing) -> None:
    packed = pack_run(outing.run)
    if outing.saves_run and packed != outing.as_saved:
        outing.as_saved = packed
        app.save({sections.ARCADE_RUN: packed})
