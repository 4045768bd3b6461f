"""Mission after mission on a few lives: thirty from files, then generated ones without end."""

from micropython import const

from game.modes.match import FLAG, HEART
from game.modes.mission import CAPTION_LETTERS, Mission, load_numbered
from game.rules.level import Level

MISSIONS = const(30)
_LIVES = const(3)
# Missions from one checkpoint, and one extra life, to the next.
_STAGE = const(5)
# From here three lives seldom last five missions, so the checkpoints are closer.
_LATE = const(11)
_LATE_STAGE = const(2)
# The last missions of the thirty each have their own.
_FINALE = const(25)
_MOST_SHOWN = const(99)


def checkpoint(number: int) -> int:
    """The mission from which someone who has reached this one may continue."""
    if _FINALE <= number <= MISSIONS:
        return number
    return number - (number - 1) % (_STAGE if number < _LATE else _LATE_STAGE)


def load_mission(number: int) -> Level:
    if number <= MISSIONS:
        return load_numbered("campaign", number)
    from game.modes.frontier import make_mission

    return make_mission(number, number - MISSIONS)


class Campaign(Mission):
    """From one checkpoint to the next. `number` moves on as soon as a mission is won."""

    def __init__(self, seed: int, number: int, lives: int = _LIVES, kills: int = 0) -> None:
        super().__init__(seed, Level())
        self.number = number
        self.lives = lives
        self.kills = kills
        # A bit for each enemy destroyed in the latest round.
        self._fallen = 0
        # The missions up to the next checkpoint. Play leaves no heap to load the parser in.
        self.ahead = [load_mission(number)]
        while checkpoint(number + len(self.ahead)) <= number:
            self.ahead.append(load_mission(number + len(self.ahead)))
        for level in self.ahead:
            level.marks = b""
            self.most_tanks = max(self.most_tanks, len(level.starts))
            self.crates = self.crates or bool(level.spots)

    def prepare(self) -> list[str]:
        if self.won or self.round == 1:
            self.level = self.ahead.pop(0)
        else:
            starts = enumerate(self.level.starts)
            self.level.starts = [start for place, start in starts if not self._fallen >> place & 1]
        drivers = super().prepare()
        keys = self.level.keys
        self.banner = f"Mission {self.number}\n{self.caption}"
        self.caption = keys.get("hint", self.caption)[:CAPTION_LETTERS]
        self.tally = [HEART, 0, FLAG, min(self.number, _MOST_SHOWN)] + self.tally
        self._add_lives(0)
        return drivers

    def win(self) -> None:
        self._count_fallen()
        bonus = self.number % _STAGE == 0
        self._add_lives(bonus)
        self.number += 1
        self.finished = not self.ahead
        self.decide("Cleared! Extra life" if bonus else "Cleared!", "star" if bonus else "win")

    def lose(self) -> None:
        self._count_fallen()
        self._add_lives(-1)
        if self.lives:
            self.decide("Tank lost", "back")
        else:
            self.finished = True
            self.decide("Game over", "lose")

    def _add_lives(self, more: int) -> None:
        self.lives += more
        self.tally[1] = min(self.lives, _MOST_SHOWN)

    def _count_fallen(self) -> None:
        self._fallen = 0
        for tank in self.world.tanks:
            if tank.team and not tank.alive:
                self._fallen |= 1 << tank.number
                self.kills += 1
