"""A large picture behind a page."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.view.pictures import Picture, open_picture, read_rows

if TYPE_CHECKING:
    from game.app import App

# The picture is loaded in bands, which fit a fragmented heap.
_BAND_ROWS = 12


def show_backdrop(app: App, name: str, top: int = 0) -> None:
    width, height, _, _, palette = open_picture(app.pack, name)
    for first in range(0, height, _BAND_ROWS):
        rows = min(_BAND_ROWS, height - first)
        band = read_rows(app.pack, width, rows, palette)
        app.layers.append(Picture(band, palette, width, rows).grid(0, top + first))
