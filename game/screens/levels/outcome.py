"""What comes before and after a level file is played: its faults, its stars, and the next one."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.modes.catalogue import MOST_STARS
from game.rules.level_file import LevelError
from game.save import sections
from game.save.level_results import result_key, with_result
from game.screens.levels.folder import Folder, is_pack, read_path, split_path
from game.screens.page import PAGE_LETTERS, link, notice
from game.screens.result import result_page, shooting_figures, stars_text

if TYPE_CHECKING:
    from collections.abc import Callable

    from game.app import App
    from game.modes.mission import Mission
    from game.rules.level import Level
    from game.screens.screen import Route, Screen
    from game.ui.menu import Row

    # Makes the route to play a file, or to the list with the cursor on it. One that was made here
    # would keep this module in the heap while the next screen loads it again.
    RouteTo = Callable[[str], Route]

_BACK = "Back to the list"


def open_level(
    app: App,
    path: str,
    play: Callable[[Level, bytes], None],
    to_play: RouteTo,
    to_list: RouteTo,
) -> Screen:
    """Gives `play` the level and the key of its result, or else says what is wrong with it."""
    try:
        file = read_path(path)
        play(file.level(), result_key(file.marks, file.keys))
    except LevelError as error:
        text = f"{split_path(path)[1][:PAGE_LETTERS]}\nLine {error.line}: {error.cause}"
        choices = _next_level(app, path, to_play) + [link(app, _BACK, to_list(path))]
        return notice(app, "notice", "Bad level", text, choices)
    return app.screen


def save_stars(app: App, mission: Mission, key: bytes) -> int:
    """Of a level that is won. In a mission each of the first two deaths costs one."""
    stars = mission.stars or max(1, MOST_STARS + 1 - mission.round)
    results = app.open_store().sections.get(sections.LEVEL_RESULTS, b"")
    app.save({sections.LEVEL_RESULTS: with_result(results, key, stars)})
    return stars


def level_result(
    app: App, mission: Mission, path: str, key: bytes, to_play: RouteTo, to_list: RouteTo
) -> Screen:
    heading = " ".join(stars_text(save_stars(app, mission, key)))
    choices = _next_level(app, path, to_play)
    choices += [link(app, "Play again", to_play(path)), link(app, _BACK, to_list(path))]
    figures: list[tuple[str, object]]
    if mission.par:
        figures = [("Shells", mission.highlights.shots), ("Par", mission.par)]
    else:
        figures = shooting_figures(mission.highlights) + [("Tries", mission.round)]
    return result_page(app, heading, True, mission.highlights, figures, choices)


def _next_level(app: App, path: str, to_play: RouteTo) -> list[Row]:
    """A row for it, if this level is in a pack and is not the last."""
    pack, name = split_path(path)
    if not is_pack(pack):
        return []
    folder = Folder(pack, name)
    following = folder.name(folder.index + (folder.name(folder.index) == name))
    return [link(app, "Next level", to_play(pack + "/" + following))] if following else []
