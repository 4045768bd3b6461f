"""Who plays, how they score, and what comes next. Every mode is a `Match`: a run of rounds."""

from __future__ import annotations

from micropython import const

from game.ai.crew import Crew
from game.physics import heading_of
from game.physics.tilemap import COLUMNS, ROWS, TILE
from game.rules import Dice

TYPE_CHECKING = const(0.0)
if TYPE_CHECKING:
    from collections.abc import Callable

    from game.rules.world import Level, World

HUMAN = "human"
PLAYING = const(0)
# The result is known and on show.
DECIDED = const(1)
OVER = const(2)
# How long the result is on show.
_WAIT_TICKS = const(80)

# What a HUD slot can show: see the cells of hud.txt.
HEART = const(9)
TARGET = const(10)
ENEMY = const(11)
BADGE = const(12)
SHELL = const(27)
FLAG = const(29)


class Match:
    """A mode fills in `prepare` and `judge`, and says through `finished` when it is over."""

    world: World
    # The levels still to come, if they are not all the same.
    ahead: list[Level] | None = None
    # Makes `world` for the next round, and returns the name of each tank's driver.
    prepare: Callable[[], list[str]]
    # Looks at the world after a tick, and calls `decide` when the round is settled.
    judge: Callable[[], None]

    def __init__(self, seed: int) -> None:
        self.dice = Dice(seed)
        self.round = 0
        self.finished = False
        self.humans = 0
        self.theme = ""
        # Shown before the round starts, which then waits; and shown during it.
        self.banner = self.caption = ""
        # How the round ended. Bytes, since reading a letter of a string may allocate.
        self.verdict = b""
        self.jingle = ""
        self.aiming_line = False
        # Pairs of an icon and a number, for the HUD.
        self.tally: list[int] = []
        self.commands: list[int] = []
        self.phase = OVER
        self.due = self.thought_us = 0
        self.crew: Crew | None = None

    def release(self) -> None:
        """Lets go of the last round, so that the next has room."""
        self.crew = None
        if self.round:
            empty(self.world)

    def begin_round(self) -> None:
        self.round += 1
        self.phase = PLAYING
        self.verdict = b""
        self.jingle = ""
        drivers = self.prepare()
        self.humans = drivers.count(HUMAN)
        self.drivers = drivers
        self.commands = [0] * len(drivers)
        self.crew = Crew(self.world, drivers)

    def step(self) -> None:
        """One tick. The people's commands must already be in `commands`."""
        if self.crew is not None:
            self.thought_us = self.crew.command(self.commands)
        self.world.step(self.commands)
        if self.phase == PLAYING:
            self.judge()
        elif self.world.tick >= self.due:
            self.phase = OVER

    def decide(self, verdict: bytes, jingle: str) -> None:
        self.phase = DECIDED
        self.verdict = verdict
        self.jingle = jingle
        self.due = self.world.tick + _WAIT_TICKS
        # The result stands, so nothing may seem to change it.
        for tank in self.world.tanks:
            tank.immortal = True
        self.world.fire = None


def empty(owner: object) -> None:
    """A stale pointer on the board's C stack can keep an object alive, but not what it held."""
    for name in list(owner.__dict__):
        # On the board, `delattr` would leave the value where the collector sees it.
        setattr(owner, name, None)


def facing_inwards(x: int, y: int) -> int:
    return heading_of(COLUMNS * TILE // 2 - x, ROWS * TILE // 2 - y)
