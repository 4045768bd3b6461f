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
    from game.screens.screen import Screen
    from game.ui.menu import Row

    # Given a path and a seed.
    PlayFile = Callable[[App, str, int], Screen]
    # Given the path that the cursor starts on.
    ShowList = Callable[[App, str], Screen]


def open_level(
    app: App,
    path: str,
    play: Callable[[Level, bytes], None],
    play_file: PlayFile,
    show_list: ShowList,
) -> Screen:
    """Gives `play` the level and the key of its result, or else says what is wrong with it."""
    try:
        file = read_path(path)
        play(file.level(), result_key(file.marks, file.keys))
    except LevelError as error:
        text = f"{split_path(path)[1][:PAGE_LETTERS]}\nLine {error.line}: {error.cause}"
        choices = _next_level(app, path, play_file) + [_to_list(app, path, show_list)]
        return notice(app, "notice", "Bad level", text, choices)
    return app.screen


def save_stars(app: App, mission: Mission, key: bytes) -> int:
    """Of a level that is won. In a mission each of the first two deaths costs one."""
    stars = mission.stars or max(1, MOST_STARS + 1 - mission.round)
    results = app.open_store().sections.get(sections.LEVEL_RESULTS, b"")
    app.save({sections.LEVEL_RESULTS: with_result(results, key, stars)})
    return stars


def level_result(
    app: App, mission: Mission, path: str, key: bytes, play_file: PlayFile, show_list: ShowList
) -> Screen:
    heading = " ".join(stars_text(save_stars(app, mission, key)))
    choices = _next_level(app, path, play_file)
    choices += [_to_play(app, "Play again", path, play_file), _to_list(app, path, show_list)]
    figures: list[tuple[str, object]]
    if mission.par:
        figures = [("Shells", mission.highlights.shots), ("Par", mission.par)]
    else:
        figures = shooting_figures(mission.highlights) + [("Tries", mission.round)]
    return result_page(app, heading, True, mission.highlights, figures, choices)


def _next_level(app: App, path: str, play_file: PlayFile) -> list[Row]:
    """A row for it, if this level is in a pack and is not the last."""
    pack, name = split_path(path)
    if not is_pack(pack):
        return []
    folder = Folder(pack, name)
    following = folder.name(folder.index + (folder.name(folder.index) == name))
    return [_to_play(app, "Next level", pack + "/" + following, play_file)] if following else []


def _to_play(app: App, label: str, path: str, play_file: PlayFile) -> Row:
    return link(app, label, lambda app: play_file(app, path, app.dice.new_seed()))


def _to_list(app: App, path: str, show_list: ShowList) -> Row:
    return link(app, "Back to the list", lambda app: show_list(app, path))
