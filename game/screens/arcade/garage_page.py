"""The choice of a tank and a rank for a new run."""

from __future__ import annotations

from typing import TYPE_CHECKING

from displayio import Group

from game.assets import cues
from game.modes.arcade.garage import TANKS, new_run
from game.modes.arcade.ranks import RULES
from game.screens.arcade import routes
from game.screens.page import Page
from game.ui.build import paint_icons
from game.ui.frame import DIM, frame
from game.view.font import DOWN_ARROW, GOLD, GREY, HEART, LOCK, UP_ARROW, WHITE
from game.view.geometry import WIDTH
from game.view.pictures import load_picture
from handheld import keys

if TYPE_CHECKING:
    from game.app import App
    from game.modes.arcade.run import Run
    from game.view.font import Strip

_MARGIN = 2
_LINE_LETTERS = 26
_CARDS_TOP = 12
_CARD_SIDE = 30
_CARD_PITCH = 32
_TANK_SCALE = 2
_TANK_INSET = 3
_LOCK_INSET = 22
_LOCK_TOP = 33
_NAME_TOP = 50
_NAME_LETTERS = 19
_ICONS_LEFT = 124
_ICONS_TOP = 45
_WIPER_SCALE = 2
_LINE_TOPS = (64, 74)
_RULE_TOPS = (86, 113)
_RANK_TOPS = (91, 101)
_PROMPT_TOP = 118


class GaragePage(Page):
    """Left and right choose the tank, and up and down the rank."""

    def __init__(self, app: App, usual: Run, locks: dict[int, str], top_rank: int) -> None:
        """The page opens on the `usual` run's tank and rank. `locks` says how to earn each tank."""
        super().__init__(app, "garage", theme="")
        self._seed = usual.seed
        self.index = usual.tank
        self._rank = usual.rank
        self._locks = locks
        self._top_rank = top_rank
        self._strip(_MARGIN, GOLD).write("Choose a tank")
        self._show_cards()
        self._name = self._strip(_NAME_TOP, GOLD, _NAME_LETTERS)
        # The icons are painted past displayio, which wipes them whenever this blank comes or goes.
        self._wiper = Group(scale=_WIPER_SCALE, x=_ICONS_LEFT, y=_ICONS_TOP)
        self._wiper.append(app.font.line("   ", 0, 0))
        app.layers.append(self._wiper)
        self._tank_lines = [self._strip(top, WHITE) for top in _LINE_TOPS]
        self._rank_lines = [self._strip(top, ink) for top, ink in zip(_RANK_TOPS, (GOLD, WHITE))]
        for top in _RULE_TOPS:
            app.layers.append(frame(0, top, WIDTH, 1, DIM))
        app.layers.append(app.font.centred("A: start   B: back", _PROMPT_TOP, GREY))
        self._show_rank()
        self._show_tank()

    def answer_buttons(self) -> None:
        app = self.app
        typed = app.buttons.typed
        if typed & keys.B:
            app.sound.play(cues.BACK)
            app.go(routes.menu)
        elif typed & (keys.A | keys.START) and self.index in self._locks:
            app.sound.play(cues.REFUSE)
        elif typed & (keys.A | keys.START):
            app.sound.play(cues.CHOOSE)
            app.go(routes.begin_run, new_run(self._seed, self.index, self._rank))
        elif keys.sideways(typed):
            app.sound.play(cues.MOVE)
            self.index = (self.index + keys.sideways(typed)) % len(TANKS)
            self._show_tank()
        elif keys.downwards(typed) and self._top_rank:
            app.sound.play(cues.MOVE)
            self._rank = (self._rank - keys.downwards(typed)) % (self._top_rank + 1)
            self._show_rank()

    def _strip(self, top: int, ink: int, letters: int = _LINE_LETTERS) -> Strip:
        strip = self.app.font.strip(letters, _MARGIN, top, ink)
        self.app.layers.append(strip.grid)
        return strip

    def _show_cards(self) -> None:
        app = self.app
        self.cards = []
        for index, tank in enumerate(TANKS):
            left = 1 + _CARD_PITCH * index
            self.cards.append((left, _CARDS_TOP, _CARD_SIDE, _CARD_SIDE))
            large = Group(scale=_TANK_SCALE, x=left + _TANK_INSET, y=_CARDS_TOP + _TANK_INSET)
            large.append(load_picture(app.pack, "tanks/" + tank.sheet).grid(0, 0))
            app.layers.append(large)
            app.layers.append(frame(left, _CARDS_TOP, _CARD_SIDE, _CARD_SIDE, DIM))
            if index in self._locks:
                app.layers.append(app.font.line(LOCK, left + _LOCK_INSET, _LOCK_TOP, GOLD))
        self._cursor = frame(0, _CARDS_TOP, _CARD_SIDE, _CARD_SIDE, GOLD)
        app.layers.append(self._cursor)

    def _show_tank(self) -> None:
        tank = TANKS[self.index]
        self._cursor.x = self.cards[self.index][0]
        self._name.write(f"{tank.name}  {HEART * new_run(0, self.index).lives}")
        lock = self._locks.get(self.index)
        text = "Locked. To earn it:\n" + lock if lock else tank.line
        for strip, line in zip(self._tank_lines, text.split("\n")):
            strip.write(line)
        self._wiper.hidden = not self._wiper.hidden
        paint_icons(self.app, bytearray(tank.fitted), _ICONS_TOP, _ICONS_LEFT)

    def _show_rank(self) -> None:
        heading, rule = self._rank_lines
        if self._top_rank:
            bonus = f": bonuses x{self._rank + 1}" if self._rank else ""
            heading.write(f"{UP_ARROW}{DOWN_ARROW} Rank {self._rank}{bonus}")
            rule.write(("+" if self._rank > 1 else "") + RULES[self._rank])
        else:
            heading.write(f"{LOCK} Ranks")
            rule.write("Win a run to open them")
