"""A menu whose lines are options in the save."""

from __future__ import annotations

from game.save import progress
from game.screens.menus.menu import Menu, spread
from game.view.symbols import BAR, EMPTY_BAR, LEFT, RIGHT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.app import App

    # An option's place in the save (or START), its name, its values' names, and a hint.
    Row = tuple[int, str, tuple[str, ...], str]

START = -1
ON_OFF = ("Off", "On")
BARS = tuple(BAR * level + EMPTY_BAR * (5 - level) for level in range(6))
NUMBERS = tuple("0123456789")
SKILL_ROW = (progress.SKILL, "Skill", ("Easy", "Normal", "Hard"), "How well they fight")
MATCH_ROWS = (
    (progress.GOAL, "First to", NUMBERS, "Rounds to win a match"),
    (progress.CRATES, "Crates", ON_OFF, "Weapons by parachute"),
    (progress.SENTRIES, "Sentries", ON_OFF, "Saw blades on patrol"),
)


class Settings(Menu):
    """Changes take effect at once, and are saved on leaving or when left idle."""

    def __init__(self, app: App, heading: str, rows: tuple[Row, ...], starts: str = "") -> None:
        self._options = rows
        self._starts = starts
        super().__init__(app, heading, len(rows))

    def line(self, index: int) -> str:
        place, name, values, _ = self._options[index]
        if place == START:
            return name
        return spread(name, LEFT + values[self.app.numbers[place]] + RIGHT)

    def hint(self, index: int) -> str:
        return self._options[index][3]

    def choose(self, index: int) -> None:
        if self._options[index][0] == START:
            self.app.go(self._starts)
        else:
            self._change(index, 1, wraps=True)

    def adjust(self, index: int, step: int) -> None:
        if self._options[index][0] != START:
            # Bars stop at their ends, or one press too many would go from silent to loudest.
            self._change(index, step, self._options[index][2] is not BARS)
            self.app.sound.play("move")

    def doze(self) -> None:
        self.app.save()

    def _change(self, index: int, step: int, wraps: bool) -> None:
        place = self._options[index][0]
        numbers = self.app.numbers
        least, _, most = progress.RANGES[3 * place : 3 * place + 3]
        value = numbers[place] + step
        if wraps or least <= value <= most:
            numbers[place] = least + (value - least) % (most - least + 1)
        self.app.apply_options()
        self.rewrite_line()
        self.move_to(index)
