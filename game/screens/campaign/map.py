"""The missions as stops along a winding road. Any mission that was reached can be played."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.assets import cues
from game.assets.levels import load_level, mission_name
from game.loader import routes
from game.modes.campaign import FIRST_LIVES
from game.modes.catalogue import MEDALS, MISSIONS
from game.physics.units import TILE_PIXELS
from game.screens.page import PAGE_LEFT, PAGE_LETTERS, PAGE_TOP, Page
from game.view.font import GOLD, GREY
from game.view.pictures import load_picture
from handheld import keys

if TYPE_CHECKING:
    from game.app import App

# In medals.txt, the three won medals start at one cell and the three empty ones at another.
_WON_CELL = 1
_NOT_WON_CELL = 4
_LEFTS = (11, 68, 104)
_LETTERS = (7, 4, 6)
_ICON_WIDTH = 10

# These are cells of map.txt.
_LOCKED = 1
_OPEN = 2
# This cell has no medal. The cells with one, two and three medals follow it.
_CLEARED = 3
_BOSS = 7
_ROAD_ACROSS = 8
_ROAD_DOWN = 9
_CURSOR = 10
_ENDLESS = 11

_STOPS_PER_ROW = 8
_ROWS = 4
# The last stop stands for every mission past the thirty.
_STOPS = MISSIONS + 1
_COLUMNS = 2 * _STOPS_PER_ROW - 1
_MAP_LEFT = 20
_NAME_TOP = 88
_MEDALS_TOP = 99
_BLINK_TICKS = 16


class MedalRow:
    """A mission's three medals, each with a word for what earns it."""

    def __init__(self, app: App, top: int) -> None:
        self._inks = app.font.inks
        picture = load_picture(app.pack, "medals")
        self._icons = [picture.grid(left, top) for left in _LEFTS]
        self._words = [
            app.font.strip(letters, left + _ICON_WIDTH, top)
            for letters, left in zip(_LETTERS, _LEFTS)
        ]
        for icon, word in zip(self._icons, self._words):
            app.layers.append(icon)
            app.layers.append(word.grid)

    def show(self, medals: int, par_seconds: int) -> None:
        """With no par, the mission has no medals, and the row is blank."""
        words = ("No loss", f"{par_seconds}s", "Banked")
        for medal in range(MEDALS):
            won = medals >> medal & 1
            cell = (_WON_CELL if won else _NOT_WON_CELL) + medal
            self._icons[medal][0] = cell if par_seconds else 0
            self._words[medal].write(words[medal] if par_seconds else "")
            self._words[medal].grid.pixel_shader = self._inks[GOLD if won else GREY]


class MissionMap(Page):
    def __init__(self, app: App, number: int) -> None:
        """The cursor starts on mission `number`, or else on the furthest mission."""
        super().__init__(app, "campaignmenu", "Campaign")
        self._ticks = 0
        picture = load_picture(app.pack, "map")
        road = picture.grid(_MAP_LEFT, PAGE_TOP, _COLUMNS, 2 * _ROWS - 1)
        for stop in range(1, _STOPS + 1):
            road[_place_of(stop)] = self._look(stop)
            if stop > 1:
                turns = stop % _STOPS_PER_ROW == 1
                road[(_place_of(stop - 1) + _place_of(stop)) // 2] = (
                    _ROAD_DOWN if turns else _ROAD_ACROSS
                )
        self._cursor = picture.grid(0, 0, cell=_CURSOR)
        self._name = app.font.strip(PAGE_LETTERS, PAGE_LEFT, _NAME_TOP)
        for grid in (road, self._cursor, self._name.grid):
            app.layers.append(grid)
        self._medals = MedalRow(app, _MEDALS_TOP)
        won = sum(map(_count, app.progress.medals))
        self.show_hint(f"{won}/{MEDALS * MISSIONS} medals, {app.progress.most_kills} kills")
        self._move_to(number or app.progress.furthest_mission)

    def answer_buttons(self) -> None:
        app = self.app
        typed = app.buttons.typed
        self._ticks += 1
        if self._ticks % _BLINK_TICKS == 0:
            self._cursor.hidden = self._ticks % (3 * _BLINK_TICKS) == 0
        if typed & keys.B:
            app.sound.play(cues.BACK)
            app.go_home()
        elif typed & (keys.A | keys.START):
            app.sound.play(cues.CHOOSE)
            app.go(routes.play_mission, self.number, FIRST_LIVES, 0)
        elif typed & keys.DIRECTIONS:
            number = max(1, min(self._neighbour(typed), app.progress.furthest_mission))
            app.sound.play(cues.REFUSE if number == self.number else cues.MOVE)
            self._move_to(number)

    def _neighbour(self, typed: int) -> int:
        row, along = divmod(min(self.number, _STOPS) - 1, _STOPS_PER_ROW)
        if keys.downwards(typed):
            # The next row runs the other way.
            return (row + keys.downwards(typed) + 1) * _STOPS_PER_ROW - along
        return self.number + (-1 if row % 2 else 1) * keys.sideways(typed)

    def _move_to(self, number: int) -> None:
        self.number = number
        row, column = divmod(_place_of(min(number, _STOPS)), _COLUMNS)
        self._cursor.x = _MAP_LEFT + TILE_PIXELS * column
        self._cursor.y = PAGE_TOP + TILE_PIXELS * row
        self._cursor.hidden = False
        self._ticks = 0
        if number <= MISSIONS:
            level = load_level(self.app.pack, mission_name(number))
            self._name.write(f"{number} {level.name}")
            self._medals.show(self.app.progress.medals[number - 1], level.par_seconds)
        else:
            self._name.write(f"{number} The frontier")
            self._medals.show(0, 0)

    def _look(self, stop: int) -> int:
        progress = self.app.progress
        if stop < progress.furthest_mission and stop <= MISSIONS:
            return _CLEARED + _count(progress.medals[stop - 1])
        if stop == MISSIONS:
            return _BOSS
        return (
            _LOCKED if stop > progress.furthest_mission else _OPEN if stop < MISSIONS else _ENDLESS
        )


def _place_of(stop: int) -> int:
    row, along = divmod(stop - 1, _STOPS_PER_ROW)
    return 2 * row * _COLUMNS + 2 * (_STOPS_PER_ROW - 1 - along if row % 2 else along)


def _count(medals: int) -> int:
    return sum(medals >> medal & 1 for medal in range(MEDALS))
