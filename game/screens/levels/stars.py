"""The result of a level file, and the stars that it earns."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.loader import routes
from game.modes.catalogue import MAX_STARS
from game.save import sections
from game.save.level_results import with_result
from game.saving import open_store
from game.screens.levels.files import back_row, next_level_rows, play_row
from game.screens.result import result_page, shooting_stats, stars_text

if TYPE_CHECKING:
    from game.app import App
    from game.modes.mission import Mission
    from game.screens.screen import Screen


def after_file(app: App, mission: Mission, path: str, key: bytes) -> Screen | None:
    """Returns the level's result page, or goes back to the list if the player gave up."""
    if not mission.finished:
        app.go(routes.level_list, path)
        return None
    heading = " ".join(stars_text(_save_stars(app, mission, key)))
    choices = next_level_rows(app, path)
    choices += [play_row(app, "Play again", path), back_row(app, path)]
    stats: list[tuple[str, object]]
    if mission.par:
        stats = [("Shells", mission.highlights.shots), ("Par", mission.par)]
    else:
        stats = shooting_stats(mission.highlights) + [("Tries", mission.round)]
    return result_page(app, heading, True, mission.highlights, stats, choices)


def _save_stars(app: App, mission: Mission, key: bytes) -> int:
    """Saves and returns a won level's stars. Each of a mission's first two deaths costs a star."""
    stars = mission.stars or max(1, MAX_STARS + 1 - mission.round)
    results = open_store().sections.get(sections.LEVEL_RESULTS, b"")
    app.save({sections.LEVEL_RESULTS: with_result(results, key, stars)})
    return stars
