"""Plays a mission with a computer driver that has only a player's buttons."""

from collections.abc import Callable
from dataclasses import dataclass
from statistics import median

from game.ai.scheduler import Scheduler
from game.modes.mission import Mission
from game.physics.units import SECOND
from game.rules import commands
from game.rules.rng import Rng
from game.rules.tank_specs import HARD, HUMAN
from handheld import keys
from sim.proofs.controller import TURN_BUTTONS, Controller

# An attempt that takes longer, besides any time that it must survive, counts as lost.
MAX_TICKS = 90 * SECOND
_BUTTONS = {
    commands.FORWARD: keys.UP,
    commands.BACK: keys.DOWN,
    commands.LEFT: keys.LEFT,
    commands.RIGHT: keys.RIGHT,
    commands.FIRE: keys.A,
    commands.MINE: keys.B,
}


class Pilot:
    """Says which buttons the driver of the player's tank wants held."""

    def __init__(
        self, controller: Controller, seed: int, skill: str = HARD, only_banks: bool = False
    ) -> None:
        self._controller = controller
        world = self._world = controller.match.world
        # A replay has no pilot, so the pilot must leave the world's random numbers alone.
        self._rng = Rng(~seed)
        shared, world.rng = world.rng, self._rng
        self._scheduler = Scheduler(world, [skill] + [HUMAN] * (len(world.tanks) - 1))
        world.rng = shared
        self.driver = self._scheduler.drivers[0]
        self._commands = [0] * len(world.tanks)
        # While the pilot thinks, it treats these tanks as if only a bank shot could hurt them.
        self._to_bank = [tank for tank in world.tanks[1:] if only_banks and not tank.banks_needed]

    def buttons(self) -> int:
        """Call once a tick."""
        world = self._world
        shared, world.rng = world.rng, self._rng
        for tank in self._to_bank:
            tank.banks_needed = 1
        self._scheduler.think()
        self._scheduler.command(self._commands)
        for tank in self._to_bank:
            tank.banks_needed = 0
        world.rng = shared
        buttons = sum(button for bit, button in _BUTTONS.items() if self._commands[0] & bit)
        # A held turn speeds up, so the pilot lets go before it would overshoot, and presses afresh.
        if buttons & TURN_BUTTONS and self._controller.would_pass(buttons, self.driver.course):
            buttons &= ~TURN_BUTTONS
        return buttons


def attempt(match: Mission, seed: int, skill: str = HARD, only_banks: bool = False) -> Controller:
    """Plays the match's next round."""
    controller = Controller(match)
    pilot = Pilot(controller, seed, skill, only_banks)
    last_tick = MAX_TICKS + match.level.survive_seconds * SECOND
    while controller.playing and match.world.tick < last_tick:
        controller.hold(pilot.buttons())
    return controller


@dataclass(frozen=True)
class Rating:
    attempts: int
    # This lists how long each win took.
    win_ticks: list[int]

    @property
    def percent(self) -> float:
        return 100 * len(self.win_ticks) / self.attempts

    @property
    def best_seconds(self) -> float:
        return min(self.win_ticks) / SECOND

    @property
    def median_seconds(self) -> float:
        return median(self.win_ticks) / SECOND


def rate(make_mission: Callable[[int], Mission], seeds: range) -> Rating:
    """Makes one attempt on one life for each seed."""
    win_ticks = []
    for seed in seeds:
        mission = make_mission(seed)
        attempt(mission, seed)
        if mission.won:
            win_ticks.append(mission.world.tick)
    return Rating(len(seeds), win_ticks)
