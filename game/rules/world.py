"""One round: what it starts from, everything in the arena, and the order in which it moves."""

from __future__ import annotations

from micropython import const

from game.physics.bodies import BodyIndex, overlaps
from game.physics.tilemap import COLUMNS, ROWS, Route, TileMap, cell_at
from game.rules import events, ground
from game.rules.kinds import STEERED
from game.rules.props import Sentry
from game.rules.shells import Shells
from game.rules.tank import FIRE, MINE
from game.rules.weapons import scatter, use_triggers

TYPE_CHECKING = const(0.0)
if TYPE_CHECKING:
    from game.physics.bodies import Body
    from game.rules import Dice
    from game.rules.fire import Fire
    from game.rules.kinds import Kind
    from game.rules.props import Crate
    from game.rules.tank import Tank

THEMES = "yard dunes frost foundry neon"
_MINES = const(6)
_TRIGGERS = FIRE | MINE


class Level:
    """Tiles, and where things are."""

    def __init__(self) -> None:
        self.rows = bytearray(COLUMNS * ROWS)
        self.marks: bytes | bytearray = b""
        self.keys: dict[str, str] = {}
        # Kind, x and y of each tank, the player first.
        self.starts: list[tuple[Kind, int, int]] = []
        # Tile and direction.
        self.sentries: list[tuple[int, int]] = []
        self.targets: list[int] = []
        self.spots: list[int] = []


class World:
    """Everything is allocated here, so that `step` allocates nothing."""

    def __init__(self, level: Level, tanks: list[Tank], dice: Dice, crates: list[Crate]) -> None:
        self.events = events.Events()
        self.map = TileMap(level.rows)
        self.tiles = self.map.tiles
        self.dice = dice
        # Microseconds on the handheld for the parts of the last tick that vary most.
        self.cost = 0
        self.tick = self.kills = self.next_blast_at = 0
        self.ground = ground.Ground()
        self.index = BodyIndex()
        self.tanks = tanks
        self.tank_bits = (1 << len(tanks)) - 1
        self.shells = Shells(tanks[0])
        self.sentries: list[Sentry] = []
        for cell, direction in level.sentries:
            self.sentries.append(Sentry(cell, direction))
        self.targets = list(map(ground.Target, level.targets))
        self.targets_left = len(self.targets)
        self.mines: list[ground.Mine] = []
        for _ in range(_MINES):
            self.mines.append(ground.Mine())
        self.crates = crates
        self.spots = level.spots
        # Only crates hold homing missiles.
        self.missile_route = Route() if crates else None
        self.fire: Fire | None = None
        # By their bits, in order from 1.
        self.things: dict[int, Body] = {}
        for group in (tanks, self.sentries, self.targets, self.mines, crates):
            for thing in group:
                thing.bit = 1 << len(self.things)
                self.things[thing.bit] = thing
                if thing.x:
                    self.index.place(thing)
        for cell in level.targets:
            self.ground.marks[cell] = ground.TARGET
        for cell in level.spots:
            self.ground.marks[cell] = ground.SPOT

    def step(self, commands: list[int]) -> None:
        """Runs one tick, given a command for each tank."""
        tick = self.tick = self.tick + 1
        self.events.end = self.cost = 0
        for sentry in self.sentries:
            if sentry.hits_left:
                sentry.step(self)
        for tank in self.tanks:
            if tank.alive:
                self._obey(tank, commands[tank.number])
            if tank.fragments:
                scatter(self, tank)
        self.shells.step(self)
        for mine in self.mines:
            if mine.owner is not None:
                mine.step(self, mine.owner)
        for crate in self.crates:
            if tick >= crate.due:
                crate.step(self)
        if self.fire is not None and tick >= self.fire.starts:
            self.fire.step(self)

    def nearest_foe(self, tank: Tank, x: int, y: int) -> Tank | None:
        """The living enemy of a tank that is nearest to a position."""
        best = None
        minimum = 1 << 20
        for other in self.tanks:
            if other.alive and other.team != tank.team:
                distance = abs(other.x - x) + abs(other.y - y)
                if distance < minimum:
                    best = other
                    minimum = distance
        return best

    def lay_mine(self, tank: Tank) -> None:
        cell = cell_at(tank.x, tank.y)
        if self.ground.marks[cell] < ground.MINE:
            for mine in self.mines:
                if not mine.owner:
                    tank.mines -= 1
                    mine.lay(self, tank, cell)
                    return
        self.events.add(events.EMPTY, tank.x, tank.y, tank.number)

    def _obey(self, tank: Tank, command: int) -> None:
        steering = tank.guiding is not None and tank.guiding.kind == STEERED
        # The bits of the others within two tiles. In line, as a call would double its cost.
        columns = self.index.columns
        rows = self.index.rows
        near = columns[tank.column - 1] | columns[tank.column + 1]
        near &= (rows[tank.row - 1] | rows[tank.row + 1]) & ~tank.bit
        tank.move(self, 0 if steering else command, near & self.tank_bits)
        if command & _TRIGGERS or tank.wants_shot or tank.charged_at:
            use_triggers(self, tank, command, command & ~tank.held)
        tank.held = command
        near &= ~self.tank_bits
        while near and tank.alive:
            bit = near & -near
            near ^= bit
            thing = self.things[bit]
            if overlaps(thing.x - tank.x, thing.y - tank.y, thing.radius + tank.radius):
                thing.touched(self, tank)
