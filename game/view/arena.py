"""The picture of one round. Each frame brings all of it up to date with the world."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.rules.shells import MOST_SHELLS
from game.view.aim import Aim
from game.view.atlas import Atlas
from game.view.dots import Dots
from game.view.effects import Effects
from game.view.figure import Sprite
from game.view.floor import Floor
from game.view.kill_trail import KillTrail
from game.view.painter import Painter
from game.view.points import Points
from game.view.props import show_crate, show_parachute, show_sentry
from game.view.shots import shell_colour, show_shells
from game.view.tank_sprite import TankSprite

if TYPE_CHECKING:
    from typing import Any

    from busdisplay import BusDisplay

    from game.assets.pack import Pack
    from game.modes.match import Match
    from game.rules.world import World
    from game.view.atlas import Sheet
    from game.view.painter import Part

# The dots are the shells, then the kill's trail, then the aim.
_TRAIL_DOT = MOST_SHELLS
_FIRST_AIM_DOT = _TRAIL_DOT + 1


class Stock:
    """What every round's picture is made from. It is loaded once."""

    def __init__(self, pack: Pack, display: BusDisplay) -> None:
        self.display = display
        atlas = self.atlas = Atlas(pack)
        # Glyphs come early, since their bank must reach 2 KB past them.
        self.dots = atlas.glyphs("dots")
        self.sparks = atlas.glyphs("spark")
        self.points = atlas.glyphs("points")
        self.blasts = atlas.frames("blast")
        self._lasting = atlas.used

    def clear(self) -> Atlas:
        """Forgets the last round's pictures."""
        self.atlas.used = self._lasting
        return self.atlas


class ArenaView:
    """It is made from the bottom up, and drawn in the same order."""

    def __init__(self, stock: Stock, match: Match, aiming_line: bool) -> None:
        atlas = stock.clear()
        world = match.world
        self.floor = Floor(atlas, match.theme, world.tiles, world.ground.features)
        self.painter = Painter(stock.display, [], self.floor.layers)
        self._parts: list[Part] = [self.floor.show(self.painter, world.ground)]
        # By number.
        self.tanks: list[TankSprite] = []
        self.colours: list[int] = []
        self._add_crates(atlas, world)
        self._add_tanks(atlas, match)
        self._add_sentries(atlas, world)
        if world.crates:
            parachute = self._new_sprite(atlas, atlas.frames("parachute"))
            self._parts.append(show_parachute(self.painter, parachute, world.crates))
        self.effects = Effects(atlas, stock.sparks, stock.blasts)
        for effect in reversed(self.effects.all):
            self.painter.add(effect.figure)
        self._parts.append(self.effects.show(self.painter))
        self._add_points(atlas, stock.points, match)
        self.aim = Aim(match.people, aiming_line)
        things: list[Any] = list(world.shells.pool)
        things += [None] + self.aim.spots
        dots = Dots(atlas, stock.dots, self.painter, things)
        self.trail = KillTrail(dots, _TRAIL_DOT)
        self._parts.append(show_shells(dots, [shell_colour(colour) for colour in self.colours]))
        self._parts.append(self.aim.show(dots, _FIRST_AIM_DOT, world))

    def draw(self) -> None:
        for part in self._parts:
            next(part)

    def _new_sprite(self, atlas: Atlas, sheet: Sheet) -> Sprite:
        sprite = Sprite(atlas, sheet)
        self.painter.add(sprite)
        return sprite

    def _add_crates(self, atlas: Atlas, world: World) -> None:
        if world.crates:
            sheet = atlas.frames("items")
            for crate in world.crates:
                self._parts.append(show_crate(self.painter, self._new_sprite(atlas, sheet), crate))

    def _add_tanks(self, atlas: Atlas, match: Match) -> None:
        sheets: dict[str, Sheet] = {}
        for tank in match.world.tanks:
            if tank is match.boss:
                continue
            name = tank.build.name
            if name not in sheets:
                sheets[name] = atlas.frames("tanks/" + name)
            sprite = TankSprite(atlas, sheets[name])
            self.tanks.append(sprite)
            self.colours.append(sprite.colour)
            self.painter.add(sprite)
            self._parts.append(sprite.show(self.painter, self.floor, match.world, tank))
        if match.boss:
            # Imported here, as few rounds have one. It is always the last tank.
            from game.view.boss_sprite import BossSprite

            boss = BossSprite(atlas, match.boss)
            self.colours.append(boss.colour)
            self.painter.add(boss)
            self._parts.append(boss.show(self.painter, match.world, match.boss))

    def _add_sentries(self, atlas: Atlas, world: World) -> None:
        if world.sentries:
            sheet = atlas.frames("sentry")
            for sentry in world.sentries:
                sprite = self._new_sprite(atlas, sheet)
                self._parts.append(show_sentry(self.painter, sprite, sentry))

    def _add_points(self, atlas: Atlas, sheet: Sheet, match: Match) -> None:
        for award in match.awards:
            points = Points(atlas, sheet)
            self.painter.add(points)
            self._parts.append(points.show(self.painter, match.world, award))
