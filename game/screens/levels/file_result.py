"""The page after a level file is won."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.screens.levels.files import back_row, next_level_rows, play_row
from game.screens.result import result_page, shooting_stats, stars_text

if TYPE_CHECKING:
    from game.app import App
    from game.modes.mission import Mission
    from game.screens.screen import Screen


def file_result(app: App, mission: Mission, path: str, stars: int) -> Screen:
    heading = " ".join(stars_text(stars))
    choices = next_level_rows(app, path)
    choices += [play_row(app, "Play again", path), back_row(app, path)]
    stats: list[tuple[str, object]]
    if mission.par:
        stats = [("Shells", mission.highlights.shots), ("Par", mission.par)]
    else:
        stats = shooting_stats(mission.highlights) + [("Tries", mission.round)]
    return result_page(app, heading, True, mission.highlights, stats, choices)
