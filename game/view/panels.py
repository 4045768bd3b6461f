"""The HUD when several people play: a badge, shells and one item for each."""

# compiler: set-up hud

from __future__ import annotations

from typing import TYPE_CHECKING

from game.rules.ally import REPAIRED
from game.rules.tank_specs import DUELLISTS
from game.rules.weapons import ITEMS, MINES, SHIELD
from game.view.font import Strip
from game.view.geometry import WIDTH
from game.view.hud_art import BADGE_ICON, ICON_TOP, ICON_WIDTH, LOADED_PIP, PIP_WIDTH, SPENT_PIP

if TYPE_CHECKING:
    from displayio import Group

    from game.modes.match import Match
    from game.rules.ally import Ally
    from game.rules.weapons import Item
    from game.view.hud_art import HudArt

# Every player's tank has this many shells.
_PIPS = 5
_PANEL_WIDTH = PIP_WIDTH * _PIPS + ICON_WIDTH
_MARGIN = 1


class Panel:
    """A tank's shells, or its wreck's repair, and the most telling thing that it carries."""

    def __init__(self, art: HudArt, layers: Group, ally: Ally, left: int) -> None:
        self._ally = ally
        self._pips = Strip(art.pips.grid(left, ICON_TOP, _PIPS))
        self._icon = Strip(art.items.grid(left + PIP_WIDTH * _PIPS, ICON_TOP))
        layers.append(self._pips.grid)
        layers.append(self._icon.grid)
        self._loaded = -1
        self._item: Item | None = None

    def draw(self) -> None:
        ally = self._ally
        loaded = ally.shells if ally.alive else ally.repair * (_PIPS + 1) // REPAIRED
        if loaded != self._loaded:
            self._loaded = loaded
            for pip in range(_PIPS):
                self._pips.put(pip, LOADED_PIP if pip < loaded else SPENT_PIP)
        item = ally.weapon or (SHIELD if ally.shield else MINES if ally.mines else None)
        if item is not self._item:
            self._item = item
            self._icon.put(0, 1 + ITEMS.index(item) if item else 0)


def show_panels(
    art: HudArt, layers: Group, match: Match, widths: list[int]
) -> tuple[list[Panel], list[int]]:
    """Returns the panels, and the left edge of each counter, given the counters' widths."""
    if match.pair:
        return _for_pair(art, layers, match, widths)
    return _for_party(art, layers, match, widths)


# compiler: set-up hud
def _for_pair(
    art: HudArt, layers: Group, match: Match, widths: list[int]
) -> tuple[list[Panel], list[int]]:
    """Each player has an end, and the mission's counters lie between."""
    names = [spec.name for spec in DUELLISTS]
    panels = []
    for ally, left in zip(match.allies, (_MARGIN, WIDTH - _MARGIN - ICON_WIDTH - _PANEL_WIDTH)):
        layers.append(
            art.icons.grid(left, ICON_TOP, image=BADGE_ICON + names.index(ally.spec.name))
        )
        panels.append(Panel(art, layers, ally, left + ICON_WIDTH))
    first = (WIDTH - sum(widths)) // 2
    return panels, [first + sum(widths[:number]) for number in range(len(widths))]


# compiler: set-up hud
def _for_party(
    art: HudArt, layers: Group, match: Match, widths: list[int]
) -> tuple[list[Panel], list[int]]:
    """Team-mates are side by side. Otherwise people have the ends, which two of them may hold."""
    allies = match.allies
    has_teams = len({ally.team for ally in allies}) < len(allies)
    keys = [(ally.team if has_teams else ally in match.humans[1:], ally.number) for ally in allies]
    room = WIDTH - 2 * _MARGIN - widths[0] - _PANEL_WIDTH
    lefts = [_MARGIN + room * sorted(keys).index(key) // (len(keys) - 1) for key in keys]
    people = [ally for ally in allies if ally in match.humans]
    return [Panel(art, layers, ally, lefts[ally.number] + widths[0]) for ally in people], lefts
