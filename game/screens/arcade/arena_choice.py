"""The choice between the usual next arena and a harder one that has a prize."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.assets import cues
from game.modes.arcade.generator import make_arena
from game.modes.arcade.rewards import choose_arena, pilot_goes_hard, prize_for
from game.physics.tilemap import cell_at, place_of
from game.physics.units import COLUMNS, ROWS
from game.rules.marks import LETTERS, MARK_PLAYER, MARKS, mark_of_tile
from game.rules.tank_specs import LEVEL_SPECS
from game.screens.arcade.choice_page import MARGIN, ChoicePage
from game.ui.thumbnail import thumbnail
from game.view.font import GOLD, GREY, LETTER_WIDTH, WHITE
from game.view.pictures import load_picture

if TYPE_CHECKING:
    from game.app import App
    from game.modes.arcade.run import Run
    from game.rules.level import Level
    from game.rules.tank_specs import TankSpec

_HARD_CARD = 1
_DEALING_TICKS = (2, 4)
_HINT_TOP = 11
_CARD_TOP = 21
_CARD_WIDTH = 77
_CARD_HEIGHT = 88
_TITLE_TOP = _CARD_TOP + 2
_MAP_TOP = _TITLE_TOP + 9
_SCALE = 3
_ENEMIES_TOP = _MAP_TOP + _SCALE * ROWS + 2
_ENEMY_PITCH = 12
_MAX_ENEMIES_SHOWN = _CARD_WIDTH // _ENEMY_PITCH
_PRIZE_TOP = _ENEMIES_TOP + 13
_PRIZE_PITCH = 9
_MARKED_ENEMIES = 9


class ArenaChoicePage(ChoicePage):
    def __init__(self, app: App, run: Run) -> None:
        super().__init__(app, "arenachoice", run, f"Choose arena {run.arena}", pilot_goes_hard(run))
        usual, hard = self.show_cards(2, _CARD_TOP, _CARD_WIDTH, _CARD_HEIGHT)
        self._card_lefts = (usual, hard)
        self._write("Usual", usual, _TITLE_TOP, WHITE)
        self._write("Harder", hard, _TITLE_TOP, WHITE)
        self._write("No prize", usual, _PRIZE_TOP + _PRIZE_PITCH // 2, GREY)
        first_line, _, last_word = prize_for(run).rpartition(" ")
        self._write(first_line, hard, _PRIZE_TOP, GOLD)
        self._write(last_word + "!", hard, _PRIZE_TOP + _PRIZE_PITCH, GOLD)
        self.show_build()

    def animate(self) -> None:
        """An arena takes a moment to make, so the page comes first and the maps follow in turn."""
        if self.ticks_shown in _DEALING_TICKS:
            card = _DEALING_TICKS.index(self.ticks_shown)
            self._show_arena(self._card_lefts[card], card == _HARD_CARD)

    def take_card(self) -> None:
        choose_arena(self._run, self.index == _HARD_CARD)
        self.app.sound.play(cues.CHOOSE)

    def _show_arena(self, left: int, is_hard: bool) -> None:
        """Fills a card with an arena's map and its enemies."""
        app = self.app
        # The generator goes by the run, which must stay as it is until the player has chosen.
        self._run.is_hard = is_hard
        level, _ = make_arena(app.pack, self._run)
        self._run.is_hard = False
        if not is_hard:
            # Both arenas have the same objective.
            app.layers.append(app.font.line(level.hint, MARGIN, _HINT_TOP, GREY))
        colours = [mark.colour for mark in MARKS]
        x = left + (_CARD_WIDTH - _SCALE * COLUMNS) // 2
        app.layers.append(
            thumbnail(app.pack, _marks_of(level), colours, level.theme, x, _MAP_TOP, _SCALE)
        )
        sheets = ["tanks/" + start.spec.name for start in level.starts[1:]]
        sheets = (sheets + ["sentry"] * len(level.sentry_spawns))[:_MAX_ENEMIES_SHOWN]
        pictures = {name: load_picture(app.pack, name) for name in set(sheets)}
        x = left + (_CARD_WIDTH - _ENEMY_PITCH * len(sheets)) // 2
        for place, name in enumerate(sheets):
            app.layers.append(pictures[name].grid(x + _ENEMY_PITCH * place, _ENEMIES_TOP))

    def _write(self, text: str, left: int, top: int, ink: int) -> None:
        """Centres the text on the card that starts at `left`."""
        x = left + (_CARD_WIDTH + 1 - LETTER_WIDTH * len(text)) // 2
        self.app.layers.append(self.app.font.line(text, x, top, ink))


def _marks_of(level: Level) -> bytearray:
    """Returns a mark for each place."""
    marks = bytearray(level.terrain)
    for tile in set(level.terrain):
        if mark_of_tile(tile) != tile:
            for place, found in enumerate(level.terrain):
                if found == tile:
                    marks[place] = mark_of_tile(tile)
    for cell in level.targets:
        marks[place_of(cell)] = LETTERS.find("x")
    for sentry in level.sentry_spawns:
        marks[place_of(sentry.cell)] = LETTERS.find("^")
    for number, start in enumerate(level.starts):
        marks[place_of(cell_at(start.x, start.y))] = _mark_of(start.spec) if number else MARK_PLAYER
    return marks


def _mark_of(enemy: TankSpec) -> int:
    """An enemy that has no mark of its own is shown as the strongest that has."""
    return LETTERS.find(str(min(LEVEL_SPECS.index(enemy), _MARKED_ENEMIES)))
