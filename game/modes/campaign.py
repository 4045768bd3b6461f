"""Mission after mission on a few lives: thirty from files, then generated ones without end."""

from micropython import const

from game.modes import FLAG, HEART
from game.modes.mission import CAPTION_LETTERS, Mission
from game.rules.world import Level

_LIVES = const(3)
# Missions from one extra life to the next.
_STAGE = const(5)
# The HUD has two digits for a number.
_MOST = const(99)


class Campaign(Mission):
    """From one checkpoint to the next. `number` moves on as soon as a mission is won."""

    ahead: list[Level]

    def __init__(self, seed: int, number: int, lives: int = _LIVES, kills: int = 0) -> None:
        from game.modes.levels import checkpoint, load_mission

        Mission.__init__(self, seed, Level())
        self.number = number
        self.lives = lives
        self.kills = kills
        # A bit for each enemy destroyed in the latest round.
        self.lost = 0
        # The missions up to the next checkpoint, as loading the parser between two is too slow.
        self.ahead = [load_mission(number)]
        while checkpoint(number + len(self.ahead)) <= number:
            self.ahead.append(load_mission(number + len(self.ahead)))

    def prepare(self) -> list[str]:
        if self.won or self.round == 1:
            self.level = self.ahead.pop(0)
        else:
            starts = enumerate(self.level.starts)
            self.level.starts = [start for place, start in starts if not self.lost >> place & 1]
        drivers = Mission.prepare(self)
        keys = self.level.keys
        self.banner = f"Mission {self.number}\n{self.caption}"
        self.caption = keys.get("hint", self.caption)[:CAPTION_LETTERS]
        self.tally = [HEART, 0, FLAG, min(self.number, _MOST)] + self.tally
        self._add_lives(0)
        return drivers

    def win(self) -> None:
        self._count_fallen()
        bonus = self.number % _STAGE == 0
        self._add_lives(bonus)
        self.number += 1
        self.finished = not self.ahead
        self.decide(b"Cleared! Extra life" if bonus else b"Cleared!", "star" if bonus else "win")

    def lose(self) -> None:
        self._count_fallen()
        self._add_lives(-1)
        if self.lives:
            self.decide(b"Tank lost", "back")
        else:
            self.finished = True
            self.decide(b"Game over", "lose")

    def _add_lives(self, more: int) -> None:
        self.lives += more
        self.tally[1] = min(self.lives, _MOST)

    def _count_fallen(self) -> None:
        self.lost = 0
        for tank in self.world.tanks:
            if tank.team and not tank.alive:
                self.lost |= 1 << tank.number
                self.kills += 1
