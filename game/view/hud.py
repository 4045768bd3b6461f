"""The row of icons above the arena: the counters, and what each human's tank carries."""

# compiler: set-up hud

from __future__ import annotations

from typing import TYPE_CHECKING

from displayio import Group

from game.modes import counters
from game.rules.weapons import ITEMS, MINES, SHIELD
from game.view.font import FIRST_CODE, LETTER_WIDTH, ZERO_CODE, Strip
from game.view.geometry import HUD_HEIGHT, WIDTH
from game.view.hud_art import ICON_WIDTH

if TYPE_CHECKING:
    from game.modes.match import Match
    from game.rules.tank import Tank
    from game.view.hud_art import HudArt

# These are images of hud.txt.
ZERO_ICON = 1
HEART_ICON = 11
BADGE_ICON = 14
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
# These are images of pips.txt.
_LOADED_PIP = 1
_SPENT_PIP = 2

# The icons start at the very top, which leaves a clear row between them and the caption.
_TOP = 0
_MARGIN = 2
_ITEM_ICONS = 3
_PIP_WIDTH = 3


class Hud:
    def __init__(self, art: HudArt, match: Match) -> None:
        self.layers = Group()
        backing = Group(scale=HUD_HEIGHT)
        backing.append(art.backing.grid(0, 0, WIDTH // HUD_HEIGHT))
        self.layers.append(backing)
        humans = match.humans
        # Each of two humans gets the end of the screen that they hold.
        ends = humans[:1] + humans[1:][-1:]
        self._loadouts = [LoadoutView(art, self.layers, tank, tank is humans[-1]) for tank in ends]
        left = _MARGIN + (self._loadouts[0].width if len(humans) > 1 else 0)
        room = WIDTH - _MARGIN - left - (self._loadouts[-1].width if humans else 0)
        spare = room - ICON_WIDTH * sum(map(_icons_for, match.counters))
        gap = max(0, min(ICON_WIDTH, spare // (len(match.counters) + 1)))
        self._gauges: list[Gauge] = []
        for counter in match.counters:
            left += gap if self._gauges or len(humans) > 1 else 0
            gauge = Gauge(art, counter, left)
            left += ICON_WIDTH * _icons_for(counter)
            self._gauges.append(gauge)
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
        self.strip = Strip(art.icons.grid(left, _TOP, _icons_for(counter)))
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

    def __init__(self, art: HudArt, layers: Group, tank: Tank, on_right: bool) -> None:
        self._tank = tank
        pips_width = _PIP_WIDTH * tank.spec.shells
        items_width = _ITEM_ICONS * ICON_WIDTH
        self.width = items_width + LETTER_WIDTH + pips_width + 1
        left = WIDTH - _MARGIN - self.width if on_right else _MARGIN
        items_left = left if on_right else left + pips_width + 1
        pips_left = left + self.width - pips_width if on_right else left
        self._items = Strip(art.items.grid(items_left, _TOP, _ITEM_ICONS))
        self._pips = Strip(art.pips.grid(pips_left, _TOP, tank.spec.shells))
        self._mine_count = art.font.strip(1, items_left + items_width, _TOP)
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
                self._pips.put(pip, _LOADED_PIP if pip < shells else _SPENT_PIP)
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
