"""Records the stars that a level file earns."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.loader import routes
from game.modes.catalogue import MAX_STARS
from game.save import sections
from game.save.level_results import with_result
from game.saving import open_store

if TYPE_CHECKING:
    from game.app import App
    from game.modes.mission import Mission


def after_file(app: App, mission: Mission, path: str, key: bytes) -> None:
    """Saves a won level's stars and shows its result. Giving up leads back to the list."""
    if not mission.finished:
        app.go(routes.level_list, path)
        return
    # Each of a mission's first two deaths costs a star.
    stars = mission.stars or max(1, MAX_STARS + 1 - mission.round)
    results = with_result(open_store().sections.get(sections.LEVEL_RESULTS, b""), key, stars)
    app.save({sections.LEVEL_RESULTS: results})
    app.go(routes.file_result, mission, path, stars)
