"""Between the list of levels, the editor and play. Only this stays in the heap during play."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.modes.custom import mode_for
from game.modes.practice import Practice
from game.screens.play import Play

if TYPE_CHECKING:
    from game.app import App
    from game.modes.mission import Mission
    from game.rules.level import Level
    from game.screens.levels.draft import Draft
    from game.screens.screen import Screen


class FilePlay(Play):
    """Stars are saved once the arena has left the heap, unless the game stops first."""

    def __init__(self, app: App, mission: Mission, path: str, key: bytes) -> None:
        def result(app: App) -> Screen:
            from game.screens.levels.outcome import level_result

            if not mission.finished:
                return level_list(app, path)
            return level_result(app, mission, path, key, play_file, level_list)

        Play.__init__(self, app, _name_of(mission), mission, result)
        self._mission = mission
        self._key = key

    def leave(self) -> None:
        self.app.go(self._leave)

    def keep_work(self) -> None:
        if self._mission.finished:
            from game.screens.levels.outcome import save_stars

            save_stars(self.app, self._mission, self._key)


def level_list(app: App, path: str = "", slot: int = -1) -> Screen:
    """The cursor starts on this file, or on this slot."""
    from game.screens.levels.listing import list_at

    # The routes are made here, since one that the list made would keep its code in the heap.
    def play(path: str) -> None:
        app.go(lambda app: play_file(app, path, app.dice.new_seed()))

    return list_at(app, path, slot, play, lambda draft: app.go(lambda app: _edit(app, draft)))


def play_file(app: App, path: str, seed: int) -> Screen:
    from game.screens.levels.outcome import open_level

    def play(level: Level, key: bytes) -> None:
        # On a route of its own, so that nothing holds the reader's code.
        app.go(lambda app: FilePlay(app, mode_for(seed, level), path, key))

    return open_level(app, path, play, play_file, level_list)


def _edit(app: App, draft: Draft) -> Screen:
    app.loaded.forget_all()
    from game.screens.levels.editor.editor import Editor

    def leave(app: App) -> Screen:
        app.loaded.forget_all()
        return level_list(app, "", draft.slot)

    return Editor(app, draft, lambda level: app.go(lambda app: _try(app, draft, level)), leave)


def _try(app: App, draft: Draft, level: Level) -> Screen:
    mission = mode_for(app.dice.new_seed(), level)

    def back(app: App) -> Screen:
        tank, start = mission.world.tanks[0], level.starts[0]
        shells = tank.shots_fired if tank.x == start.x and tank.y == start.y else 0
        draft.winning_shells = shells if mission.won else None
        # On a route of its own, so that the match has left the heap.
        app.go(lambda app: _edit(app, draft))
        return app.screen

    play = Play(app, _name_of(mission), mission, back)
    play.can_pause = False
    return play


def _name_of(mission: Mission) -> str:
    return "trick" if mission.parked else "practice" if isinstance(mission, Practice) else "mission"
