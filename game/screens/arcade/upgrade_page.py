"""The choice of one upgrade out of three."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.assets import cues
from game.loader import routes
from game.modes.arcade.offers import on_offer, pilots_choice, take
from game.physics.units import SECOND
from game.rules.tank_specs import HUMAN
from game.screens.page import PAGE_LEFT, Page
from game.ui.menu import Menu, Row
from game.view.font import GREY, HEART
from game.view.pictures import load_picture

if TYPE_CHECKING:
    from game.app import App
    from game.modes.arcade.offers import Upgrade
    from game.modes.arcade.run import Run

_TOP = 30
_PITCH = 23
_TEXT_LEFT = 37
_STANDING_TOP = 100
_LETTERS = 19
_LINE_BELOW_NAME = 10
# A player still hammering A when the arena ends must not choose blind.
_INPUT_LOCK_TICKS = 30
_PILOT_TICKS = SECOND


class UpgradePage(Page):
    def __init__(self, app: App, run: Run) -> None:
        super().__init__(app, "upgrade", "Upgrade")
        self._run = run
        self.run = run
        by_pilot = self._by_pilot = run.driver != HUMAN
        self.input_lock_ticks = _PILOT_TICKS if by_pilot else _INPUT_LOCK_TICKS
        icons = load_picture(app.pack, "upgrades")
        self._offer = on_offer(run)
        for number, upgrade in enumerate(self._offer):
            top = _TOP + _PITCH * number
            app.layers.append(icons.grid(PAGE_LEFT, top, cell=upgrade.number))
            app.layers.append(app.font.line(upgrade.line, _TEXT_LEFT, top + _LINE_BELOW_NAME, GREY))
        standing = f"{HEART}{run.lives}  {run.score} points"
        app.layers.append(app.font.centred(standing, _STANDING_TOP))
        self.show_hint(f"Arena {run.arena}, {run.seed_text()}")
        rows = list(map(self._row, self._offer))
        self.menu = Menu(
            app,
            app.layers,
            lambda: rows,
            lambda: app.go(routes.arcade_menu),
            _TOP,
            len(rows),
            _LETTERS,
            pilots_choice(run) if by_pilot else 0,
            _PITCH,
            _TEXT_LEFT,
        )

    def cursor_moved(self, menu: Menu) -> None:
        """The hint stays as it is."""

    def answer_buttons(self) -> None:
        if self._by_pilot and self.menu:
            self._take(self._offer[self.menu.index])
        else:
            super().answer_buttons()

    def _row(self, upgrade: Upgrade) -> Row:
        run = self._run
        again = upgrade.maximum == 2 and run.levels[upgrade.number]
        return Row(upgrade.name + (" II" if again else ""), lambda: self._take(upgrade))

    def _take(self, upgrade: Upgrade) -> None:
        take(self._run, upgrade)
        self.app.sound.play(cues.UPGRADE, urgent=True)
        self.app.go(routes.next_arena, self._run)
