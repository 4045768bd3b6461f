"""The row of icons above the arena: the counters, and what each human's tank carries."""

# compiler: set-up hud

from __future__ import annotations

from typing import TYPE_CHECKING

from displayio import Group

from game.modes import counters
from game.rules.weapons import ITEMS, MINES, SHIELD
from game.view.font import FIRST_CODE, LETTER_WIDTH, ZERO_CODE, Strip
from game.view.geometry import HUD_HEIGHT, WIDTH
from game.view.hud_art import BADGE_ICON, ICON_TOP, ICON_WIDTH, LOADED_PIP, PIP_WIDTH, SPENT_PIP

if TYPE_CHECKING:
    from collections.abc import Sequence

    from game.modes.match import Match
    from game.rules.tank import Tank
    from game.view.hud_art import HudArt
    from game.view.panels import Panel

# These are images of hud.txt.
ZERO_ICON = 1
HEART_ICON = 11
_ICONS = {
    counters.LIVES: HEART_ICON,
    counters.TARGETS: 12,
    counters.ENEMIES: 13,
    counters.SHELLS: 18,
    counters.BOSS_HEALTH: 20,
    counters.SECONDS: 25,
}
# The health bar's images start here: full, half and empty.
_HEALTH_ICON = 22
_HEALTH_ICONS = counters.FULL_HEALTH // 2

_MARGIN = 2
_ITEM_ICONS = 3


class Hud:
    def __init__(self, art: HudArt, match: Match) -> None:
        self.layers = Group()
        backing = Group(scale=HUD_HEIGHT)
        backing.append(art.backing.grid(0, 0, WIDTH // HUD_HEIGHT))
        self.layers.append(backing)
        widths = [ICON_WIDTH * _icons_for(counter) for counter in match.counters]
        self._loadouts: Sequence[LoadoutView | Panel]
        if match.allies:
            # The import is here because most rounds have one player.
            from game.view.panels import show_panels

            self._loadouts, lefts = show_panels(art, self.layers, match, widths)
        else:
            self._loadouts = [LoadoutView(art, self.layers, tank) for tank in match.humans[:1]]
            room = WIDTH - 2 * _MARGIN - sum([one.width for one in self._loadouts])
            gap = max(0, min(ICON_WIDTH, (room - sum(widths)) // (len(widths) + 1)))
            lefts = [_MARGIN + sum(widths[:one]) + gap * one for one in range(len(widths))]
        self._gauges = [Gauge(art, counter, left) for counter, left in zip(match.counters, lefts)]
        for gauge in self._gauges:
            self.layers.append(gauge.strip.grid)
        self.draw()

    def draw(self) -> None:
        for gauge in self._gauges:
            if gauge.counter.value != gauge.shown:
                gauge.show()
        for loadout in self._loadouts:
            loadout.draw()


class Gauge:
    """One counter: an icon, and a number or a bar."""

    def __init__(self, art: HudArt, counter: counters.Counter, left: int) -> None:
        self.counter = counter
        self.strip = Strip(art.icons.grid(left, ICON_TOP, _icons_for(counter)))
        self.shown = -1
        self._first_digit = 0 if counter.kind == counters.SCORE else 1
        if self._first_digit:
            self.strip.put(
                0, _ICONS.get(counter.kind) or BADGE_ICON + counter.kind - counters.POINTS
            )

    def show(self) -> None:
        counter = self.counter
        value = self.shown = counter.value
        if counter.kind == counters.BOSS_HEALTH:
            for icon in range(_HEALTH_ICONS):
                self.strip.put(1 + icon, _HEALTH_ICON + max(0, min(2 * icon + 2 - value, 2)))
            return
        digits = counter.digits
        value = min(value, 10**digits - 1)
        # The score keeps its leading zeros, as an arcade's does.
        while self._first_digit and digits > 1 and value < 10 ** (digits - 1):
            digits -= 1
            self.strip.put(self._first_digit + digits, 0)
        while digits:
            digits -= 1
            self.strip.put(self._first_digit + digits, ZERO_ICON + value % 10)
            value //= 10


class LoadoutView:
    """A tank's weapon, shield and mines, and a pip for each shell."""

    def __init__(self, art: HudArt, layers: Group, tank: Tank) -> None:
        self._tank = tank
        pips_width = PIP_WIDTH * tank.spec.shells
        items_width = _ITEM_ICONS * ICON_WIDTH
        self.width = items_width + LETTER_WIDTH + pips_width + 1
        items_left = WIDTH - _MARGIN - self.width
        pips_left = WIDTH - _MARGIN - pips_width
        self._items = Strip(art.items.grid(items_left, ICON_TOP, _ITEM_ICONS))
        self._pips = Strip(art.pips.grid(pips_left, ICON_TOP, tank.spec.shells))
        self._mine_count = art.font.strip(1, items_left + items_width, ICON_TOP)
        layers.append(self._mine_count.grid)
        layers.append(self._items.grid)
        layers.append(self._pips.grid)
        self._shells = self._mines = -1
        self._shield = False
        self._weapon = tank.weapon

    def draw(self) -> None:
        tank = self._tank
        if tank.shells != self._shells:
            shells = self._shells = tank.shells
            for pip in range(tank.spec.shells):
                self._pips.put(pip, LOADED_PIP if pip < shells else SPENT_PIP)
        if (
            tank.weapon is not self._weapon
            or tank.shield != self._shield
            or tank.mines != self._mines
        ):
            weapon = self._weapon = tank.weapon
            self._shield = tank.shield
            self._mines = tank.mines
            self._items.put(0, 1 + ITEMS.index(weapon) if weapon else 0)
            self._items.put(1, 1 + ITEMS.index(SHIELD) if tank.shield else 0)
            self._items.put(2, 1 + ITEMS.index(MINES) if tank.mines else 0)
            self._mine_count.put(0, ZERO_CODE - FIRST_CODE + tank.mines if tank.mines else 0)


def _icons_for(counter: counters.Counter) -> int:
    if counter.kind == counters.BOSS_HEALTH:
        return 1 + _HEALTH_ICONS
    return counter.digits + (counter.kind != counters.SCORE)
