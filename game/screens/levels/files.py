"""From a level file, through its play, to its stars."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.loader.routes import level_list
from game.modes.custom import stars_for
from game.rules.level_file import LevelError
from game.screens.levels import routes
from game.screens.levels.folder import is_pack, level_after, read_for_play, split_path
from game.screens.page import PAGE_LETTERS, link, notice
from game.screens.result import result_page, shooting_stats, stars_text
from game.ui.menu import Row

if TYPE_CHECKING:
    from game.app import App
    from game.modes.mission import Mission
    from game.screens.screen import Screen


def play_file(app: App, path: str, seed: int) -> Screen | None:
    try:
        level, key = read_for_play(path, bool(app.players))
    except LevelError as error:
        return bad_level(app, path, str(error))
    app.go(routes.play_level, level, seed, path, key)
    return None


def bad_level(app: App, path: str, problem: str) -> Screen:
    text = f"{split_path(path)[1][:PAGE_LETTERS]}\n{problem}"
    choices = _next_level_rows(app, path) + [_back_row(app, path)]
    return notice(app, "notice", "Bad level", text, choices)


def file_result(app: App, mission: Mission, path: str) -> Screen:
    heading = " ".join(stars_text(stars_for(mission)))
    choices = _next_level_rows(app, path)
    choices += [_play_row(app, "Play again", path), _back_row(app, path)]
    stats: list[tuple[str, object]]
    if mission.par:
        stats = [("Shells", mission.highlights.shots), ("Par", mission.par)]
    else:
        stats = shooting_stats(mission.highlights) + [("Tries", mission.round)]
    return result_page(app, heading, True, mission.highlights, stats, choices)


def _next_level_rows(app: App, path: str) -> list[Row]:
    """Returns a row for the next level, if this level is in a pack and is not the last."""
    pack, name = split_path(path)
    following = level_after(pack, name) if is_pack(pack) else ""
    return [_play_row(app, "Next level", pack + "/" + following)] if following else []


def _play_row(app: App, label: str, path: str) -> Row:
    return Row(label, lambda: app.go(play_file, path, app.rng.new_seed()))


def _back_row(app: App, path: str) -> Row:
    return link(app, "Back to the list", level_list, path)
