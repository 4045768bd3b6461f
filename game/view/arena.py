"""The picture of one round. Each frame brings all of it up to date with the world."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.view.boss_sprite import BossSprite
from game.view.effects import Effects
from game.view.figure import Sprite
from game.view.floor import Floor
from game.view.painter import Painter
from game.view.points import Points
from game.view.props import show_crate, show_parachute, show_sentry
from game.view.tank_sprite import TankSprite

if TYPE_CHECKING:
    from busdisplay import BusDisplay

    from game.modes.match import Match
    from game.rules.world import World
    from game.view.atlas import Atlas, Sheet
    from game.view.painter import Part


class ArenaView:
    """It is made from the bottom up, and drawn in the same order."""

    def __init__(self, display: BusDisplay, atlas: Atlas, match: Match) -> None:
        atlas.clear()
        # Glyphs come early, since their bank must reach 2 KB past them.
        self.dot_sheet = atlas.glyphs("dots")
        sparks = atlas.glyphs("spark")
        points = atlas.glyphs("points") if match.awards else None
        world = match.world
        self.floor = Floor(atlas, match.theme, world.tiles, world.ground.features)
        self.painter = Painter(display, [], self.floor.layers)
        self.parts: list[Part] = [self.floor.show(self.painter, world.ground)]
        # By number.
        self.tanks: list[TankSprite] = []
        self.colours: list[int] = []
        self._add_crates(atlas, world)
        self._add_tanks(atlas, match)
        self._add_sentries(atlas, world)
        if world.crates:
            parachute = self._new_sprite(atlas, atlas.frames("parachute"))
            self.parts.append(show_parachute(self.painter, parachute, world.crates))
        self.effects = Effects(atlas, sparks, atlas.frames("blast"))
        for effect in reversed(self.effects.all):
            self.painter.add(effect.figure)
        self.parts.append(self.effects.show(self.painter))
        if points:
            self._add_points(atlas, points, match)

    def draw(self) -> None:
        for part in self.parts:
            next(part)

    def _new_sprite(self, atlas: Atlas, sheet: Sheet) -> Sprite:
        sprite = Sprite(atlas, sheet)
        self.painter.add(sprite)
        return sprite

    def _add_crates(self, atlas: Atlas, world: World) -> None:
        if world.crates:
            sheet = atlas.frames("items")
            for crate in world.crates:
                self.parts.append(show_crate(self.painter, self._new_sprite(atlas, sheet), crate))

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
            self.parts.append(sprite.show(self.painter, self.floor, match.world, tank))
        if match.boss:
            # It is always the last tank.
            boss = BossSprite(atlas, match.boss)
            self.colours.append(boss.colour)
            self.painter.add(boss)
            self.parts.append(boss.show(self.painter, match.world, match.boss))

    def _add_sentries(self, atlas: Atlas, world: World) -> None:
        if world.sentries:
            sheet = atlas.frames("sentry")
            for sentry in world.sentries:
                sprite = self._new_sprite(atlas, sheet)
                self.parts.append(show_sentry(self.painter, sprite, sentry))

    def _add_points(self, atlas: Atlas, sheet: Sheet, match: Match) -> None:
        for award in match.awards:
            points = Points(atlas, sheet)
            self.painter.add(points)
            self.parts.append(points.show(self.painter, match.world, award))
