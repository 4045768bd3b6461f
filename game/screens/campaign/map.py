"""The missions as stops along a winding road. Any mission that was reached can be played."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.assets import cues
from game.assets.levels import has_boss, load_level, mission_name
from game.modes.campaign import FIRST_LIVES
from game.modes.catalogue import ALL_BANKED, MEDALS, MISSIONS, NO_LIFE_LOST, UNDER_PAR
from game.screens.campaign import routes
from game.screens.campaign.medals import MedalRow, campaign_progress, count_medals
from game.screens.page import PAGE_LEFT, PAGE_LETTERS, Page
from game.ui import road
from game.ui.backdrop import show_backdrop
from game.ui.road import STOP_SIDE, LittleTank
from game.view.font import GOLD, GREY, LETTER_WIDTH
from game.view.geometry import WIDTH
from game.view.pictures import load_picture
from handheld import keys

if TYPE_CHECKING:
    from game.app import App

_STOPS_PER_ROW = 10
_ROWS = 3
# The last row has one more stop, which stands for every mission past the thirty.
_STOPS = MISSIONS + 1
# These positions match the road in land.txt.
_LAND_TOP = 11
_STOPS_LEFT = 4
_STOPS_TOP = _LAND_TOP + 13
_ROW_PITCH = 28
_MARGIN = 2
_NAME_TOP = 98
_MEDALS_TOP = 108
_ADVICE_TOP = 118
_TANK_SPEED = 2
# A glint passes along the stars, a stop at a time.
_TICKS_PER_GLINT = 5


class MissionMap(Page):
    def __init__(self, app: App, number: int) -> None:
        """The tank starts on mission `number`, or else on the furthest mission."""
        super().__init__(app, "campaignmenu", theme="")
        progress = campaign_progress(app)
        number = number or progress.furthest_mission
        show_backdrop(app, "land", _LAND_TOP)
        stops = load_picture(app.pack, "map")
        self.stop_rows = [
            stops.grid(_STOPS_LEFT, _STOPS_TOP + _ROW_PITCH * row, _STOPS_PER_ROW + 1)
            for row in range(_ROWS)
        ]
        ahead = range(progress.furthest_mission, _STOPS)
        self._boss_stops = [stop for stop in ahead if has_boss(app.pack, mission_name(stop))]
        for stop in range(1, _STOPS + 1):
            self._show_stop(stop, self._look(stop))
        self._name = app.font.strip(PAGE_LETTERS, PAGE_LEFT, _NAME_TOP)
        self._advice = app.font.strip(PAGE_LETTERS, PAGE_LEFT, _ADVICE_TOP, GREY)
        won = f"{sum(map(count_medals, progress.medals))}/{MEDALS * MISSIONS} medals"
        kills = "for two" if app.players else f"{progress.most_kills} kills"
        for grid in self.stop_rows + [
            self._name.grid,
            self._advice.grid,
            app.font.line(won, _MARGIN, _MARGIN, GOLD),
            app.font.line(kills, WIDTH - _MARGIN - LETTER_WIDTH * len(kills), _MARGIN, GREY),
        ]:
            app.layers.append(grid)
        self._medals = MedalRow(app, _MEDALS_TOP)
        x, y = _position_of(number)
        self._tank = LittleTank(app, x, y, _TANK_SPEED)
        self._move_to(number)

    def animate(self) -> None:
        self._tank.tick()
        if self.ticks_shown % _TICKS_PER_GLINT == 0:
            stop = self.ticks_shown // _TICKS_PER_GLINT
            self._glint((stop - 1) % MISSIONS + 1, road.STAR_STOP)
            self._glint(stop % MISSIONS + 1, road.GLINTING_STOP)

    def answer_buttons(self) -> None:
        app = self.app
        typed = app.buttons.typed
        if typed & keys.B:
            app.sound.play(cues.BACK)
            app.go_home()
        elif typed & (keys.A | keys.START):
            app.sound.play(cues.CHOOSE)
            app.go(routes.play_mission, self.number, FIRST_LIVES, 0)
        elif typed & keys.DIRECTIONS:
            number = max(1, min(self._neighbour(typed), campaign_progress(app).furthest_mission))
            app.sound.play(cues.REFUSE if number == self.number else cues.MOVE)
            self._move_to(number)

    def _neighbour(self, typed: int) -> int:
        row, along = divmod(min(self.number, MISSIONS) - 1, _STOPS_PER_ROW)
        if keys.downwards(typed):
            # The next row runs the other way.
            return (row + keys.downwards(typed) + 1) * _STOPS_PER_ROW - along
        return self.number + (-1 if row % 2 else 1) * keys.sideways(typed)

    def _move_to(self, number: int) -> None:
        self.number = number
        x, y = _position_of(number)
        self._tank.drive_to(x, y, _place_of(number)[0] % 2 == 1)
        if number <= MISSIONS:
            level = load_level(self.app.pack, mission_name(number))
            medals = campaign_progress(self.app).medals[number - 1]
            self._name.write(f"{number} {level.name}")
            self._medals.show(medals, level.par_seconds)
            is_cleared = number < campaign_progress(self.app).furthest_mission
            self._advice.write(_advice(medals, level.par_seconds) if is_cleared else "A: play")
        else:
            self._name.write(f"{number} The frontier")
            self._medals.show(0, 0)
            self._advice.write("It goes on without end")

    def _glint(self, stop: int, look: int) -> None:
        if self._look(stop) == road.STAR_STOP:
            self._show_stop(stop, look)

    def _show_stop(self, stop: int, look: int) -> None:
        row, column = _place_of(stop)
        self.stop_rows[row][column] = look

    def _look(self, stop: int) -> int:
        progress = campaign_progress(self.app)
        if stop < progress.furthest_mission and stop <= MISSIONS:
            return road.CLEARED_STOP + count_medals(progress.medals[stop - 1])
        if stop in self._boss_stops:
            return road.BOSS_STOP
        if stop > progress.furthest_mission:
            return road.LOCKED_STOP
        return road.OPEN_STOP if stop <= MISSIONS else road.ENDLESS_STOP


def _advice(medals: int, par_seconds: int) -> str:
    """Says how to earn a cleared mission's next medal, and what its stop will then become."""
    if not medals & NO_LIFE_LOST:
        task = "lose no tank"
    elif not medals & UNDER_PAR:
        task = f"win in {par_seconds} s"
    elif not medals & ALL_BANKED:
        task = "bank each kill"
    else:
        return "A gold star: perfect!"
    return ("Bronze: ", "Silver: ", "Gold: ")[count_medals(medals)] + task


def _place_of(number: int) -> tuple[int, int]:
    """Returns the row and the column of a mission's stop."""
    if number > MISSIONS:
        return _ROWS - 1, _STOPS_PER_ROW
    row, along = divmod(number - 1, _STOPS_PER_ROW)
    return row, _STOPS_PER_ROW - 1 - along if row % 2 else along


def _position_of(number: int) -> tuple[int, int]:
    row, column = _place_of(number)
    return _STOPS_LEFT + STOP_SIDE * column, _STOPS_TOP + _ROW_PITCH * row
