"""Every tank for itself in a new maze each round. The survivor scores."""

from micropython import const

from game.modes import BADGE, HUMAN, Match, facing_inwards
from game.physics import QUARTER
from game.physics.tilemap import STEPS, TileMap, corner_near
from game.rules.fire import Fire
from game.rules.maze import make_maze
from game.rules.props import Crate
from game.rules.tank import Tank
from game.rules.world import THEMES, World

ENDLESS = const(0)
_VERDICTS = (b"Blue scores", b"Red scores", b"Gold scores", b"Violet scores")
# Shells still fly for this long after the last kill, so the survivor must stay alive.
_WAIT_TICKS = const(100)
_FIRE_AT = const(40 * 60)
_CRATE_WAIT = const(300)


class Duel(Match):
    def __init__(
        self, seed: int, drivers: list[str], goal: int, crates: bool = True, sentries: bool = True
    ) -> None:
        Match.__init__(self, seed)
        self.lineup = drivers
        self.goal = goal
        self.crates = crates
        self.sentries = sentries
        self.winner = -1
        self.caption = f"First to {goal}" if goal else ""
        for number in range(len(drivers)):
            self.tally += [BADGE + number, 0]
        # When the round is settled, once that is known, and the kills counted so far.
        self.until = self.kills = 0
        names = THEMES.split()
        self.theme = names[self.dice.below(len(names))]

    def score(self, number: int) -> int:
        return self.tally[2 * number + 1]

    def prepare(self) -> list[str]:
        level = make_maze(self.dice, len(self.lineup), 2 * self.sentries)
        tile_map = TileMap(level.rows)
        tanks = []
        for number, (kind, x, y) in enumerate(level.starts):
            heading = _open_way(tile_map, x, y)
            tanks.append(Tank(number, kind, number, x, y, heading))
        crates = [Crate(180, _CRATE_WAIT), Crate(600, _CRATE_WAIT)] if self.crates else []
        self.world = World(level, tanks, self.dice, crates)
        self.world.fire = Fire(_FIRE_AT, self.world.ground.marks)
        self.banner = f"Round {self.round}" if self.goal else ""
        self.until = self.kills = 0
        return self.lineup

    def judge(self) -> None:
        world = self.world
        if world.kills != self.kills:
            self.kills = world.kills
            if world.kills >= len(world.tanks) - 1 and not self.until:
                self.until = world.tick + _WAIT_TICKS
                world.fire = None
            self._hurry()
        if self.until and world.tick >= self.until:
            self.win()

    def _hurry(self) -> None:
        """Nobody wants to watch the computer for long, so the fire comes early."""
        world = self.world
        for tank in world.tanks:
            if tank.alive and self.lineup[tank.number] == HUMAN:
                return
        if self.humans and world.fire and world.tick < world.fire.starts:
            world.fire.starts = min(world.fire.starts, world.tick + 180)

    def win(self) -> None:
        for tank in self.world.tanks:
            if tank.alive:
                self.winner = tank.number
                self.tally[2 * tank.number + 1] += 1
                self.finished = self.score(tank.number) == self.goal
                self.decide(_VERDICTS[tank.number], "point")
                return
        self.winner = -1
        self.decide(b"Nobody scores", "back")


def _open_way(tile_map: TileMap, x: int, y: int) -> int:
    """A heading along which a tank can drive off, so that a first shot is not into a wall."""
    way = facing_inwards(x, y) // QUARTER
    for direction in (way, (way + 1) & 3):
        if tile_map.roomy[corner_near(x, y) + STEPS[direction]]:
            return direction * QUARTER
    return way * QUARTER
