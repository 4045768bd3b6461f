"""The tally, a caption, and what each person's tank carries: above the arena and in lights."""

from __future__ import annotations

from micropython import const

from game.rules.kinds import MINES, SHIELD
from game.view import palette_of, sprite
from game.view.text import NIGHT, WHITE, WIDE, Strip

TYPE_CHECKING = const(0.0)
if TYPE_CHECKING:
    from displayio import Group

    from game.modes import Match
    from game.rules.tank import Tank
    from game.view.sprites import TankSprite
    from game.view.text import Font
    from handheld.parts import Lights

_CELLS = const(20)
_LETTERS = const(26)
_PIPS = const(5)
_RACK = const(4)
# The cell of hud.txt for each weapon.
_WEAPONS = b"\0\0\2\3\4\5\6\7\0"
_DIGITS = const(16)
# The first character of the font.
_FIRST = const(32)
_FULL_PIP = const(101)
_SPENT_PIP = const(102)


class Hud:
    def __init__(self, font: Font, lights: Lights, layers: Group) -> None:
        self.lights = lights
        self.icons = Strip(sprite(font.icons, 8, 8, _CELLS))
        # One cell more, cut short by the edge, fills the row.
        self.letters = Strip(
            sprite((font.bitmap, palette_of((NIGHT, WHITE))), WIDE, 8, _LETTERS + 1)
        )
        self.letters.grid.y = 8
        layers.append(self.icons.grid)
        layers.append(self.letters.grid)
        self.turn = 0

    def show(self, match: Match, people: list[TankSprite]) -> None:
        """With two people, each has the end that they hold."""
        self.people = people
        self.start = self.position = _PIPS + 1 if len(people) > 1 else 0
        self.stop = _LETTERS - _PIPS - 1 if people else _LETTERS
        self.lit = -1
        self.icons.wanted[:] = bytes(_CELLS)
        self.letters.write(" " * self.start + match.caption[: self.stop - self.start])
        for _ in range(_CELLS):
            self.draw(match)

    def draw(self, match: Match) -> bool:
        """Reads one part of the match, changes at most a cell of each row, and says if it did."""
        turn = self.turn = (self.turn + 1) & 3
        people = self.people
        if not turn:
            self._read_tally(match.tally)
        elif people and turn & 1:
            self._read_tank(people[-1].tank, _CELLS - _RACK, _LETTERS - _PIPS)
            self._light(people[0], people[-1])
        elif self.start:
            self._read_tank(people[0].tank, 0, 0)
        verdict = match.verdict
        if verdict and self.position < self.stop:
            # It is typed over the caption, a letter a frame.
            index = self.position - self.start
            cell = verdict[index] - _FIRST if index < len(verdict) else 0
            self.letters.wanted[self.position] = cell
            self.position += 1
        return self.icons.catch_up() | self.letters.catch_up()

    def _light(self, first: TankSprite, last: TankSprite) -> None:
        count = first.tank.shells * first.tank.alive
        others = 0
        if last is not first:
            count = (count + 2) // 3
            others = (last.tank.shells * last.tank.alive + 2) // 3
        if self.lit != count + 8 * others:
            self.lit = count + 8 * others
            self.lights.show(count, first.colour, others, last.colour)

    def _read_tally(self, tally: list[int]) -> None:
        cells = self.icons.wanted
        place = _RACK if self.start else 0
        icon = True
        for number in tally:
            if icon:
                cells[place] = number
            else:
                cells[place + 1] = _DIGITS + (number if number < 10 else min(number // 10, 9))
                cells[place + 2] = 0 if number < 10 else _DIGITS + min(number, 99) % 10
                place += 3 if self.start else 4
            icon = not icon

    def _read_tank(self, tank: Tank, start: int, place: int) -> None:
        cells = self.icons.wanted
        cells[start] = MINES if tank.mines else 0
        cells[start + 1] = _DIGITS + tank.mines if tank.mines else 0
        cells[start + 2] = SHIELD if tank.shield else 0
        cells[start + 3] = _WEAPONS[tank.guiding.kind if tank.guiding else tank.weapon]
        cells = self.letters.wanted
        full = place + (tank.shells if tank.alive else 0)
        stop = place + tank.kind.shells
        end = place + _PIPS
        while place < end:
            cells[place] = _FULL_PIP if place < full else _SPENT_PIP if place < stop else 0
            place += 1
