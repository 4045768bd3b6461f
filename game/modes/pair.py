"""Two people in one mission. A life is lost only while both are down."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.modes.mission import PLAYER_TEAM
from game.modes.seats import colour_of
from game.physics.circles import overlaps
from game.physics.tilemap import STEPS, TileMap, drivable_near, left_of, top_of
from game.physics.units import HALF_TILE, NEVER, PIXEL, SECOND
from game.rules import events
from game.rules.ally import REPAIRED, Ally
from game.rules.commands import FIRE
from game.rules.level import Spawn
from game.rules.tank_specs import DUELLISTS, PLAYER, TANK_RADIUS, TankSpec
from game.rules.weapons import SHIELD

if TYPE_CHECKING:
    from game.modes.mission import Mission
    from game.modes.seats import Seat
    from game.rules.level import Level
    from game.rules.tank import Tank

# A wreck gains 1 towards REPAIRED in each tick. Its player's taps and its partner add to that.
_REPAIR_PER_TAP = 12
_REPAIR_BY_PARTNER = 3
_HELPING_RANGE = 20 * PIXEL
# A repaired tank has a shield for this long.
_SHIELDED_TICKS = 2 * SECOND
_APOLOGY_TICKS = SECOND
# The second tank starts at most this many tiles' drive from the first.
_MAX_START_STEPS = 3
_BOSS_RANGE = 18 * PIXEL
_SENTRY_LANE = TANK_RADIUS + HALF_TILE


class Pair:
    """The two players have tanks 0 and 1."""

    def __init__(self, mission: Mission, seats: list[Seat]) -> None:
        """Adds the second player to a mission that has yet to begin."""
        self._mission = mission
        mission.pair = self
        starts = mission.level.starts
        mission.level.is_crowded = len(starts) > 1
        starts.insert(1, _second_start(mission.level))
        for start, seat in zip(starts, seats):
            start.spec = TankSpec(DUELLISTS[seat.number].name, mines=PLAYER.mines)
        self._advice = [f"{colour_of(seat)}: tap fire to repair" for seat in seats]
        self._apologies = [f"Oops! Sorry, {colour_of(seat)}" for seat in seats]
        self._shielded_until = [0, 0]

    def take_places(self, tanks: list[Tank]) -> None:
        """Puts the players in the first two of a new round's tanks."""
        allies = self._mission.allies = [
            Ally(tank.number, tank.spec, PLAYER_TEAM, tank.x, tank.y, tank.heading)
            for tank in tanks[:2]
        ]
        tanks[0], tanks[1] = allies
        self._shielded_until = [0, 0]

    def step(self) -> None:
        mission = self._mission
        world = mission.world
        for ally in mission.allies:
            if not ally.alive:
                self._repair(ally, mission.allies[1 - ally.number])
                continue
            ally.repair = 0
            ally.spin(world)
            if ally.spun_by is not None and ally.spun_by is not ally:
                self._apologise(ally)
            if world.tick == self._shielded_until[ally.number]:
                ally.own_shells_kill = True
                # A shield from a crate is kept.
                ally.shield = ally.shield and ally.last_item is SHIELD

    def _apologise(self, spun: Ally) -> None:
        mission = self._mission
        if mission.allies[1 - spun.number].alive:
            mission.caption = self._apologies[spun.number]
        if mission.world.tick > spun.stunned_until + _APOLOGY_TICKS:
            spun.spun_by = None
            mission.count()

    def _repair(self, wreck: Ally, partner: Ally) -> None:
        mission = self._mission
        world = mission.world
        command = mission.commands[wreck.number]
        wreck.repair += 1 + (_REPAIR_PER_TAP if command & ~wreck.held & FIRE else 0)
        wreck.held = command
        if not partner.alive:
            return
        mission.caption = self._advice[wreck.number]
        if overlaps(partner.x - wreck.x, partner.y - wreck.y, _HELPING_RANGE):
            wreck.repair += _REPAIR_BY_PARTNER
        if wreck.repair >= REPAIRED:
            wreck.revive(world, wreck.x, wreck.y, wreck.heading)
            wreck.shield = True
            wreck.last_item = None
            # The player's last taps will fire wherever the tank points.
            wreck.own_shells_kill = False
            self._shielded_until[wreck.number] = world.tick + _SHIELDED_TICKS
            world.events.add(events.LANDING, wreck.x, wreck.y)
            mission.count()


def _second_start(level: Level) -> Spawn:
    """Returns the safest place that is a short drive from the level's start, or else that start."""
    first = level.starts[0]
    drivable = TileMap(level.terrain).drivable
    corners = [drivable_near(drivable, first.x, first.y)]
    for _ in range(_MAX_START_STEPS):
        for corner in [corner for corner in corners if drivable[corner]]:
            corners += [corner + step for step in STEPS if corner + step not in corners]
    best = Spawn(first.spec, first.x, first.y)
    most_room = 0
    for corner in corners:
        x, y = left_of(corner), top_of(corner)
        if drivable[corner] and (room := _room_at(level, x, y)) > most_room:
            best, most_room = Spawn(first.spec, x, y), room
    return best


def _room_at(level: Level, x: int, y: int) -> int:
    """Returns how far the nearest enemy is, or 0 if a tank or a sentry's lane is in the way."""
    for start in level.starts:
        if overlaps(x - start.x, y - start.y, 2 * TANK_RADIUS + PIXEL):
            return 0
    if level.boss and overlaps(x - level.boss.x, y - level.boss.y, _BOSS_RANGE):
        return 0
    for sentry in level.sentry_spawns:
        aside = y - top_of(sentry.cell) if sentry.direction % 2 else x - left_of(sentry.cell)
        if abs(aside - HALF_TILE) < _SENTRY_LANE:
            return 0
    return min([abs(x - start.x) + abs(y - start.y) for start in level.starts[1:]] + [NEVER])
