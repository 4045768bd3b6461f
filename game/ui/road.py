"""What the campaign's map and a run's track share: their stops, and the tank that visits them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.view.pictures import load_picture

if TYPE_CHECKING:
    from game.app import App

STOP_SIDE = 14
# These are images of map.txt.
LOCKED_STOP = 1
OPEN_STOP = 2
# This image has no medal. The images with one, two and three medals follow it.
CLEARED_STOP = 3
STAR_STOP = 6
GLINTING_STOP = 7
BOSS_STOP = 8
ENDLESS_STOP = 9

# The tank stands on top of a stop, so that it hides no medal.
_TANK_LIFT = 9
_TICKS_PER_STEP = 12


class LittleTank:
    """Positions are those of a stop's top left corner."""

    def __init__(self, app: App, x: int, y: int, speed: int) -> None:
        """`speed` is in pixels a tick."""
        self._grid = load_picture(app.pack, "little_tank").grid(x, y - _TANK_LIFT)
        app.layers.append(self._grid)
        self._speed = speed
        self._ticks = 0
        self.drive_to(x, y, False)

    def drive_to(self, x: int, y: int, faces_left: bool) -> None:
        self._x = x
        self._y = y - _TANK_LIFT
        self._grid.flip_x = faces_left

    def tick(self) -> None:
        grid = self._grid
        self._ticks += 1
        if self._ticks % _TICKS_PER_STEP == 0:
            grid[0] = self._ticks // _TICKS_PER_STEP % 2
        if grid.x != self._x or grid.y != self._y:
            grid.x += self._stride(self._x - grid.x)
            grid.y += self._stride(self._y - grid.y)

    def _stride(self, distance: int) -> int:
        """The tank hurries when it is far behind, so that it keeps up with a held button."""
        limit = self._speed + abs(distance) // (2 * STOP_SIDE) * self._speed
        return max(-limit, min(distance, limit))
