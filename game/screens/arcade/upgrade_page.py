"""The choice of one upgrade out of three. The one under the cursor is shown at work."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.assets import clip_format, cues
from game.modes.arcade.offers import on_offer, pilots_choice, take
from game.physics.units import TILE_PIXELS
from game.screens.arcade.choice_page import MARGIN, ChoicePage
from game.ui.build import paint_icons
from game.ui.clip import ClipPlayer
from game.ui.frame import frame
from game.view.font import GOLD, GREY, LEFT_ARROW, NIGHT, RIGHT_ARROW
from game.view.geometry import WIDTH
from game.view.pictures import palette_of

if TYPE_CHECKING:
    from game.app import App
    from game.modes.arcade.run import Run

_ROOM_TOP = 13
_ROOM_HEIGHT = (clip_format.ROWS + 1) * TILE_PIXELS
_CARDS_TOP = _ROOM_TOP + _ROOM_HEIGHT + 3
_CARD_SIDE = 22
_CARD_PADDING = 3
_NAME_LEFT = 78
_NAME_LETTERS = 13
_LINE_LETTERS = 26
_LINE_TOPS = (89, 99)
_PROMPT = f"{LEFT_ARROW}{RIGHT_ARROW} A takes it"
_PRICE_INK = 0xFF7060


class UpgradePage(ChoicePage):
    def __init__(self, app: App, run: Run) -> None:
        owed = run.owed_upgrades
        heading = f"Choose {owed} upgrades" if owed > 1 else "Choose an upgrade"
        super().__init__(app, "upgrade", run, heading, pilots_choice(run))
        self._offer = on_offer(run)
        lefts = self.show_cards(len(self._offer), _CARDS_TOP, _CARD_SIDE, _CARD_SIDE)
        font = app.font
        self._name = font.strip(_NAME_LETTERS, _NAME_LEFT, _CARDS_TOP + 2, GOLD)
        app.layers.append(font.line(_PROMPT, _NAME_LEFT, _CARDS_TOP + 12, GREY))
        self._lines = [font.strip(_LINE_LETTERS, MARGIN, top) for top in _LINE_TOPS]
        self._inks = (self._lines[0].grid.pixel_shader, palette_of((NIGHT, _PRICE_INK)))
        for strip in self._lines + [self._name]:
            app.layers.append(strip.grid)
        self._clip = ClipPlayer(app, _ROOM_TOP)
        app.layers.append(frame(0, _ROOM_TOP - 1, WIDTH, _ROOM_HEIGHT + 1, GREY))
        self.card_changed()
        self.show_build()
        for upgrade, left in zip(self._offer, lefts):
            icon = bytearray((upgrade.number,))
            paint_icons(app, icon, _CARDS_TOP + _CARD_PADDING, left + _CARD_PADDING)

    def card_changed(self) -> None:
        upgrade = self._offer[self.index]
        is_second = upgrade.maximum == 2 and self._run.levels[upgrade.number]
        self._name.write(upgrade.name + (" II" if is_second else ""))
        lines = upgrade.line.split("\n")
        lines.append("But: " + upgrade.price if upgrade.price else "")
        for strip, line in zip(self._lines, lines):
            strip.write(line)
        self._lines[-1].grid.pixel_shader = self._inks[bool(upgrade.price)]
        self._clip.play(upgrade.number, 2 if is_second else 1)

    def take_card(self) -> None:
        take(self._run, self._offer[self.index])
        self.app.sound.play(cues.UPGRADE, urgent=True)

    def animate(self) -> None:
        self._clip.tick()
