"""The whole picture of a round, drawn within a frame's budget."""

from __future__ import annotations

from displayio import Group
from micropython import const

from game.physics.tilemap import cell_at
from game.rules.kinds import LASER
from game.view.art import block, load, sprite
from game.view.effects import Effects, advance_one
from game.view.floor import Floor
from game.view.hud import Hud
from game.view.shots import DOTS, AimLine, ShellDots
from game.view.sprites import Prop, TankSprite

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.modes.match import Match
    from game.view.text import Font
    from handheld.lights import Lights

# What a frame can do, and what each thing takes of that. The unit is one shell, about 0.25 ms.
_BUDGET = const(32)
_SPRITE = const(4)
_BLAST = const(6)
_SMALL = const(2)


class Scene:
    def __init__(self, font: Font, lights: Lights, stage: Group, tanks: int) -> None:
        # All the bitmaps are made now and used again, as later the heap is in small pieces.
        self._crate = load("crate")
        self._spares = [TankSprite() for _ in range(tanks)]
        self._sentry = load("sentry")
        # The HUD is lowest, so that the display never asks it about the arena.
        self.hud = Hud(font, lights, stage)
        layers = Group(y=16)
        stage.append(layers)
        self._floor = Floor("")
        layers.append(self._floor.grid)
        self._line = AimLine(layers)
        self._shells = ShellDots(layers)
        self._cast = Group()
        layers.append(self._cast)
        self.effects = Effects(layers)
        self._turn = 0
        self.sprites: list[TankSprite] = []
        self.people: list[TankSprite] = []

    def release(self) -> None:
        """Lets go of the last round, so that the next has room."""
        self._halves: tuple[list[Prop | TankSprite], ...] = ()
        self.sprites.clear()
        self.people.clear()
        self._shells.pairs.clear()
        self._shells.beam = None
        while len(self._cast):
            self._cast.pop()

    def show(self, match: Match, people: list[int], aiming_line: bool) -> None:
        """Sets the scene for a new round. `people` are the numbers of their tanks."""
        world = self._world = match.world
        self._aiming = aiming_line and len(people) == 1
        self._floor.dress(match.theme)
        self._floor.show(world.tiles, world.ground)
        cast: list[Prop | TankSprite] = []
        for crate in world.crates:
            cast.append(Prop(crate, sprite(self._crate, 10, 16)))
        for sentry in world.sentries:
            cast.append(Prop(sentry, sprite(self._sentry, 10, 10)))
        for one in cast:
            self._cast.append(one.grid)
        for tank in world.tanks:
            one = self._spares[tank.number]
            one.show(tank)
            self.sprites.append(one)
            self._cast.append(one.grid)
            if tank.number in people:
                one.sight = sprite(block(1, 1, 0xFFFFFF), 1, 1)
                self._cast.insert(0, one.sight)
                self.people.append(one)
            else:
                cast.append(one)
        self._halves = cast[::2], cast[1::2]
        for one in cast:
            one.draw(0)
        self._shells.reset(world.shells.pool, self.sprites)
        self.effects.reset()
        while self._line.shown:
            self._line.wipe()
        self.hud.show(match, self.people)

    def draw(self) -> None:
        """Shells and people's tanks are drawn every frame.

        In a frame too busy for more, half of the other sprites stay a pixel behind, and three
        of the four chores wait.
        """
        world = self._world
        tick = world.tick
        turn = self._turn = self._turn + 1 & 3
        self._shells.draw()
        # An event, which is six numbers, took about two units in the rules.
        spare = _BUDGET - world.shells.count - world.events.end // 3
        for person in self.people:
            spare -= _SPRITE * person.draw(tick)
        for one in self._halves[turn & 1]:
            spare -= _SPRITE * one.draw(tick)
        spare -= self._chore(turn, spare)
        for one in self._halves[~turn & 1]:
            if spare < _SPRITE:
                return
            spare -= _SPRITE * one.draw(tick)
        while spare >= _BLAST and turn < self._turn + 3:
            turn += 1
            spare -= self._chore(turn & 3, spare)

    def _chore(self, number: int, spare: int) -> int:
        """Does some of the drawing that can wait, and returns what it took."""
        tick = self._world.tick
        if number == 0:
            return _BLAST * advance_one(self.effects.blasts, tick) or _SMALL * self._ground()
        if number == 1:
            return _SMALL * self.hud.draw()
        if number == 2:
            return _SMALL * advance_one(self.effects.sparks, tick)
        return self._dots(spare)

    def _ground(self) -> bool:
        floor = self._floor
        if floor.catch_up():
            return True
        for one in self.sprites:
            tank = one.tank
            if one.grid.hidden and floor.tread(cell_at(tank.x, tank.y), tank.heading + 16 & 32 > 0):
                return True
        return False

    def _dots(self, spare: int) -> int:
        line = self._line
        beam = self._shells.beam
        if beam and beam.flying:
            line.trail(beam)
            return _SMALL
        self._shells.beam = None
        aimer = self.people[0].tank if self._aiming and self.people[0].tank.alive else None
        for tank in self._world.tanks:
            if tank.weapon == LASER and tank.alive:
                aimer = tank
                break
        if not aimer:
            if line.shown:
                line.wipe()
            return 0
        dots = max(1, min(spare // _SMALL, DOTS))
        for _ in range(dots):
            line.aim(aimer, self._world.tiles)
        return dots * _SMALL
