"""What a special floor does to the tank on it."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.rules.tank import Tank


def move_on_floor(tank: Tank, tile: int, dx: int, dy: int) -> None:
    """Sets the tank's move for this tick. On plain floor, that would have been dx, dy."""
    tank.dx = dx
    tank.dy = dy
