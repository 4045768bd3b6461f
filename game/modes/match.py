"""What every mode has in common: rounds that are prepared, played, decided and over."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.ai.scheduler import Scheduler
from game.modes.highlights import Highlights
from game.physics.circles import MISS
from game.physics.headings import HEADINGS, WHOLE_TURN, heading_of
from game.physics.path import Path
from game.physics.tilemap import ARENA_HEIGHT, ARENA_WIDTH
from game.physics.units import PIXEL
from game.rules import events
from game.rules.level import THEMES
from game.rules.rng import Rng
from game.rules.shell import SHELL_RADIUS
from game.rules.tank_specs import HUMAN
from game.rules.triggers import next_bounce_limit, next_shot, predict_shot

if TYPE_CHECKING:
    from game.modes.counters import Counter, ScorePopup
    from game.rules.boss import Boss
    from game.rules.tank import Tank
    from game.rules.world import World

PLAYING = 0
# The verdict is known and on show.
DECIDED = 1
OVER = 2

_VERDICT_TICKS = 70

_MARGIN = PIXEL
# A shot that is square to a wall, or nearly, comes straight back. So it looks in strides, which
# reach every heading in the end.
_STRIDE = 3


class Verdict:
    """How a round ended. `sound` is one of `cues`."""

    def __init__(self, text: str, sound: int, ticks: int = _VERDICT_TICKS) -> None:
        self.text = text
        self.sound = sound
        self.ticks = ticks


class Match:
    """A mode fills in `prepare` and `judge`, and says through `finished` when it is over."""

    world: World
    # The name of the tune that it is played to.
    music = ""
    # Whether drivers play their best against a tank that stays in one place.
    punishes_camping = False
    # Whether the player's tank can only turn.
    parked = False

    def __init__(self, seed: int) -> None:
        self.rng = Rng(seed)
        self.round = 0
        self.phase = OVER
        self.verdict: Verdict | None = None
        self.finished = False
        # Who drives each tank, the tanks that people drive, and each tank's next command.
        self.drivers: list[str] = []
        self.humans: list[Tank] = []
        self.commands: list[int] = []
        self.theme = THEMES[0]
        # Shown before the round starts, which then waits; and shown during it.
        self.banner = self.caption = ""
        self.aiming_line = False
        self.boss: Boss | None = None
        self.counters: list[Counter] = []
        self.popups: list[ScorePopup] = []
        self.highlights = Highlights()
        self._scheduler: Scheduler | None = None
        self._over_at = 0

    def prepare(self) -> None:
        """Makes `world` and `drivers` for the next round."""
        raise NotImplementedError

    def judge(self) -> None:
        """Looks at the world after a tick, and calls `decide` when the round is settled."""
        raise NotImplementedError

    def settle(self) -> None:
        """Decides now a round that no person can change any more, if this is one."""

    def note(self, event: events.Event) -> None:
        """Hears of each event while the round is being played."""
        tank = event.tank
        if event.kind == events.KILL and tank and self._is_ours(tank.death.by):
            self.highlights.note_kill(self.world, tank, self.theme)
        elif event.kind == events.SHOT and self._is_ours(tank):
            self.highlights.shots += 1

    def end_round(self) -> None:
        """Lets go of the round, so that the next has room."""
        self._scheduler = self.boss = None
        self.humans = []
        # Not `del`, after which the board's collector would still see the world.
        self.world = None  # type: ignore[assignment]

    def begin_round(self) -> None:
        self.round += 1
        self.phase = PLAYING
        self.verdict = None
        self.prepare()
        world = self.world
        self.humans = [tank for tank in world.tanks if self.drivers[tank.number] == HUMAN]
        for tank in self.humans:
            tank.heading = self.first_heading(tank)
        self.commands = [0] * len(world.tanks)
        self._scheduler = Scheduler(world, self.drivers, self.punishes_camping)

    def first_heading(self, tank: Tank) -> int:
        """Which way a person starts."""
        return safe_heading(tank, self.world.tiles)

    def step(self) -> None:
        """One tick. The people's commands must already be in `commands`."""
        world = self.world
        if self._scheduler is not None:
            self._scheduler.command(self.commands)
        world.step(self.commands)
        if self.phase == PLAYING:
            for number in range(world.events.count):
                self.note(world.events.pool[number])
            self.judge()
        elif world.tick >= self._over_at:
            self.phase = OVER
        if self._scheduler is not None:
            self._scheduler.think()

    def skip(self) -> None:
        """Someone does not want to wait for the rest of a round that is as good as over."""
        if self.phase == PLAYING:
            self.settle()
        if self.phase == DECIDED:
            self.phase = OVER

    def decide(self, verdict: Verdict) -> None:
        self.phase = DECIDED
        self.verdict = verdict
        self._over_at = self.world.tick + verdict.ticks
        # The result stands, so nothing may seem to change it.
        for tank in self.world.tanks:
            tank.immortal = True
        self.world.fire = None

    def humans_are_out(self) -> bool:
        for tank in self.humans:
            if tank.alive:
                return False
        return bool(self.humans)

    def _is_ours(self, tank: Tank | None) -> bool:
        return tank is not None and (not tank.number or self.drivers[tank.number] == HUMAN)


def facing_inwards(x: int, y: int) -> int:
    return heading_of(ARENA_WIDTH // 2 - x, ARENA_HEIGHT // 2 - y)


# compiler: set-up rules
def safe_heading(tank: Tank, tiles: bytearray) -> int:
    """One near the tank's own along which a shot never comes back, or else comes back last."""
    path = Path()
    best = tank.heading
    longest = 0
    life = next_shot(tank).ticks
    for attempt in range(HEADINGS):
        turn = (attempt + 1) // 2 * (_STRIDE if attempt % 2 else -_STRIDE)
        heading = (tank.heading + turn) & WHOLE_TURN
        predict_shot(path, tank, heading, tiles)
        steps = _steps_until_back(path, tank, tiles, life)
        if steps >= life:
            return heading
        if steps > longest:
            best, longest = heading, steps
    return best


def _steps_until_back(path: Path, tank: Tank, tiles: bytearray, life: int) -> int:
    reach = tank.radius + SHELL_RADIUS + _MARGIN
    while path.start < life and path.bounces <= next_bounce_limit(tank):
        when = path.meets(tank, reach) if path.bounces else MISS
        if when != MISS:
            return path.start + when
        path.next_leg(tiles)
    return life
