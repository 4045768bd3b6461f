"""The choice of a tank and a rank for a new run."""

from __future__ import annotations

from typing import TYPE_CHECKING

from displayio import Group

from game.assets import cues
from game.modes.arcade.feats import is_earned, list_feats
from game.modes.arcade.garage import TANKS, new_run
from game.modes.arcade.ranks import RULES, TOP_RANK
from game.screens.arcade import routes
from game.screens.arcade.begin import begin_run
from game.screens.arcade.records import open_records
from game.screens.page import Page
from game.ui.frame import DIM, frame
from game.view.font import DOWN_ARROW, GOLD, GREY, HEART, LOCK, UP_ARROW, WHITE
from game.view.geometry import WIDTH
from game.view.pictures import load_picture
from handheld import keys

if TYPE_CHECKING:
    from game.app import App
    from game.view.font import Strip

_MARGIN = 2
_LINE_LETTERS = 26
_CARDS_TOP = 12
_CARD_SIDE = 30
_CARD_PITCH = 32
_TANK_SCALE = 2
_TANK_INSET = 3
_LOCK_INSET = 22
_NAME_TOP = 50
_NAME_LETTERS = 19
_ICONS_LEFT = 124
_ICONS_TOP = 45
_ICON_PITCH = 17
_MAX_ICONS = 2
_LINE_TOPS = (64, 74)
_RULE_TOPS = (86, 113)
_RANK_TOPS = (91, 101)
_PROMPT_TOP = 118


class GaragePage(Page):
    """Left and right choose the tank, and up and down the rank."""

    def __init__(self, app: App, seed: int) -> None:
        super().__init__(app, "garage", theme="")
        self._seed = seed
        records = open_records()
        career = records.career
        feats = list_feats(career, app.progress, records.has_drawn)
        # Each locked tank has the feat that would unlock it.
        self._locks = {feat.tank: feat for feat in feats if feat.tank and not is_earned(feat)}
        self._top_rank = min(career.ranks_won, TOP_RANK)
        self.index = min(career.tank, len(TANKS) - 1)
        self._rank = min(career.rank, self._top_rank)
        self._strip(_MARGIN, GOLD).write("Choose a tank")
        self._show_cards()
        self._name = self._strip(_NAME_TOP, GOLD, _NAME_LETTERS)
        icons = load_picture(app.pack, "upgrades")
        self._icons = [
            icons.grid(_ICONS_LEFT + _ICON_PITCH * place, _ICONS_TOP) for place in range(_MAX_ICONS)
        ]
        for icon in self._icons:
            app.layers.append(icon)
        self._tank_lines = [self._strip(top, WHITE) for top in _LINE_TOPS]
        self._rank_lines = [self._strip(top, ink) for top, ink in zip(_RANK_TOPS, (GOLD, WHITE))]
        for top in _RULE_TOPS:
            app.layers.append(frame(0, top, WIDTH, 1, DIM))
        app.layers.append(app.font.centred("A: start   B: back", _PROMPT_TOP, GREY))
        self._show_tank()
        self._show_rank()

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
            app.go(begin_run, new_run(self._seed, self.index, self._rank))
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
                corner = (left + _LOCK_INSET, _CARDS_TOP + _LOCK_INSET - 1)
                app.layers.append(app.font.line(LOCK, corner[0], corner[1], GOLD))
        self._cursor = frame(0, _CARDS_TOP, _CARD_SIDE, _CARD_SIDE, GOLD)
        app.layers.append(self._cursor)

    def _show_tank(self) -> None:
        tank = TANKS[self.index]
        self._cursor.x = self.cards[self.index][0]
        self._name.write(f"{tank.name}  {HEART * new_run(0, self.index).lives}")
        for place, icon in enumerate(self._icons):
            icon.hidden = place >= len(tank.fitted)
            if not icon.hidden:
                icon[0] = tank.fitted[place]
        lock = self._locks.get(self.index)
        text = f"Locked. To earn it:\n{lock.task} {lock.best}/{lock.goal}" if lock else tank.line
        for strip, line in zip(self._tank_lines, text.split("\n")):
            strip.write(line)

    def _show_rank(self) -> None:
        heading, rule = self._rank_lines
        if self._top_rank:
            bonus = f": bonuses x{self._rank + 1}" if self._rank else ""
            heading.write(f"{UP_ARROW}{DOWN_ARROW} Rank {self._rank}{bonus}")
            rule.write(("+" if self._rank > 1 else "") + RULES[self._rank])
        else:
            heading.write(f"{LOCK} Ranks")
            rule.write("Win a run to open them")
