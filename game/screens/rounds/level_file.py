"""A level from a file on the drive."""

from __future__ import annotations

from micropython import const

from game.screens.play import Play

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from game.app import App
    from game.rules.world import Level


class LevelFile(Play):
    def __init__(self, app: App, path: str, seed: int) -> None:
        from game.modes.levels import mode_for

        self._path = path
        level = _read(app, path)
        if level:
            super().__init__(app, mode_for(seed, level))

    def leave(self) -> None:
        if self.match.finished:
            self.app.go("menus.result.Result", "level", self._path)
        else:
            self.app.go("menus.level_list.LevelList", self._path)


def _read(app: App, path: str) -> Level | None:
    """The level; or else leaves for a screen that says what is wrong with it."""
    # Imported here, so that the parser's heap is given back before play.
    from game.rules.level_file import load_level
    from game.rules.level_marks import LevelError

    try:
        return load_level(path)
    except LevelError as error:
        cause = f"Line {error.args[0]}: {error.args[1]}"
    except OSError:
        cause = "The file cannot be read."
    text = path.split("/")[-1][-46:] + "\n" + cause
    app.go("menus.notice.Notice", "Bad level", text, [("Back", "menus.level_list.LevelList", path)])
    return None
