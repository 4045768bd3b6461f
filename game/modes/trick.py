"""A puzzle: hit every target from a parked tank, with as few shells as the level's par."""

from __future__ import annotations

from micropython import const

from game.modes import SHELL
from game.modes.mission import CAPTION_LETTERS, Mission
from game.rules.kinds import UNLIMITED, Kind
from game.rules.tank import MINE

TYPE_CHECKING = const(0.0)
if TYPE_CHECKING:
    from game.rules.tank import Tank
    from game.rules.world import Level

STARS = const(3)
_VERDICTS = (b"", b"Solved", b"One over par", b"Perfect!")
_RACK = const(5)
# Before a puzzle starts again.
_WAIT_TICKS = const(30)


class Trick(Mission):
    """Each shell over par costs a star. The mine button starts again."""

    def __init__(self, seed: int, level: Level) -> None:
        Mission.__init__(self, seed, level)
        self.par = int(level.keys["par"])
        self.stars = 0
        # The tank's picture has a quarter of its headings, which is too few to aim by.
        self.aiming_line = True
        self.shells = self.par + STARS - 1
        self.heading = -1

    def prepare(self) -> list[str]:
        drivers = Mission.prepare(self)
        self.banner = f"{self.caption}\nPar {self.par}" if self.round == 1 else ""
        self.caption = self.level.keys.get("hint", self.caption)[:CAPTION_LETTERS]
        self.tally = [SHELL, self.shells] + self.tally
        return drivers

    def make_tank(self, number: int) -> Tank:
        tank = Mission.make_tank(self, number)
        if not number:
            bounces = int(self.level.keys.get("bounces", UNLIMITED))
            tank.kind = Kind(tank.kind.name, speed=0, bounces=bounces)
            tank.mines = 0
            tank.shells = min(self.shells, _RACK)
            # A retry starts from the last aim, since most are a step or two away from it.
            if self.heading >= 0:
                tank.heading = self.heading
        return tank

    def step(self) -> None:
        Mission.step(self)
        player = self.world.tanks[0]
        left = self.tally[1] = self.shells - player.shots_fired
        # Here a spent shell does not come back.
        player.shells = min(left, _RACK)
        self.heading = player.heading

    def judge(self) -> None:
        Mission.judge(self)
        player = self.world.tanks[0]
        if self.won or not player.alive:
            return
        if player.held & MINE and player.shots_fired:
            self.reset(b"Again")
        elif player.shots_fired == self.shells:
            for shell in self.world.shells.pool:
                if shell.flying and shell.owner is player:
                    return
            self.reset(b"Out of shells")

    def win(self) -> None:
        self.finished = True
        self.stars = STARS - max(self.world.tanks[0].shots_fired - self.par, 0)
        self.decide(_VERDICTS[self.stars], "star" if self.stars == STARS else "win")

    def lose(self) -> None:
        self.reset(b"Try again")

    def reset(self, verdict: bytes) -> None:
        self.decide(verdict, "back")
        self.due = self.world.tick + _WAIT_TICKS
