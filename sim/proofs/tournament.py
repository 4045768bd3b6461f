"""Plays drivers against each other and counts what happens."""

from dataclasses import dataclass, field

from game.modes import PLAYING
from game.modes.duel import ENDLESS, Duel
from game.physics.bodies import overlaps
from game.physics.tilemap import PIXEL
from game.rules import events
from game.rules.tank import Tank
from sim.machine.trace import events_of

LONGEST_STALL_TICKS = 120
_STALL_REACH = 3 * PIXEL


class StallWatch:
    """Times how long a living tank stays within 3 px of one spot."""

    def __init__(self, tank: Tank) -> None:
        self.tank = tank
        self._x, self._y, self._since = tank.x, tank.y, 0

    def ticks(self, tick: int) -> int:
        tank = self.tank
        if not (tank.alive and overlaps(tank.x - self._x, tank.y - self._y, _STALL_REACH)):
            self._x, self._y, self._since = tank.x, tank.y, tick
        return tick - self._since


@dataclass
class Record:
    """One driver's side of a pairing."""

    wins: int = 0
    kills: int = 0
    bank_kills: int = 0
    own_goals: int = 0
    longest_stall: int = 0


@dataclass
class Pairing:
    skills: tuple[str, str]
    records: tuple[Record, Record] = field(default_factory=lambda: (Record(), Record()))
    rounds: int = 0
    ticks: int = 0
    first_start_wins: int = 0

    @property
    def decided(self) -> int:
        return sum(record.wins for record in self.records)


def play_pairing(skills: tuple[str, str], rounds: int, seed: int, extras: bool = True) -> Pairing:
    """Unequal drivers play each maze from both starts. `extras` are crates and sentries."""
    pairing = Pairing(skills)
    for number in range(rounds):
        order = (1, 0) if number % 2 else (0, 1)
        # Between equals, a swap would only replay the round.
        maze = seed + (number if skills[0] == skills[1] else number // 2)
        duel = Duel(maze, [skills[side] for side in order], ENDLESS, extras, extras)
        _play_round(duel, [pairing.records[side] for side in order])
        pairing.rounds += 1
        pairing.ticks += duel.world.tick
        pairing.first_start_wins += duel.winner == 0
    return pairing


def _play_round(duel: Duel, records: list[Record]) -> None:
    duel.begin_round()
    world = duel.world
    watches = [StallWatch(tank) for tank in world.tanks]
    while duel.phase == PLAYING:
        duel.step()
        for kind, _, _, victim, killer, bounces in events_of(world):
            if kind == events.KILL and killer == victim:
                records[killer].own_goals += 1
            elif kind == events.KILL and killer >= 0:
                records[killer].kills += 1
                records[killer].bank_kills += bounces > 0
        for watch, record in zip(watches, records, strict=True):
            record.longest_stall = max(record.longest_stall, watch.ticks(world.tick))
    if duel.winner >= 0:
        records[duel.winner].wins += 1
