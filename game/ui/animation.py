"""Small moving pictures for the pages."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.view.pictures import Picture


class Animation:
    """Shows a row of a sheet's images in a loop, and may drift as it does. Image 0 is blank."""

    def __init__(
        self,
        first_image: int,
        images: int,
        ticks_per_image: int,
        blank_steps: int = 0,
        drift: tuple[int, int] = (0, 0),
    ) -> None:
        """The loop ends with `blank_steps` steps of nothing. `drift` is in pixels a step."""
        self.first_image = first_image
        self.images = images
        self.ticks_per_image = ticks_per_image
        self.steps = images + blank_steps
        self.drift = drift


class Actor:
    """Plays an animation at one place."""

    def __init__(self, sheet: Picture, animation: Animation, x: int, y: int, ticks: int) -> None:
        """It starts `ticks` into the loop, so that actors do not all change in the same frame."""
        self._animation = animation
        self._x = x
        self._y = y
        self._ticks = ticks
        self.grid = sheet.grid(x, y)
        self._show()

    def tick(self) -> None:
        self._ticks += 1
        if self._ticks % self._animation.ticks_per_image == 0:
            self._show()

    def _show(self) -> None:
        animation = self._animation
        step = self._ticks // animation.ticks_per_image % animation.steps
        if step < animation.images:
            self.grid[0] = animation.first_image + step
            self.grid.x = self._x + animation.drift[0] * step
            self.grid.y = self._y + animation.drift[1] * step
        elif step == animation.images:
            self.grid[0] = 0
