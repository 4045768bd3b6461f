"""The box that says what a round is, placed where it hides the least."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.physics.units import PIXEL_SHIFT
from game.ui.box import Box
from game.view.geometry import FIELD_LEFT, FIELD_TOP, HUD_HEIGHT

if TYPE_CHECKING:
    from game.modes.match import Match
    from game.view.font import Font

# The box tries these fractions of its room to move, in quarters, and takes the first of the best.
_QUARTERS_ACROSS = (0, 4, -4)
_QUARTERS_DOWN = (0, -2, 2, -4, 4)
_MARGIN_PIXELS = 2
# To hide a human or a boss is worse than to hide all the other tanks.
_KEY_TANK_COST = 100


# compiler: set-up hud
def make_banner(font: Font, text: str, match: Match) -> Box:
    box = Box(font, text)
    best_x = best_y = 0
    lowest = -1
    for across in _QUARTERS_ACROSS:
        dx = (box.left - FIELD_LEFT) * across // 4
        for down in _QUARTERS_DOWN:
            dy = (box.top - FIELD_TOP) * down // 4
            cost = lowest and _cost_of_hiding(box, dx, dy, match)
            if lowest < 0 or cost < lowest:
                best_x, best_y, lowest = dx, dy, cost
    box.layers.x = best_x
    box.layers.y = best_y
    box.left += best_x
    box.right += best_x
    box.top += best_y
    box.bottom += best_y
    return box


def _cost_of_hiding(box: Box, dx: int, dy: int, match: Match) -> int:
    """Counts the tanks that the box would cover, if it were moved by dx and dy."""
    cost = 0
    for tank in match.world.tanks:
        x = (tank.x >> PIXEL_SHIFT) - dx
        y = (tank.y >> PIXEL_SHIFT) + HUD_HEIGHT - dy
        reach = (tank.radius >> PIXEL_SHIFT) + _MARGIN_PIXELS
        if box.left - reach < x < box.right + reach and box.top - reach < y < box.bottom + reach:
            cost += _KEY_TANK_COST if tank is match.boss or tank in match.humans else 1
    return cost
