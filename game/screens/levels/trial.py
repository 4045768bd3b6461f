"""A try of the level that is being drawn."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.loader import routes
from game.modes.custom import mode_for
from game.screens.play import Play

if TYPE_CHECKING:
    from game.app import App
    from game.rules.level import Level
    from game.screens.levels.draft import Draft


class Trial(Play):
    def __init__(self, app: App, draft: Draft, level: Level) -> None:
        mission = self._mission = mode_for(app.rng.new_seed(), level)
        super().__init__(app, mission.screen_name, mission, routes.editor, draft)
        self.can_pause = False
        self._draft = draft

    def leave(self) -> None:
        mission = self._mission
        tank, start = mission.world.tanks[0], mission.level.starts[0]
        shells = tank.shots_fired if tank.x == start.x and tank.y == start.y else 0
        self._draft.winning_shells = shells if mission.won else None
        super().leave()

    def save_before_stopping(self) -> None:
        """The drawing was saved before the try, and a try earns nothing."""
