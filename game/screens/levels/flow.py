"""Between the list of levels, the editor and play. Only this stays in the heap during play."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.save import sections
from game.screens.play import Play

if TYPE_CHECKING:
    from game.app import App
    from game.modes.mission import Mission
    from game.rules.level import Level
    from game.screens.levels.draft import Draft
    from game.screens.screen import Route, Screen


class FilePlay(Play):
    """Stars are saved once the arena has left the heap, unless the game stops first."""

    def __init__(self, app: App, level: Level, seed: int, path: str, key: bytes) -> None:
        mission, name = _mode(seed, level)

        def result(app: App) -> Screen:
            from game.screens.levels.outcome import level_result

            if not mission.finished:
                return level_list(app, path)
            return level_result(app, mission, path, key, _to_play, _to_list)

        Play.__init__(self, app, name, mission, result)
        self._mission = mission
        self._key = key

    def leave(self) -> None:
        self.app.go(self._leave)

    def keep_work(self) -> None:
        if self._mission.finished:
            from game.screens.levels.outcome import save_stars

            save_stars(self.app, self._mission, self._key)


class Trial(Play):
    """A try of the level that is being drawn."""

    def __init__(self, app: App, draft: Draft, level: Level) -> None:
        mission, name = _mode(app.dice.new_seed(), level)
        Play.__init__(self, app, name, mission, lambda app: _edit(app, draft))
        self.can_pause = False
        self._mission = mission
        self._draft = draft

    def leave(self) -> None:
        mission = self._mission
        tank, start = mission.world.tanks[0], mission.level.starts[0]
        shells = tank.shots_fired if tank.x == start.x and tank.y == start.y else 0
        self._draft.winning_shells = shells if mission.won else None
        self.app.go(self._leave)


def level_list(app: App, path: str = "", slot: int = -1) -> Screen:
    """The cursor starts on this file, or on this slot."""
    from game.screens.levels.listing import Lists

    # The routes are made here, since one that the list made would keep its code in the heap.
    def play(path: str) -> None:
        app.go(_to_play(path))

    def edit(slot: int | None, copy: bytes, path: str) -> None:
        app.go(lambda app: _open(app, slot, copy, path))

    return Lists(app, app.open_store().sections, play, edit).at(path, slot)


def play_file(app: App, path: str, seed: int) -> Screen:
    from game.screens.levels.outcome import open_level

    def play(level: Level, key: bytes) -> None:
        # On a route of its own, so that nothing holds the reader's code.
        app.go(lambda app: FilePlay(app, level, seed, path, key))

    return open_level(app, path, play, _to_play, _to_list)


def _to_play(path: str) -> Route:
    return lambda app: play_file(app, path, app.dice.new_seed())


def _to_list(path: str) -> Route:
    return lambda app: level_list(app, path)


def _open(app: App, slot: int | None, copy: bytes, path: str) -> Screen:
    from game.screens.levels.desk import open_drawing

    def edit(draft: Draft) -> None:
        app.go(lambda app: _edit(app, draft))

    return open_drawing(app, slot, copy, path, edit, level_list)


def _edit(app: App, draft: Draft) -> Screen:
    app.loaded.release()
    app.make_room()
    from game.screens.levels.editor.editor import Editor

    app.loaded.hold()

    def save_then(route: Route) -> None:
        """The editor has left the heap by then."""

        def save(app: App) -> Screen:
            app.save({sections.SLOT + draft.slot: draft.data})
            return app.hand_on(route)

        app.go(save)

    return Editor(
        app,
        draft,
        lambda level: save_then(lambda app: Trial(app, draft, level)),
        lambda: save_then(lambda app: _leave_editor(app, draft.slot)),
        lambda: save_then(lambda app: _edit(app, draft)),
    )


def _leave_editor(app: App, slot: int) -> Screen:
    from game.screens.levels.desk import write_files

    write_files(app)
    return level_list(app, "", slot)


def _mode(seed: int, level: Level) -> tuple[Mission, str]:
    """And its screen's name."""
    from game.modes.custom import mode_for, name_of_mode

    mission = mode_for(seed, level)
    return mission, name_of_mode(mission)
