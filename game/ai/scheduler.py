"""All the computer drivers of a round, which share a counted allowance of thought."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.ai import costs
from game.ai.driver import Driver
from game.ai.gunner import gunner
from game.ai.lookout import lookout
from game.ai.navigator import navigator
from game.ai.skills import SKILLS
from game.physics.flow_field import FlowField
from game.physics.path import Path

if TYPE_CHECKING:
    from game.rules.world import World

_TASKS = 3


class Scheduler:
    """The drivers share three tasks, each an endless generator.

    A task that is sent a driver does one job for it. It yields each slice's cost, and then DONE.
    Until the job ends, the task ignores the drivers that it is sent.
    """

    def __init__(self, world: World, names: list[str], punishes_camping: bool = False) -> None:
        """`names` names each tank's driver. A tank whose driver is no skill is left alone."""
        self._world = world
        self.drivers: list[Driver] = []
        # There is one search at a time, so the routes share a queue. The gunner and the lookout
        # never give way in mid-job, so they share a path.
        flow_field = None
        path = Path(world.tiles)
        for tank, name in zip(world.tanks, names):
            if name in SKILLS:
                flow_field = FlowField(flow_field)
                self.drivers.append(Driver(world, tank, SKILLS[name], flow_field))
        self._tasks = (
            navigator(world, punishes_camping),
            gunner(world, path),
            lookout(world, path),
        )
        for task in self._tasks:
            next(task)
        # This counts through each task of the first driver, then each of the second, and so on.
        self._job = 0
        # The thought of this many ticks is still owed.
        self._deferred_ticks = 0

    def command(self, commands: list[int]) -> None:
        """Writes each computer tank's command for this tick."""
        for driver in self.drivers:
            tank = driver.tank
            if tank.alive:
                commands[tank.number] = driver.command()

    def think(self) -> None:
        """Takes the jobs in turn, until they or the budget run out. Call it after each tick."""
        world = self._world
        if world.events.count > 1 and world.shells.count >= costs.BUSY_SHELLS:
            self._deferred_ticks = min(self._deferred_ticks + 1, costs.MAX_DEFERRED_TICKS)
            return
        drivers = self.drivers
        budget = costs.BUDGET - costs.TANK_SHARE * len(world.tanks)
        budget -= costs.SHELL_SHARE * world.shells.count
        if budget < costs.MIN_BUDGET:
            budget = costs.MIN_BUDGET
        if self._deferred_ticks and not world.events.count:
            self._deferred_ticks -= 1
            budget += costs.CATCH_UP
        job = self._job
        # The loop stops early once every job in a row has had nothing to do.
        jobs = jobs_to_poll = _TASKS * len(drivers)
        while budget > 0 and jobs_to_poll:
            spent = self._tasks[job % _TASKS].send(drivers[job // _TASKS])
            budget -= spent + costs.RESUME
            if spent == costs.DONE:
                jobs_to_poll -= 1
                job = (job + 1) % jobs
            else:
                # The extra poll is for the DONE that ends this job.
                jobs_to_poll = jobs + 1
        self._job = job
