"""The NeoPixels show the shells left, in the tank's colour."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.view.tank_sprite import TankSprite
    from handheld.lights import Lights


class Lamps:
    def __init__(self, lights: Lights, sprites: list[TankSprite]) -> None:
        """Two people share the row, each from their own end."""
        self._lights = lights
        self._sprites = sprites
        self.forget()

    def forget(self) -> None:
        """Makes the next `draw` light them, whatever they showed before."""
        self._shown = -1

    def draw(self) -> None:
        state = 0
        for sprite in self._sprites:
            state = state << 4 | (sprite.tank.shells if sprite.tank.alive else 0)
        if state == self._shown or not self._sprites:
            return
        self._shown = state
        lights = self._lights
        left = state
        right = 0
        if len(self._sprites) > 1:
            left = ((state >> 4) + 2) // 3
            right = ((state & 15) + 2) // 3
        for index in range(lights.count):
            colour = self._sprites[-1].colour if lights.count - index <= right else 0
            lights.set(index, self._sprites[0].colour if index < left else colour)
        lights.show()
