"""What every mode has in common: rounds that are prepared, played, decided and over."""

from __future__ import annotations

from typing import TYPE_CHECKING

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
from game.rules.tank_specs import HUMAN, SKILL_NAMES
from game.rules.triggers import next_bounce_limit, next_shot, predict_shot

if TYPE_CHECKING:
    from collections.abc import Sequence

    from game.ai.scheduler import Scheduler
    from game.modes.counters import Counter, ScorePopup
    from game.modes.pair import Pair
    from game.rules.ally import Ally
    from game.rules.boss import Boss
    from game.rules.tank import Tank
    from game.rules.world import World

PLAYING = 0
# In this phase the verdict is known and on show.
DECIDED = 1
OVER = 2

_VERDICT_TICKS = 70

_SAFETY_MARGIN = PIXEL
# A shot that is square to a wall, or nearly, comes straight back. So the search for a safe
# heading moves in strides, which reach every heading in the end.
_HEADING_STRIDE = 3


class Verdict:
    """How a round ended. `sound` is one of `cues`, and the round goes on for `ticks` more."""

    def __init__(self, text: str, sound: int, ticks: int = _VERDICT_TICKS) -> None:
        self.text = text
        self.sound = sound
        self.ticks = ticks


class Match:
    """A mode fills in `prepare` and `judge`, and sets `finished` when the match is over."""

    world: World
    # If this is set, drivers play their best against a tank that stays in one place.
    punishes_camping = False
    # A parked player can turn but not drive.
    parked = False
    # This is set if two people share a mission.
    pair: Pair | None = None

    def __init__(self, seed: int) -> None:
        self.rng = Rng(seed)
        self.round = 0
        self.phase = OVER
        self.verdict: Verdict | None = None
        self.finished = False
        # `drivers` and `commands` are indexed by tank number. `humans` lists the humans' tanks.
        self.drivers: list[str] = []
        self.humans: list[Tank] = []
        # These are the tanks of a party, or the two of a shared mission.
        self.allies: Sequence[Ally] = ()
        self.commands: list[int] = []
        self.theme = THEMES[0]
        # The round waits while the banner is shown. The caption is shown during play.
        self.banner = self.caption = ""
        self.aiming_line = False
        self.boss: Boss | None = None
        self.counters: list[Counter] = []
        self.popups: list[ScorePopup] = []
        self.highlights = Highlights()
        self._scheduler: Scheduler | None = None
        self._over_at = 0

    def prepare(self) -> None:
        """Makes `world` and `drivers` for the next round, and lists the HUD's `counters`."""
        raise NotImplementedError

    def judge(self) -> None:
        """Looks at the world after a tick, and calls `decide` once the result is known."""
        raise NotImplementedError

    def settle(self) -> None:
        """Is called when the player skips, so that the mode can cut short a wait for the result."""

    def note(self, event: events.Event) -> None:
        """Receives each event while the round is being played."""
        tank = event.tank
        if event.kind == events.KILL and tank and self._is_ours(tank.death.by):
            self.highlights.note_kill(self.world, tank, self.theme)
        elif event.kind == events.SHOT and self._is_ours(tank):
            self.highlights.shots += 1

    def end_round(self) -> None:
        """Lets go of the round, so that the next round has room in the heap."""
        self._scheduler = self.boss = None
        self.humans = []
        self.allies = ()
        # After `del`, the board's collector would still see the world.
        self.world = None  # type: ignore[assignment]

    def begin_round(self) -> None:
        self.round += 1
        self.phase = PLAYING
        self.verdict = self._scheduler = None
        self.prepare()
        _place_humans(self)
        self.commands = [0] * len(self.world.tanks)
        for driver in self.drivers:
            if driver in SKILL_NAMES and self._scheduler is None:
                self._scheduler = _make_scheduler(self)

    def first_heading(self, tank: Tank) -> int:
        """Returns the heading with which a human's tank starts."""
        return safe_heading(tank, self.world.tiles)

    def step(self) -> None:
        """Runs one tick. The humans' commands must already be in `commands`."""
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
        """Ends the round at once, if its result can no longer change."""
        if self.phase == PLAYING:
            self.settle()
        if self.phase == DECIDED:
            self.phase = OVER

    def decide(self, verdict: Verdict) -> None:
        """Ends the round. Another follows, unless `finished` is set."""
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


# compiler: chunk after play
def _make_scheduler(match: Match) -> Scheduler:
    # The import is here because a boss's round and a party of people have no drivers.
    from game.ai.scheduler import Scheduler

    return Scheduler(match.world, match.drivers, match.punishes_camping)


# compiler: set-up rules
def _place_humans(match: Match) -> None:
    match.humans = []
    for tank in match.world.tanks:
        if match.drivers[tank.number] == HUMAN:
            match.humans.append(tank)
            tank.heading = match.first_heading(tank)


def facing_inwards(x: int, y: int) -> int:
    return heading_of(ARENA_WIDTH // 2 - x, ARENA_HEIGHT // 2 - y)


# compiler: set-up rules
def safe_heading(tank: Tank, tiles: bytearray) -> int:
    """Returns a heading near the tank's from which its shot never returns, or else returns last."""
    path = Path(tiles)
    best = tank.heading
    longest = 0
    life = next_shot(tank).ticks
    for attempt in range(HEADINGS):
        turn = (attempt + 1) // 2 * (_HEADING_STRIDE if attempt % 2 else -_HEADING_STRIDE)
        heading = (tank.heading + turn) & WHOLE_TURN
        predict_shot(path, tank, heading)
        steps = _steps_until_back(path, tank, life)
        if steps >= life:
            return heading
        if steps > longest:
            best, longest = heading, steps
    return best


def _steps_until_back(path: Path, tank: Tank, life: int) -> int:
    reach = tank.radius + SHELL_RADIUS + _SAFETY_MARGIN
    while path.start < life and path.bounces <= next_bounce_limit(tank):
        when = path.meets(tank, reach) if path.bounces else MISS
        if when != MISS:
            return path.start + when
        path.next_leg()
    return life
