"""All the computer drivers of a round, which think in the time that a tick leaves over."""

from __future__ import annotations

from micropython import const

from game.ai.driver import Driver
from game.ai.gunner import gunner
from game.ai.lookout import lookout
from game.ai.navigator import navigator
from game.ai.skills import SKILLS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.rules.world import World

# Microseconds on the handheld. They are counted, never timed, so that a match always replays.
_TICK_US = const(3500)
_TANK_US = const(400)
_SHELL_US = const(60)
_BOUNCE_US = const(350)
_TURN_US = const(40)
_LEAST_US = const(500)


class Crew:
    """A task is an endless generator. It yields what a slice of thought cost, or 0 to give way."""

    def __init__(self, world: World, skills: list[str]) -> None:
        """`skills` names each tank's driver; a name that is no skill is a person."""
        self.world = world
        self.drivers = [
            Driver(world, tank, SKILLS[skill])
            for tank, skill in zip(world.tanks, skills)
            if skill in SKILLS
        ]
        self._tasks = [task(one) for task in (navigator, gunner, lookout) for one in self.drivers]
        self._turn = 0
        for task in self._tasks:
            # Their first turns allocate, so they are taken before play.
            next(task)

    def command(self, commands: list[int]) -> None:
        """Writes each computer tank's command for this tick."""
        world = self.world
        spare = _TICK_US - _TANK_US * len(commands) - _SHELL_US * world.shells.count
        if spare < _LEAST_US:
            spare = _LEAST_US
        spare -= _BOUNCE_US * world.shells.busy[world.tick + 1 & 63]
        tasks = self._tasks
        turn = self._turn
        count = awake = len(tasks)
        while spare > 0 and awake:
            cost = next(tasks[turn])
            spare -= cost + _TURN_US
            if cost:
                awake = count + 1
            else:
                awake -= 1
                turn = (turn + 1) % count
        self._turn = turn
        for driver in self.drivers:
            tank = driver.tank
            if tank.alive:
                commands[tank.number] = driver.command()
