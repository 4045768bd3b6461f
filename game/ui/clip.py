"""Plays the clips that show upgrades at work.

A page has no heap for a round of its own. So the build records each clip under the real rules, and
this only moves sprites. `game/assets/clip_format.py` has the format.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.assets import clip_format
from game.physics.units import COLUMNS
from game.view.floor import PLAIN_LOOK, WALL_LEFT, WALL_RIGHT
from game.view.pictures import load_picture, palette_of

if TYPE_CHECKING:
    from displayio import Palette, TileGrid

    from game.app import App


class ClipPlayer:
    def __init__(self, app: App, top: int) -> None:
        """The room is as wide as the screen, and has a row of wall below it."""
        self._app = app
        self._top = top
        self._change = bytearray(clip_format.CHANGE_BYTES)
        self._start = self._end = self._at = 0
        # These two lists are indexed by sprite.
        self._grids: list[TileGrid] = []
        self._palettes: list[dict[int, Palette]] = []
        theme = load_picture(app.pack, clip_format.THEME, opaque=True)
        room = theme.grid(0, top, COLUMNS, clip_format.ROWS + 1, PLAIN_LOOK)
        for column in range(COLUMNS):
            room[clip_format.ROWS * COLUMNS + column] = WALL_LEFT + WALL_RIGHT
        app.layers.append(room)
        for name, count in clip_format.SPRITES:
            sheet = load_picture(app.pack, name)
            palettes = {0: sheet.palette}
            for _ in range(count):
                grid = sheet.grid(0, 0)
                grid.hidden = True
                app.layers.append(grid)
                self._grids.append(grid)
                self._palettes.append(palettes)

    def play(self, upgrade: int, level: int) -> None:
        """Starts a clip, which then repeats."""
        pack = self._app.pack
        size = pack.seek(f"clips/{upgrade}-{level}")
        self._start = self._at = pack.file.tell()
        self._end = self._start + size
        self.tick()

    def tick(self) -> None:
        file = self._app.pack.file
        file.seek(self._at if self._at < self._end else self._start)
        for _ in range(file.read(1)[0]):
            file.readinto(self._change)
            sprite, image, style, left, top = self._change
            if sprite == clip_format.SOUND:
                self._app.sound.play(image)
            elif image == clip_format.HIDDEN_IMAGE:
                self._grids[sprite].hidden = True
            else:
                self._show(
                    sprite, image, style, left - clip_format.MARGIN, top - clip_format.MARGIN
                )
        self._at = file.tell()

    def _show(self, sprite: int, image: int, style: int, left: int, top: int) -> None:
        grid = self._grids[sprite]
        grid.hidden = False
        grid[0] = image
        grid.x = left
        grid.y = self._top + top
        grid.flip_x = style & clip_format.FLIP_X > 0
        grid.flip_y = style & clip_format.FLIP_Y > 0
        grid.transpose_xy = style & clip_format.TRANSPOSE > 0
        palettes = self._palettes[sprite]
        tint = style >> clip_format.TINT_SHIFT
        if tint not in palettes:
            palettes[tint] = _tinted(palettes[0], clip_format.TINTS[tint])
        grid.pixel_shader = palettes[tint]


def _tinted(plain: Palette, tint: tuple[int, ...]) -> Palette:
    palette = palette_of([plain[index] or 0 for index in range(len(plain))])
    for index, colour in enumerate(tint):
        palette[1 + index] = colour
    palette.make_transparent(0)
    return palette
