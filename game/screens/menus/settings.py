"""The menus whose lines are options in the save."""

from __future__ import annotations

from micropython import const

from game.save import progress
from game.screens.change import save
from game.screens.menus.menu import Menu, spread
from game.view.backdrop import BAR, EMPTY_BAR, LEFT, RIGHT
from game.view.text import GOLD

TYPE_CHECKING = const(0.0)
if TYPE_CHECKING:
    from game.app import App

START = -1
# For each place in the save, from `progress.VOLUME` on: a name, a hint, and the values' names.
_ROWS = """\
Volume|
Mute|Also in the pause menu|Off|On
Screen|Dimmer lasts longer
Lights|They count your shells
Steering|Turn, then drive|Turn|Point
Aiming line|Shows where shots go|Off|On
Opponents|Every tank for itself
Skill|How well they fight|Easy|Normal|Hard
First to|Rounds to win a match
Crates|Weapons by parachute|Off|On
Sentries|Saw blades on patrol|Off|On
Computer tanks|Besides the two of you
Start|Hold an end each"""
_MATCH = (progress.SKILL, progress.GOAL, progress.CRATES, progress.SENTRIES)


class Settings(Menu):
    """Changes take effect at once, and are saved on leaving or when left idle."""

    def __init__(self, app: App, heading: str, places: tuple[int, ...], starts: str = "") -> None:
        self.places = places
        self.starts = starts
        self._table = [row.split("|") for row in _ROWS.split("\n")]
        super().__init__(app, heading, len(places))

    def line(self, index: int) -> str:
        place = self.places[index]
        row = self._table[place]
        if place == START:
            return row[0]
        value = self.app.numbers[place]
        if len(row) > 2:
            text = row[2 + value]
        elif place <= progress.LIGHTS:
            text = BAR * value + EMPTY_BAR * (5 - value)
        else:
            text = str(value)
        return spread(row[0], LEFT + text + RIGHT)

    def hint(self, index: int) -> str:
        return self._table[self.places[index]][1]

    def choose(self, index: int) -> None:
        if self.places[index] == START:
            self.app.go(self.starts)
        else:
            self.change(self.places[index], 1, True)

    def adjust(self, index: int, step: int) -> None:
        place = self.places[index]
        if place != START:
            # Bars stop at their ends, or one press too many would go from silent to loudest.
            self.change(place, step, place == progress.MUTE or place > progress.LIGHTS)
            self.app.sound.play("move")

    def doze(self) -> None:
        save(self.app)

    def change(self, place: int, step: int, wrap: bool) -> None:
        numbers = self.app.numbers
        minimum, _, maximum = progress.RANGES[3 * place : 3 * place + 3]
        value = numbers[place] + step
        if wrap or minimum <= value <= maximum:
            numbers[place] = minimum + (value - minimum) % (maximum - minimum + 1)
        self.app.apply_options()
        self.rewrite_line()
        self.move_to(self.index)


class DuelSetup(Settings):
    def __init__(self, app: App) -> None:
        places = (START, progress.RIVALS) + _MATCH
        super().__init__(app, "Duel", places, "matches.duel")

    def hint(self, index: int) -> str:
        numbers = self.app.numbers
        skill = numbers[progress.SKILL]
        won = numbers[progress.DUELS_WON + skill]
        lost = numbers[progress.DUELS_LOST + skill]
        if self.places[index] in (START, progress.SKILL) and won + lost:
            return f"{self._table[progress.SKILL][2 + skill]}: won {won}, lost {lost}"
        return super().hint(index) if index else "You are the blue tank"


class PartySetup(Settings):
    def __init__(self, app: App) -> None:
        places = (START, progress.PARTY_RIVALS) + _MATCH
        super().__init__(app, "Party", places, "menus.notice.PartyBriefing")


class Options(Settings):
    def __init__(self, app: App) -> None:
        super().__init__(app, "Options", tuple(range(progress.RIVALS)))

    def hint(self, index: int) -> str:
        if index == progress.STEERING and self.app.numbers[index]:
            return "Go where the pad points"
        return super().hint(index)

    def move_to(self, index: int) -> None:
        super().move_to(index)
        self.app.handheld.lights.show(5 if index == progress.LIGHTS else 0, GOLD)
