"""The whole picture of a round, drawn within a frame's budget."""

from __future__ import annotations

from displayio import Group
from micropython import const

from game.physics.tilemap import cell_at
from game.view import block, sprite
from game.view.effects import Effects, catch_up
from game.view.floor import Floor
from game.view.hud import Hud
from game.view.shots import AimLine, ShellDots
from game.view.sprites import Prop, TankSprite

TYPE_CHECKING = const(0.0)
if TYPE_CHECKING:
    from collections.abc import Callable

    from game.modes import Match
    from game.view import Picture
    from game.view.text import Font
    from handheld.parts import Lights

# Microseconds on the handheld: what a frame has for the things counted here, and what each takes.
# They are counted, never timed, so that the simulator shows the very same frames.
_BUDGET_US = const(7250)
_SHELL_US = const(200)
# For each dot of the aiming line, about which the display is asked for every area.
_LINE_US = const(40)
_NEW_SHELL_US = const(1250)
_EVENT_US = const(300)
# What a frame with no time for any job lends to the next.
_STEP_US = const(200)
_BLAST_US = const(2400)
_SMALL_US = const(550)
_VISIT_US = const(70)
# The two rows of the HUD, and the arena.
_LAYERS = const(3)


class Scene:
    """It is made once, at power-on, and shows every round on its `stage`."""

    def __init__(self, font: Font, lights: Lights) -> None:
        from game.view.art import load

        self.sentry = load("sentry")
        self.crate: Picture | None = None
        self.stage = Group()
        # The HUD is lowest, so that the display never asks it about the arena.
        self.hud = Hud(font, lights, self.stage)
        layers = Group(y=16)
        self.stage.append(layers)
        self.floor = Floor()
        layers.append(self.floor.grid)
        self.line = AimLine(layers)
        self.shells = ShellDots(layers)
        self.cast = Group()
        layers.append(self.cast)
        self.effects = Effects(layers)
        # The next job, the time that this frame had for jobs, and the time lent to the next.
        self.turn = self.spare = self.more = 0
        self.sprites: list[TankSprite] = []
        self.people: list[TankSprite] = []

    def release(self, more: bool) -> None:
        """Lets go of the last round. The pictures stay loaded if there are `more` to come."""
        self.jobs: list[Callable[[Match], int]] = []
        self.people.clear()
        self.shells.beam = None
        while len(self.cast):
            self.cast.pop()
        if not more:
            self.sprites.clear()
            self.crate = None
            self.floor.theme = ""
            while len(self.stage) > _LAYERS:
                self.stage.pop()

    def show(self, match: Match, people: list[int], aiming_line: bool) -> None:
        """Sets the scene for a new round. `people` are the numbers of their tanks."""
        world = match.world
        self.aiming = aiming_line and len(people) == 1
        self.floor.dress(match.theme)
        self.floor.show(world.tiles, world.ground)
        self.sprites = self.sprites[: len(world.tanks)]
        jobs = self.jobs = []
        for crate in world.crates:
            if not self.crate:
                from game.view.art import load

                self.crate = load("crate")
            grid = sprite(self.crate, 10, 16)
            self.cast.append(grid)
            jobs.append(Prop(crate, grid).draw)
        for sentry in world.sentries:
            grid = sprite(self.sentry, 10, 10)
            self.cast.append(grid)
            jobs.append(Prop(sentry, grid).draw)
        for tank in world.tanks:
            if tank.number == len(self.sprites):
                self.sprites.append(TankSprite())
            one = self.sprites[tank.number]
            one.show(tank)
            self.cast.append(one.grid)
            if tank.number in people:
                one.sight = sprite(block(1, 1, 0xFFFFFF), 1, 1)
                self.cast.insert(0, one.sight)
                self.people.append(one)
            else:
                jobs.append(one.draw)
        for function in jobs:
            function(match)
        jobs += self._scenery, self._trimmings
        self.turn = 0
        self.shells.reset(self.sprites)
        self.effects.reset()
        while self.line.shown:
            self.line.wipe()
        self.hud.show(match, self.people)

    def draw(self, match: Match) -> None:
        """Shells and people's tanks are drawn every frame; the rest, while there is time.

        What a busy frame leaves out falls a little behind, and comes first in the next.
        """
        world = match.world
        spare = _BUDGET_US + self.more - (match.thought_us * 3 >> 2)
        spare -= world.cost + _SHELL_US * world.shells.count + _LINE_US * self.line.shown
        spare -= _NEW_SHELL_US * self.shells.draw(world.shells) + _EVENT_US // 6 * world.events.end
        for one in self.people:
            spare -= one.draw(match)
        jobs = self.jobs
        turn = self.turn
        self.more = self.more + _STEP_US if spare <= 0 else 0
        self.spare = spare
        for _ in jobs:
            if spare <= 0:
                break
            spare -= jobs[turn](match) + _VISIT_US
            turn = (turn + 1) % len(jobs)
        self.turn = turn

    def _scenery(self, match: Match) -> int:
        """Each job does a little, and returns what that took."""
        tick = match.world.tick
        if catch_up(self.effects.blasts, tick):
            return _BLAST_US
        floor = self.floor
        if floor.catch_up():
            return _SMALL_US
        for one in self.sprites:
            tank = one.tank
            if one.unseen and floor.tread(cell_at(tank.x, tank.y), tank.heading + 16 & 32 > 0):
                return _SMALL_US
        return _VISIT_US + _SMALL_US * catch_up(self.effects.sparks, tick)

    def _trimmings(self, match: Match) -> int:
        cost = 3 * _VISIT_US + _SMALL_US * self.hud.draw(match)
        owner = self.people[0].tank if self.aiming else None
        # Half the frame's time at most.
        count = self.spare // (2 * _SMALL_US)
        return cost + _SMALL_US * self.line.draw(match.world, owner, self.shells.beam, count)
