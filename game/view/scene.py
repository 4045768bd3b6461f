"""The whole picture of a round, drawn within a frame's budget."""

from __future__ import annotations

from displayio import Group
from micropython import const

from game.physics.tilemap import cell_at
from game.rules.kinds import LASER
from game.view.art import block, load, palette_of, sprite
from game.view.effects import Effects, advance_one
from game.view.floor import Floor
from game.view.hud import Hud
from game.view.shots import DOTS, AimLine, ShellDots
from game.view.sprites import TankSprite, draw_crate, draw_sentry

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.modes.match import Match
    from game.rules.tank import Tank
    from game.view.art import Picture
    from game.view.text import Font
    from handheld.lights import Lights

# What a frame can draw, and what each thing takes of that, in shells.
_BUDGET = const(48)
_TANK = const(5)
_PROP = const(2)
_BLAST = const(8)
_SMALL = const(3)
_DOT = const(2)


class Scene:
    def __init__(self, font: Font, lights: Lights, stage: Group) -> None:
        # The HUD is lowest, so that the display never asks it about the arena.
        self.hud = Hud(font, lights, stage)
        self._layers = layers = Group(y=16)
        stage.append(layers)
        layers.append(Group())
        self._floor: Floor | None = None
        self._line = AimLine(layers)
        self._shells = ShellDots(layers)
        self._cast = Group()
        layers.append(self._cast)
        self.effects = Effects(layers)
        self._pictures: dict[str, Picture] = {}
        self._turn = 0
        self.sprites: list[TankSprite] = []

    def release(self) -> None:
        """Lets go of the last round, so that the next has room."""
        if self.sprites:
            del self._world
            self.sprites.clear()
            self.people.clear()
        while len(self._cast):
            self._cast.pop()

    def show(self, match: Match, people: list[Tank], aiming_line: bool) -> None:
        """Sets the scene for a new round."""
        world = self._world = match.world
        self._aiming = aiming_line and len(people) == 1
        if not self._floor or match.theme != self._floor.theme:
            self._floor = Floor(match.theme)
            self._layers[0] = self._floor.grid
        self._floor.show(world.tiles, world.ground)
        old, self._pictures = self._pictures, {}
        self._crates = [sprite(self._picture("crate", old), 10, 16) for _ in world.crates]
        self._sentries = [sprite(self._picture("sentry", old), 10, 10) for _ in world.sentries]
        for tank in world.tanks:
            bitmap, palette = self._picture("tanks/" + tank.kind.name, old)
            palette = palette_of([palette[index] or 0 for index in range(len(palette))], False)
            self.sprites.append(TankSprite(tank, sprite((bitmap, palette), 12, 12), palette))
        self.people: list[TankSprite] = [self.sprites[tank.number] for tank in people]
        for person in self.people:
            person.sight = sprite(block(1, 1, 0xFFFFFF), 1, 1)
            self._cast.append(person.sight)
        for grid in self._crates + self._sentries + [one.grid for one in self.sprites]:
            self._cast.append(grid)
        self._shells.reset([one.colour for one in self.sprites])
        self.effects.reset()
        while self._line.shown:
            self._line.wipe()
        self.hud.show(match, self.people)

    def draw(self) -> None:
        """All that moves is drawn every frame. The rest waits for a frame with time left."""
        world = self._world
        tick = world.tick
        spare = _BUDGET - world.shells.count
        self._shells.draw(world.shells.pool)
        for one in self.sprites:
            one.draw(tick)
            spare -= _TANK * one.tank.alive
        for index in range(len(world.sentries)):
            draw_sentry(self._sentries[index], world.sentries[index])
            spare -= _PROP
        for index in range(len(world.crates)):
            draw_crate(self._crates[index], world.crates[index])
        # Each chore has its turn at being first, which it gets even in the busiest frame.
        turn = self._turn = self._turn + 1 & 3
        spare -= self._chore(turn, spare)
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
        if not floor or floor.catch_up():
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
            return _DOT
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
        dots = 1 if spare < 2 * _DOT else DOTS if spare > DOTS * _DOT else spare // _DOT
        for _ in range(dots):
            line.aim(aimer, self._world.tiles)
        return dots * _DOT

    def _picture(self, name: str, old: dict[str, Picture]) -> Picture:
        """Only the pictures in use are kept from one round to the next."""
        picture = self._pictures[name] = self._pictures.get(name) or old.get(name) or load(name)
        return picture
