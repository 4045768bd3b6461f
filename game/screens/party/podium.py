"""How a party ended: the podium, what each tank did, and the best shot."""

from __future__ import annotations

from typing import TYPE_CHECKING

from bitmaptools import fill_region
from displayio import Bitmap

from game.assets import cues
from game.modes.seats import colour_of, pad_of
from game.rules.tank_specs import HUMAN
from game.screens.ending import CONFETTI, TEXT_TOP, Ending, EndingPage
from game.screens.page import TEXT_PITCH
from game.screens.party import routes
from game.screens.party.mascots import (
    CHEERING,
    GLUM,
    MASCOT_HEIGHT,
    MASCOT_WIDTH,
    Mascots,
    seat_colour,
)
from game.view.font import GOLD, GREY, LETTER_WIDTH, WHITE
from game.view.hud import ZERO_ICON
from game.view.hud_art import BADGE_ICON
from game.view.pictures import Picture, load_picture, palette_of
from handheld import keys

if TYPE_CHECKING:
    from displayio import TileGrid

    from game.app import App
    from game.modes.party import Party
    from game.screens.party.players import Players

_CONFETTI = ((CONFETTI, 8, 2, 26), (CONFETTI, 36, 12, 4), (CONFETTI, 70, 10, 39))
# The steps stand on the scene's ground, to the left of the best shot.
_GROUND = 56
_PODIUM_MIDDLE = 58
_STEP_WIDTH = MASCOT_WIDTH + 1
_MIN_STEP_HEIGHT = 2
_MAX_STEP_HEIGHT = 15
_STEP_COLOURS = (0x485068, GREY, 0xD89018, GOLD)
_TICKS_PER_HOP = 14
_HOP_PIXELS = 2
_LABEL_LEFT = 2
_TABLE_RIGHT = 158
_TABLE_WIDTH = 96
_SCORE_WIDTH = 16
_BEST_SHOT_TOP = TEXT_TOP + 4 * TEXT_PITCH + 3
_PROMPT_TOP = 118


class Podium(EndingPage):
    def __init__(self, app: App, players: Players, party: Party) -> None:
        seats = party.plan.seats
        colours = [seat_colour(app, seat.number) for seat in seats]
        # The board's sort may swap equal keys, so the tank's number breaks ties.
        ranking = sorted(range(len(seats)), key=lambda tank: (-party.score(tank), tank))
        first = seats[ranking[0]]
        winners = party.members(first.team)
        heading = f"Team {first.team + 1}" if len(winners) > 1 else colour_of(first)
        lights = tuple([seat_colour(app, seat.number) for seat in winners] + [WHITE])
        ending = Ending(
            "endings/party", heading + " wins!", GOLD, "endings/champion_sprites", lights, _CONFETTI
        )
        shot_colours = (colours[party.best_victim], colours[party.best_shooter])
        super().__init__(app, ending, party.highlights, shot_colours)
        self._mascots = Mascots(app)
        self._players = players
        self._party = party
        self._winners: list[TileGrid] = []
        self._losers: list[TileGrid] = []
        for rank, tank in enumerate(ranking):
            self._show_step(tank, rank, seats[tank] in winners)
        self._show_table(ranking)
        self._prompt = app.font.centred("A: rematch   B: leave", _PROMPT_TOP)
        self._prompt.hidden = True
        app.layers.append(self._prompt)
        app.sound.play(cues.WIN if HUMAN in [seat.driver for seat in winners] else cues.LOSE)

    def animate(self) -> None:
        super().animate()
        beat, ticks = divmod(self.ticks_shown, _TICKS_PER_HOP)
        if not ticks:
            for mascot in self._winners:
                mascot[0] = CHEERING + beat % 2
                mascot.y += -_HOP_PIXELS if beat % 2 else _HOP_PIXELS
        elif ticks == _TICKS_PER_HOP // 2 and self._losers:
            # The losers take turns to sniff.
            self._losers[beat // 2 % len(self._losers)][0] = GLUM + 1 - beat % 2
        players = self._players
        if self._prompt.hidden and any(players.is_calm(pad_of(seat)) for seat in players.seats):
            self._prompt.hidden = False

    def answer_buttons(self) -> None:
        """SELECT is blue's fire button when two share the handheld."""
        app = self.app
        if app.buttons.pressed & (keys.A | keys.START | keys.SELECT):
            app.sound.play(cues.CHOOSE)
            plan = self._party.plan
            plan.seed = app.rng.new_seed()
            app.go(routes.play_party, plan)
        elif app.buttons.pressed & keys.B:
            app.sound.play(cues.BACK)
            app.go(routes.setup)

    def _show_step(self, tank: int, rank: int, has_won: bool) -> None:
        """A step's height shows the score."""
        app = self.app
        party = self._party
        seats = party.plan.seats
        left = _PODIUM_MIDDLE + _STEP_WIDTH * (2 * rank - len(seats)) // 2
        rise = (_MAX_STEP_HEIGHT - _MIN_STEP_HEIGHT) * party.score(tank) // party.goal
        height = _MIN_STEP_HEIGHT + rise
        step = Bitmap(MASCOT_WIDTH, height, 2)
        fill_region(step, 0, 0, MASCOT_WIDTH, _MIN_STEP_HEIGHT, 1)
        palette = palette_of(_STEP_COLOURS[2:] if has_won else _STEP_COLOURS[:2])
        top = _GROUND - height
        app.layers.append(Picture(step, palette, MASCOT_WIDTH, height).grid(left, top))
        mood = CHEERING if has_won else GLUM
        mascot = self._mascots.show(seats[tank].number, left, top - MASCOT_HEIGHT, mood)
        (self._winners if has_won else self._losers).append(mascot)

    def _show_table(self, ranking: list[int]) -> None:
        """Each tank has a column, in the order of the podium."""
        app = self.app
        party = self._party
        font = app.font
        icons = load_picture(app.pack, "hud")
        letters = _TABLE_WIDTH // len(ranking) // LETTER_WIDTH
        pitch = letters * LETTER_WIDTH
        left = _TABLE_RIGHT - pitch * len(ranking)
        app.layers.append(font.line("Rounds", _LABEL_LEFT, TEXT_TOP, GREY))
        for rank, tank in enumerate(ranking):
            score = icons.grid(left + pitch * (rank + 1) - _SCORE_WIDTH, TEXT_TOP, 2)
            score[0] = BADGE_ICON + party.plan.seats[tank].number
            score[1] = ZERO_ICON + party.score(tank)
            app.layers.append(score)
        top = TEXT_TOP
        for label, counts in (
            ("Kills", party.kills),
            ("Bank shots", party.bank_kills),
            ("Own goals", party.own_goals),
        ):
            top += TEXT_PITCH
            cells = [str(counts[tank]) for tank in ranking]
            app.layers.append(font.line(label, _LABEL_LEFT, top, GREY))
            row = "".join([" " * (letters - len(cell)) + cell for cell in cells])
            app.layers.append(font.line(row, left, top))
        if party.highlights.best_kills:
            app.layers.append(font.centred(_best_shot_text(party), _BEST_SHOT_TOP, GOLD))


def _best_shot_text(party: Party) -> str:
    walls = party.highlights.best_bounces
    how = "direct" if not walls else "1 wall" if walls == 1 else f"{walls} walls"
    how = "double" if party.highlights.best_kills > 1 else how
    return f"Best: {colour_of(party.plan.seats[party.best_shooter])}, {how}"
