"""All the computer drivers of a round, which think in the time that a tick leaves over."""

from __future__ import annotations

from micropython import const

from game.ai import Driver
from game.ai.gunner import gunner
from game.ai.lookout import lookout
from game.ai.navigator import navigator
from game.physics.flight import Path

TYPE_CHECKING = const(0.0)
if TYPE_CHECKING:
    from game.rules.world import World

# Microseconds on the handheld. They are counted, never timed, so that a match always replays.
_BUDGET_US = const(3500)
_TANK_US = const(400)
_SHELL_US = const(60)
# A shell's step that meets a wall, the start of a job, and the least that a tick allows.
_STEP_US = const(350)
_VISIT_US = const(50)
_SMALL_US = const(250)


class Skill:
    """How good a driver is. Times are in ticks."""

    def __init__(
        self,
        opening: int,
        reaction: int,
        foresight: int,
        banks: int,
        wobble: int,
        patience: int,
        berth: int,
        sly: int,
    ) -> None:
        # How long it leaves everyone alone when a round starts.
        self.opening = opening
        # How long it takes to notice a shell, or to fire once it has aimed.
        self.reaction = reaction
        # How far ahead it follows a shell, its own included.
        self.foresight = foresight
        # The most bounces it plans.
        self.banks = banks
        # The most steps by which its aim is off, and its rest between shots.
        self.wobble = wobble
        self.patience = patience
        # How far it likes to stay from its prey, in pixels.
        self.berth = berth
        # It takes one in so many of the direct shots it finds, and looks on for a bank.
        self.sly = sly


SKILLS = {
    "easy": Skill(270, 38, 24, 1, 4, 150, 40, 1),
    "normal": Skill(210, 21, 42, 2, 1, 65, 50, 1),
    "hard": Skill(180, 0, 56, 3, 0, 16, 64, 7),
}


class Crew:
    """The drivers share three tasks, each an endless generator.

    Sent a driver, a task does one job for it, in slices. It yields what each cost, then 0.
    """

    def __init__(self, world: World, names: list[str]) -> None:
        """`names` names each tank's driver; a name that is no skill is a person."""
        self.world = world
        self.drivers = []
        driver = None
        for tank, skill in zip(world.tanks, names):
            if skill in SKILLS:
                driver = Driver(world, tank, SKILLS[skill], driver)
                self.drivers.append(driver)
        # One job ends before the next begins, so they can share this.
        path = Path()
        self.jobs = (navigator(world), gunner(world, path), lookout(world, path))
        self.turn = 0
        for generator in self.jobs:
            next(generator)

    def command(self, commands: list[int]) -> int:
        """Writes each computer tank's command for this tick, and returns how long they thought."""
        world = self.world
        drivers = self.drivers
        spare = _BUDGET_US - _TANK_US * len(commands) - _SHELL_US * world.shells.count
        if spare < _SMALL_US:
            spare = _SMALL_US
        spare -= _STEP_US * world.shells.busy[world.tick + 1 & 63]
        limit = spare
        turn = self.turn
        jobs = left = 3 * len(drivers)
        while spare > 0 and left:
            cost = self.jobs[turn % 3].send(drivers[turn // 3])
            spare -= cost + _VISIT_US
            if cost:
                left = jobs + 1
            else:
                left -= 1
                turn = (turn + 1) % jobs
        self.turn = turn
        for driver in drivers:
            tank = driver.tank
            if tank.alive:
                commands[tank.number] = driver.command()
        return limit - spare
