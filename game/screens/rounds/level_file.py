"""A level from a file on the drive."""

from __future__ import annotations

from game.modes.mission import mode_for
from game.screens.play import Play

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.app import App
    from game.rules.level import Level


class LevelFile(Play):
    def __init__(self, app: App, path: str, seed: int) -> None:
        self._path = path
        level = _read(app, path)
        if level:
            super().__init__(app, mode_for(seed, level))

    def leave(self) -> None:
        if self.match.finished:
            self.app.go("menus.result", "level", self._path)
        else:
            self.app.go("menus.level_list", self._path)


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
    app.go("menus.notice", "Bad level", text, [("Back", "menus.level_list", path)])
    return None
