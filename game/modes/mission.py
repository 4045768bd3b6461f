"""One level, played until its enemies and targets are gone."""

from __future__ import annotations

from micropython import const

from game.modes import ENEMY, HUMAN, TARGET, Match, facing_inwards
from game.rules.props import Crate
from game.rules.tank import Tank
from game.rules.world import THEMES, World

TYPE_CHECKING = const(0.0)
if TYPE_CHECKING:
    from game.rules.world import Level

CAPTION_LETTERS = const(20)
_FIRST_CRATE_AT = const(120)
_CRATE_WAIT = const(420)


class Mission(Match):
    def __init__(self, seed: int, level: Level) -> None:
        Match.__init__(self, seed)
        self.level = level
        self.won = False

    def prepare(self) -> list[str]:
        level = self.level
        tanks = list(map(self.make_tank, range(len(level.starts))))
        crates = [Crate(_FIRST_CRATE_AT, _CRATE_WAIT)] if level.spots else []
        self.world = World(level, tanks, self.dice, crates)
        self.theme = level.keys.get("theme", THEMES.split()[0])
        self.caption = level.keys.get("name", "")[:CAPTION_LETTERS]
        self.won = False
        # Other modes put their own pairs in front of these.
        self.tally = [ENEMY, len(tanks) - 1] if len(tanks) > 1 else []
        if level.targets:
            self.tally += [TARGET, len(level.targets)]
        drivers = []
        for tank in tanks:
            drivers.append(tank.kind.skill or HUMAN)
        return drivers

    def make_tank(self, number: int) -> Tank:
        kind, x, y = self.level.starts[number]
        return Tank(number, kind, 1 if number else 0, x, y, facing_inwards(x, y))

    def judge(self) -> None:
        world = self.world
        alive = world.tanks[0].alive
        enemies = len(world.tanks) - world.kills - alive
        if world.targets:
            self.tally[-1] = world.targets_left
        if len(world.tanks) > 1:
            self.tally[-3 if world.targets else -1] = enemies
        if not (enemies or world.targets_left):
            self.won = True
            self.win()
        elif not alive:
            self.lose()

    def win(self) -> None:
        self.finished = True
        self.decide(b"Cleared!", "win")

    def lose(self) -> None:
        self.decide(b"Try again", "back")
