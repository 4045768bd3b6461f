"""Plays drivers against each other and counts what happens."""

from dataclasses import dataclass, field

from game.modes.duel import ENDLESS, Duel
from game.modes.match import PLAYING
from game.rules import events
from sim.trace import events_of

_STALL_PIXELS = 3 * 256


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
    """Each maze is played twice, with the starts swapped. `extras` are crates and sentries."""
    pairing = Pairing(skills)
    for number in range(rounds):
        order = (1, 0) if number % 2 else (0, 1)
        duel = Duel(seed + number // 2, [skills[side] for side in order], ENDLESS, extras, extras)
        _play_round(duel, [pairing.records[side] for side in order])
        pairing.rounds += 1
        pairing.ticks += duel.world.tick
        pairing.first_start_wins += duel.winner == 0
    return pairing


def _play_round(duel: Duel, records: list[Record]) -> None:
    duel.begin_round()
    world = duel.world
    anchors = [(tank.x, tank.y, 0) for tank in world.tanks]
    while duel.phase == PLAYING:
        duel.step()
        for kind, _, _, victim, killer, bounces in events_of(world):
            if kind == events.KILL and killer == victim:
                records[killer].own_goals += 1
            elif kind == events.KILL and killer >= 0:
                records[killer].kills += 1
                records[killer].bank_kills += bounces > 0
        for tank, record in zip(world.tanks, records, strict=True):
            x, y, since = anchors[tank.number]
            if world.kills or abs(tank.x - x) + abs(tank.y - y) > _STALL_PIXELS:
                anchors[tank.number] = (tank.x, tank.y, world.tick)
            elif world.tick - since > record.longest_stall:
                record.longest_stall = world.tick - since
    if duel.winner >= 0:
        records[duel.winner].wins += 1
