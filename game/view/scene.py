"""The whole picture of a round, drawn within a frame's budget."""

from __future__ import annotations

from displayio import Bitmap, Group, TileGrid
from micropython import const

from game.physics.headings import QUARTER, across, down
from game.physics.tilemap import cell_at
from game.rules.kinds import LASER
from game.view.aim import DOTS, AimLine
from game.view.art import Sheet, palette_of
from game.view.effects import Effects, advance_one
from game.view.floor import Floor
from game.view.hud import Hud
from game.view.props import Prop
from game.view.shell_dots import ShellDots
from game.view.tank_sprite import TankSprite

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.modes.match import Match
    from game.rules.tank import Tank
    from game.view.text import Font

HUD_HEIGHT = const(16)
_SIGHT = const(13 * 256)
# What a frame can draw, and what each thing takes of that, in shells.
_BUDGET = const(48)
_TANK = const(5)
_PROP = const(2)
_BLAST = const(8)
_SMALL = const(3)
_DOT = const(2)


class Scene:
    def __init__(self, font: Font, stage: Group) -> None:
        # The HUD is lowest, so that the display never asks it about the arena.
        self.hud = Hud(font, stage)
        self._layers = layers = Group(y=HUD_HEIGHT)
        stage.append(layers)
        self._floor = Floor("yard")
        layers.append(self._floor.grid)
        self._line = AimLine(layers)
        self._shells = ShellDots(layers)
        self._cast = Group()
        layers.append(self._cast)
        self.effects = Effects(layers)
        self._sheets: dict[str, Sheet] = {}
        self.sprites: list[TankSprite] = []
        self._turn = 0

    def release(self) -> None:
        """Lets go of the last round, so that the next has room."""
        if self.sprites:
            del self._world, self._sentries, self._crates
            self.sprites.clear()

    def show(self, match: Match, people: list[Tank], aiming_line: bool) -> None:
        """Sets the scene for a new round."""
        world = self._world = match.world
        self._people = people
        self._aiming = aiming_line and len(people) == 1
        if match.theme != self._floor.theme:
            self._floor = Floor(match.theme)
            self._layers[0] = self._floor.grid
        self._floor.show(world.tiles, world.ground)
        self._cast_round()
        self._shells.reset([sprite.colour for sprite in self.sprites])
        self.effects.reset()
        while self._line.shown:
            self._line.wipe()
        self.hud.show(match, people)

    def draw(self) -> None:
        """All that moves is drawn every frame. The rest waits for a frame with time left."""
        world = self._world
        tick = world.tick
        spare = _BUDGET - world.shells.count
        self._shells.draw(world.shells.pool)
        for sprite in self.sprites:
            sprite.draw(tick)
            spare -= _TANK if sprite.tank.alive else 0
        for prop, sentry in self._sentries:
            prop.draw_sentry(sentry)
            spare -= _PROP
        for prop, crate in self._crates:
            prop.draw_crate(crate)
        for sight, tank in self._sights:
            sight.x = tank.x + across(tank.heading, _SIGHT) >> 8 if tank.alive else -1
            sight.y = tank.y + down(tank.heading, _SIGHT) >> 8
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
        if self._floor.catch_up():
            return True
        for sprite in self.sprites:
            tank = sprite.tank
            sideways = (tank.heading + QUARTER // 2) & QUARTER > 0
            if sprite.unseen and self._floor.tread(cell_at(tank.x, tank.y), sideways):
                return True
        return False

    def _dots(self, spare: int) -> int:
        line = self._line
        beam = self._shells.beam
        if beam and beam.flying:
            line.trail(beam)
            return _DOT
        self._shells.beam = None
        aimer = self._people[0] if self._aiming and self._people[0].alive else None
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

    def _cast_round(self) -> None:
        world = self._world
        # Only the sheets in use are kept.
        self._spare_sheets, self._sheets = self._sheets, {}
        self._crates = [(Prop(self._sheet("crate").grid(10, 16)), one) for one in world.crates]
        self._sentries = [(Prop(self._sheet("sentry").grid(10, 10)), one) for one in world.sentries]
        self.sprites = [TankSprite(self._sheet("tanks/" + t.kind.name), t) for t in world.tanks]
        self._spare_sheets.clear()
        white = palette_of((0xFFFFFF,))
        self._sights = [(TileGrid(Bitmap(1, 1, 1), pixel_shader=white), t) for t in self._people]
        cast = self._cast
        while len(cast):
            cast.pop()
        for sight, _ in self._sights:
            cast.append(sight)
        for prop, _ in self._crates + self._sentries:
            cast.append(prop.grid)
        for sprite in self.sprites:
            cast.append(sprite.grid)

    def _sheet(self, name: str) -> Sheet:
        sheet = self._sheets.get(name) or self._spare_sheets.get(name) or Sheet(name)
        self._sheets[name] = sheet
        return sheet
