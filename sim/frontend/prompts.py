"""Reads the text on the screen, so that a tap on a prompt such as "B: back" presses its button."""

import re
from collections.abc import Iterator
from typing import Any

from game.view.font import FIRST_CODE, LETTER_HEIGHT, LETTER_WIDTH

# A name that a gap follows is in a table of the controls, and is no prompt.
_PROMPT = re.compile(r"\b(A|B|START|SELECT)\b(?!  )")
# A finger may land this far above or below the middle of a line.
_REACH = 7


def button_prompted_at(app: Any, x: int, y: int) -> str:
    """Returns the name of the button whose prompt is at this pixel, or an empty name."""
    prompts = [
        (abs(top + LETTER_HEIGHT // 2 - y), left + LETTER_WIDTH * found.start(), found[0])
        for left, top, text in _texts(app.layers, app.font.picture.bitmap, 0, 0)
        for found in _PROMPT.finditer(text)
    ]
    distance = min(prompts)[0] if prompts else _REACH + 1
    if distance > _REACH:
        return ""
    line = sorted(prompt for prompt in prompts if prompt[0] == distance)
    # A prompt reaches to the next, and the first also to the edge.
    return ([prompt for prompt in line if prompt[1] <= x] or line[:1])[-1][2]


def _texts(group: Any, font: Any, left: int, top: int) -> Iterator[tuple[int, int, str]]:
    """Yields the corner and the text of each line that is shown at its usual size."""
    for layer in group:
        x, y = left + layer.x, top + layer.y
        if layer.hidden:
            continue
        if getattr(layer, "scale", 0) == 1:
            yield from _texts(layer, font, x, y)
        elif getattr(layer, "bitmap", None) is font:
            codes = (FIRST_CODE + layer[index] for index in range(layer.width))
            yield x, y, "".join(map(chr, codes)).rstrip(" ")
