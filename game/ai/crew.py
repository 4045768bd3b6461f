"""All the computer drivers of a round, sharing a fixed amount of thought each tick."""

from __future__ import annotations

from micropython import const

from game.ai.driver import Driver
from game.ai.skills import SKILLS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.rules.world import World

_SLICES = const(3)


class Crew:
    def __init__(self, world: World, skills: list[str]) -> None:
        """`skills` names each tank's driver; a name that is no skill is a person."""
        self.drivers = [
            Driver(world, tank, SKILLS[skill])
            for tank, skill in zip(world.tanks, skills)
            if skill in SKILLS
        ]
        self._next = 0

    def command(self, commands: list[int]) -> None:
        """Writes each computer tank's command for this tick."""
        drivers = self.drivers
        alive = 0
        for driver in drivers:
            if driver.tank.alive:
                alive += 1
                commands[driver.tank.number] = driver.command()
        slices = _SLICES if alive else 0
        while slices:
            self._next = (self._next + 1) % len(drivers)
            driver = drivers[self._next]
            if driver.tank.alive:
                driver.think()
                slices -= 1
