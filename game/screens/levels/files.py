"""Plays a level file, or says what is wrong with it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.loader import routes
from game.modes.custom import mode_for, name_of_mode
from game.rules.level_file import LevelError
from game.save.level_results import result_key
from game.screens.levels.folder import is_pack, level_after, read_path, split_path
from game.screens.page import PAGE_LETTERS, link, notice
from game.screens.play import Play
from game.ui.menu import Row

if TYPE_CHECKING:
    from game.app import App
    from game.screens.screen import Screen


def play_file(app: App, path: str, seed: int) -> Screen:
    try:
        file = read_path(path)
        mission = mode_for(seed, file.level())
    except LevelError as error:
        text = f"{split_path(path)[1][:PAGE_LETTERS]}\nLine {error.line}: {error.cause}"
        choices = next_level_rows(app, path) + [back_row(app, path)]
        return notice(app, "notice", "Bad level", text, choices)
    key = result_key(file.marks, file.keys)
    return Play(app, name_of_mode(mission), mission, routes.after_file, mission, path, key)


def next_level_rows(app: App, path: str) -> list[Row]:
    """Returns a row for the next level, if this level is in a pack and is not the last."""
    pack, name = split_path(path)
    following = level_after(pack, name) if is_pack(pack) else ""
    return [play_row(app, "Next level", pack + "/" + following)] if following else []


def play_row(app: App, label: str, path: str) -> Row:
    return Row(label, lambda: app.go(routes.play_file, path, app.rng.new_seed()))


def back_row(app: App, path: str) -> Row:
    return link(app, "Back to the list", routes.level_list, path)
