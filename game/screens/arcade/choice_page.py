"""What the two choices between arenas share: cards side by side, the lives, and the build."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.assets import cues
from game.physics.units import SECOND
from game.rules.tank_specs import HUMAN
from game.screens.arcade import routes
from game.screens.page import Page
from game.ui.build import build_of, paint_icons
from game.ui.frame import DIM, frame
from game.view.font import GOLD, GREY, HEART, LETTER_WIDTH
from game.view.geometry import WIDTH
from handheld import keys

if TYPE_CHECKING:
    from game.app import App
    from game.modes.arcade.run import Run

MARGIN = 2
_CARD_GAP = 2
_RULE_TOP = 110
_BUILD_TOP = 112
_PILOT_TICKS = SECOND


class ChoicePage(Page):
    """Any direction moves between the cards, A or START takes one, and B leaves the run saved."""

    def __init__(self, app: App, name: str, run: Run, heading: str, pilots_choice: int) -> None:
        super().__init__(app, name, theme="")
        self.lock_input()
        self.run = self._run = run
        self.index = 0 if run.driver == HUMAN else pilots_choice
        lives = f"{HEART}{run.lives}"
        app.layers.append(app.font.line(heading, MARGIN, MARGIN, GOLD))
        app.layers.append(app.font.line(lives, WIDTH - MARGIN - LETTER_WIDTH * len(lives), MARGIN))
        app.layers.append(frame(0, _RULE_TOP, WIDTH, 1, DIM))

    def show_cards(self, count: int, top: int, width: int, height: int) -> list[int]:
        """Outlines the cards, and returns the left edge of each."""
        lefts = [MARGIN + (width + _CARD_GAP) * card for card in range(count)]
        self.cards = [(left, top, width, height) for left in lefts]
        for left in lefts:
            self.app.layers.append(frame(left, top, width, height, DIM))
        self._cursor = frame(lefts[self.index], top, width, height, GOLD)
        self.app.layers.append(self._cursor)
        return lefts

    def show_build(self) -> None:
        """Call it last, as it draws the page."""
        app = self.app
        build = build_of(self._run.levels)
        if not build:
            app.layers.append(app.font.centred("Your upgrades go here", _BUILD_TOP + 4, GREY))
        paint_icons(app, build, _BUILD_TOP)

    def card_changed(self) -> None:
        """Is called when the cursor has moved to the card `index`."""

    def take_card(self) -> None:
        """Gives the run what the card `index` offers."""
        raise NotImplementedError

    def answer_buttons(self) -> None:
        app = self.app
        typed = app.buttons.typed
        is_pilots_turn = self._run.driver != HUMAN and self.ticks_shown > _PILOT_TICKS
        if typed & keys.B:
            app.sound.play(cues.BACK)
            app.go(routes.menu, self._run)
        elif is_pilots_turn or typed & (keys.A | keys.START):
            self.take_card()
            app.go(routes.next_arena, self._run)
        elif typed & keys.DIRECTIONS:
            app.sound.play(cues.MOVE)
            step = keys.sideways(typed) or keys.downwards(typed)
            self.index = (self.index + step) % len(self.cards)
            self._cursor.x = self.cards[self.index][0]
            self.card_changed()
