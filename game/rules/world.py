"""One round: everything in the arena, and the order in which it moves."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.physics.bodies import BodyIndex, lowest_bit
from game.physics.circles import overlaps
from game.physics.flow_field import FlowField
from game.physics.tilemap import STRIDE, TileMap, cell_at, corner_near, left_of, top_of
from game.physics.tiles import FALLING, FLOOR, MIRROR, turned
from game.physics.units import HALF_TILE, NEVER
from game.rules import events, ground
from game.rules.commands import TRIGGERS
from game.rules.entity import Target
from game.rules.mine import Mine
from game.rules.sentry import Sentry
from game.rules.shells import FEWER_SHELLS, MAX_SHELLS, Burst, Shells
from game.rules.triggers import use_triggers
from game.rules.weapons import STEERS

if TYPE_CHECKING:
    from game.rules.boss import Boss
    from game.rules.crate import Crate
    from game.rules.entity import Entity
    from game.rules.fire import Fire
    from game.rules.level import Level
    from game.rules.rng import Rng
    from game.rules.tank import Tank

_MAX_MINES = 6
_CELLS_AT_CORNER = (0, 1, STRIDE, STRIDE + 1)


class World:
    """Everything is allocated here, so that `step` allocates nothing."""

    def __init__(self, level: Level, tanks: list[Tank], rng: Rng, crates: list[Crate]) -> None:
        self.tick = self.deaths = self.next_blast_at = 0
        self.rng = rng
        self.events = events.Events(len(tanks) + len(level.targets))
        self.map = TileMap(level.terrain)
        self.tiles = self.map.tiles
        self.specials = self.map.specials
        self.ground = ground.Ground()
        self.tanks = tanks
        # A boss is also the last of `tanks`.
        self.boss: Boss | None = None
        self.shells = Shells(tanks[0], FEWER_SHELLS if level.is_crowded else MAX_SHELLS)
        self.bursts = [Burst(tank) for tank in tanks]
        self.missile_field = FlowField()
        self.sentries = [Sentry(patrol.cell, patrol.direction) for patrol in level.sentry_spawns]
        self.targets = [Target(cell) for cell in level.targets]
        self.targets_left = len(self.targets)
        self.mines = [Mine() for _ in range(_MAX_MINES)]
        self.crates = crates
        self.crate_spots = level.crate_spots
        self.fire: Fire | None = None
        self.index = BodyIndex()
        # The entities are keyed by their bits in the index.
        self.entities: dict[int, Entity] = {}
        self._tank_bits = (1 << len(tanks)) - 1
        for group in (tanks, self.sentries, self.targets, self.mines, crates):
            for entity in group:
                entity.bit = 1 << len(self.entities)
                self.entities[entity.bit] = entity
                if group is not self.mines and group is not crates:
                    self.index.place(entity)
        for cell in level.targets:
            self.ground.features[cell] = ground.TARGET
        for cell in level.crate_spots if crates else ():
            self.ground.features[cell] = ground.CRATE_SPOT

    def step(self, commands: list[int]) -> None:
        """Runs one tick, given a command for each tank."""
        tick = self.tick = self.tick + 1
        self.events.count = 0
        for sentry in self.sentries:
            if sentry.in_play:
                sentry.step(self)
        for tank in self.tanks:
            number = tank.number
            if tank.alive:
                self._apply_command(tank, commands[number] if tick >= tank.stunned_until else 0)
            if self.bursts[number].fragments:
                self.bursts[number].step(self)
            if tank.upgrades is not None:
                tank.upgrades.step(self)
        self.shells.step(self)
        for mine in self.mines:
            if mine.owner is not None:
                mine.step(self, mine.owner)
        for crate in self.crates:
            if tick >= crate.due_at:
                crate.step(self)
        if self.fire is not None and tick >= self.fire.starts_at:
            self.fire.step(self)

    def nearest_foe(self, tank: Tank, x: int, y: int) -> Tank | None:
        """Returns the tank's living enemy that is nearest to a position."""
        nearest = None
        minimum = NEVER
        for other in self.tanks:
            if other.alive and other.team != tank.team:
                distance = abs(other.x - x) + abs(other.y - y)
                if distance < minimum:
                    nearest = other
                    minimum = distance
        return nearest

    def lay_mine(self, tank: Tank) -> None:
        cell = cell_at(tank.x, tank.y)
        if self.ground.features[cell] < ground.MINE:
            for mine in self.mines:
                if mine.owner is None:
                    tank.mines -= 1
                    mine.lay(self, tank, cell)
                    return
        self.events.add(events.EMPTY, tank.x, tank.y, tank)

    def break_brick(self, cell: int) -> None:
        self.map.put(cell, FLOOR)
        self.ground.put(cell, ground.RUBBLE)
        self.events.add(events.CRUMBLE, left_of(cell) + HALF_TILE, top_of(cell) + HALF_TILE)

    def note_turns(self, x: int, y: int) -> None:
        """Shows the mirrors that a shot at x, y has turned, which all touch the nearest corner."""
        specials = self.specials
        for offset in _CELLS_AT_CORNER:
            cell = corner_near(x, y) - offset
            tile = self.tiles[cell]
            if specials and tile >= MIRROR and tile & FALLING != specials[cell] & FALLING:
                specials[cell] = turned(specials[cell])
                self.ground.put(cell, ground.BARE)
                middle_x, middle_y = left_of(cell) + HALF_TILE, top_of(cell) + HALF_TILE
                self.events.add(events.TURN, middle_x, middle_y)
                self.shells.wake(self.tick, middle_x, middle_y)

    def _apply_command(self, tank: Tank, command: int) -> None:
        steering = tank.guiding is not None and tank.guiding.shot.behaviour == STEERS
        # `near` gets the bits of the other entities within two tiles.
        columns = self.index.columns
        rows = self.index.rows
        near = columns[tank.column - 1] | columns[tank.column + 1]
        near &= (rows[tank.row - 1] | rows[tank.row + 1]) & ~tank.bit
        if tank is self.boss:
            self.boss.act(self)
        else:
            tank.roll(self, 0 if steering else command, near & self._tank_bits)
        if command & TRIGGERS or tank.wants_shot or tank.charged_at:
            use_triggers(self, tank, command, command & ~tank.held)
        tank.held = command
        near &= ~self._tank_bits
        while near and tank.alive:
            bit = lowest_bit(near)
            near ^= bit
            entity = self.entities[bit]
            if overlaps(entity.x - tank.x, entity.y - tank.y, entity.radius + tank.radius):
                entity.touched(self, tank)
