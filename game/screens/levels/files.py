"""From a level file, through its play, to its stars and the next one."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.loader import routes
from game.modes.catalogue import MOST_STARS
from game.modes.custom import mode_for, name_of_mode
from game.rules.level_file import LevelError
from game.save import sections
from game.save.level_results import result_key, with_result
from game.saving import open_store
from game.screens.levels.folder import is_pack, level_after, read_path, split_path
from game.screens.page import PAGE_LETTERS, link, notice
from game.screens.play import Play
from game.screens.result import result_page, shooting_figures, stars_text
from game.ui.menu import Row

if TYPE_CHECKING:
    from game.app import App
    from game.modes.mission import Mission
    from game.screens.screen import Screen

_BACK = "Back to the list"


def play_file(app: App, path: str, seed: int) -> Screen:
    """Or else says what is wrong with it."""
    try:
        file = read_path(path)
        mission = mode_for(seed, file.level())
    except LevelError as error:
        text = f"{split_path(path)[1][:PAGE_LETTERS]}\nLine {error.line}: {error.cause}"
        choices = _next_level(app, path) + [link(app, _BACK, routes.level_list, path)]
        return notice(app, "notice", "Bad level", text, choices)
    key = result_key(file.marks, file.keys)
    return Play(app, name_of_mode(mission), mission, routes.after_file, mission, path, key)


def after_file(app: App, mission: Mission, path: str, key: bytes) -> Screen | None:
    """Its result, or the list again if it was given up."""
    if not mission.finished:
        app.go(routes.level_list, path)
        return None
    heading = " ".join(stars_text(_save_stars(app, mission, key)))
    choices = _next_level(app, path)
    choices += [_play_row(app, "Play again", path), link(app, _BACK, routes.level_list, path)]
    figures: list[tuple[str, object]]
    if mission.par:
        figures = [("Shells", mission.highlights.shots), ("Par", mission.par)]
    else:
        figures = shooting_figures(mission.highlights) + [("Tries", mission.round)]
    return result_page(app, heading, True, mission.highlights, figures, choices)


def _save_stars(app: App, mission: Mission, key: bytes) -> int:
    """Of a level that is won. In a mission each of the first two deaths costs one."""
    stars = mission.stars or max(1, MOST_STARS + 1 - mission.round)
    results = open_store().sections.get(sections.LEVEL_RESULTS, b"")
    app.save({sections.LEVEL_RESULTS: with_result(results, key, stars)})
    return stars


def _next_level(app: App, path: str) -> list[Row]:
    """A row for it, if this level is in a pack and is not the last."""
    pack, name = split_path(path)
    following = level_after(pack, name) if is_pack(pack) else ""
    return [_play_row(app, "Next level", pack + "/" + following)] if following else []


def _play_row(app: App, label: str, path: str) -> Row:
    return Row(label, lambda: app.go(routes.play_file, path, app.dice.new_seed()))
