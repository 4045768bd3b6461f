"""A picture that lies on the floor: a tank, a sentry, a crate or an effect."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.assets.layouts import FRAME_SIDE
from game.view.stage import OFF_SCREEN, UPRIGHT, frame_layer

if TYPE_CHECKING:
    from typing import Any

    from game.view.atlas import Atlas, Sheet


class Figure:
    """`left` to `bottom` is where it is on the screen. Only the `Painter` moves it."""

    def __init__(self, layer: Any, width: int, height: int, side: int = 0) -> None:
        """The picture is in the middle of a layer that is `side` pixels square, or fills it."""
        self.width = width
        self.margin_x = (side - width) // 2 if side else 0
        self.margin_y = (side - height) // 2 if side else 0
        self.layer = layer
        self.left = self.top = OFF_SCREEN
        self.right = OFF_SCREEN + width
        self.bottom = OFF_SCREEN + height


class Sprite(Figure):
    """It shows one cell of a sheet at a time. A change shows when it is next painted."""

    def __init__(self, atlas: Atlas, sheet: Sheet, palette: Any = None) -> None:
        bank, self._first_frame = atlas.frame_bank(sheet)
        layer = frame_layer(1, bank, palette or atlas.palette(sheet.colours_at))
        super().__init__(layer, sheet.width, sheet.height, FRAME_SIDE)
        self.pose(0)

    def pose(self, cell: int, turn: int = UPRIGHT) -> None:
        self.layer.frame(self._first_frame + cell, turn)
