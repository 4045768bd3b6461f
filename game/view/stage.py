"""The one module that knows the firmware's `_stage`, which paints the arena.

`_stage` composes a box of the screen from a list of layers, topmost first, and sends it straight to
the display. It keeps no account of what has changed, which is why it is quicker than displayio.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from _stage import Layer, Text, render

if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from busdisplay import BusDisplay

    # A frame layer is a grid of 16 px frames in 16 colours. A glyph layer's are 8 px, in 4.
    FrameLayer = Layer
    GlyphLayer = Text
    Layers = Sequence[Any]

# A layer takes exactly this much of its pictures and of its palette.
BANK_BYTES = 2048
PALETTE_BYTES = 32
# These are ways to turn a frame.
UPRIGHT = 0
MIRRORED = 4
# A glyph whose number has this added takes the second four colours of its layer's palette.
SECOND_PALETTE = 128
# A layer is moved here to hide it.
OFF_SCREEN = -128

_PIXELS = bytearray(2 * 176)


def frame_layer(side: int, bank: Any, palette: Any, indices: Any = None) -> FrameLayer:
    """The layer is `side` frames square. `indices` picks the frames, at 4 bits each."""
    layer = Layer(side, side, bank, palette, *([indices] if indices else []))
    layer.move(OFF_SCREEN, OFF_SCREEN * side)
    return layer


def glyph_layer(columns: int, rows: int, bank: Any, palette: Any, indices: Any) -> GlyphLayer:
    """`indices` has each place's glyph, or 0 for none."""
    layer = Text(columns, rows, bank, palette, indices)
    layer.move(OFF_SCREEN, OFF_SCREEN)
    return layer


def paint(display: BusDisplay, left: int, top: int, right: int, bottom: int, layers: Any) -> None:
    """The box must be on the screen, and not empty. The stubs lack the last two arguments."""
    return render(left, top, right, bottom, layers, _PIXELS, display, 1, 0, 0)  # type: ignore[call-arg]
