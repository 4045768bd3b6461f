"""All the computer drivers of a round, which share a counted allowance of thought."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.ai import effort
from game.ai.driver import Driver
from game.ai.gunner import gunner
from game.ai.lookout import lookout
from game.ai.navigator import navigator
from game.ai.skills import SKILLS
from game.physics.path import Path
from game.physics.route import Route

if TYPE_CHECKING:
    from game.rules.world import World

_TASKS = 3


class Crew:
    """The drivers share three tasks, each an endless generator.

    Sent a driver, a task does one job for it, in slices. It yields the effort of each, then DONE.
    Until the job ends, it ignores the drivers that it is sent.
    """

    def __init__(self, world: World, names: list[str], punishes_camping: bool = False) -> None:
        """`names` names each tank's driver. A tank whose driver is no skill is left alone."""
        self._world = world
        self.drivers: list[Driver] = []
        # There is one search at a time, so the routes share a queue. The gunner and the lookout
        # never give way in mid-job, so they share a path.
        route = None
        path = Path()
        for tank, name in zip(world.tanks, names):
            if name in SKILLS:
                route = Route(route)
                self.drivers.append(Driver(world, tank, SKILLS[name], route))
        self._tasks = (
            navigator(world, punishes_camping),
            gunner(world, path),
            lookout(world, path),
        )
        for task in self._tasks:
            next(task)
        # Counts through each task of the first driver, then each of the second, and so on.
        self._job = 0
        # The ticks whose thought is still owed.
        self._put_off = 0

    def command(self, commands: list[int]) -> None:
        """Writes each computer tank's command for this tick."""
        for driver in self.drivers:
            tank = driver.tank
            if tank.alive:
                commands[tank.number] = driver.command()

    def think(self) -> None:
        """Call after each tick. It takes the jobs in turn, until they or the allowance run out."""
        world = self._world
        if world.events.count > 1 and world.shells.count >= effort.CROWD:
            self._put_off = min(self._put_off + 1, effort.MOST_PUT_OFF)
            return
        drivers = self.drivers
        allowance = effort.ALLOWANCE - effort.TANK_SHARE * len(world.tanks)
        allowance -= effort.SHELL_SHARE * world.shells.count
        if allowance < effort.LEAST_ALLOWANCE:
            allowance = effort.LEAST_ALLOWANCE
        if self._put_off and not world.events.count:
            self._put_off -= 1
            allowance += effort.MAKING_UP
        job = self._job
        # It stops early once every job in a row has had nothing to do.
        jobs = unasked = _TASKS * len(drivers)
        while allowance > 0 and unasked:
            spent = self._tasks[job % _TASKS].send(drivers[job // _TASKS])
            allowance -= spent + effort.RESUME
            if spent == effort.DONE:
                unasked -= 1
                job = (job + 1) % jobs
            else:
                # One more, for the DONE that ends this job.
                unasked = jobs + 1
        self._job = job
