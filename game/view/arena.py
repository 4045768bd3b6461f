"""The picture of one round. Each frame brings all of it up to date with the world."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.rules.shells import MOST_SHELLS
from game.view.aim import LINE_DOTS, MOST_PEOPLE, Aim
from game.view.atlas import Atlas
from game.view.dots import Dots
from game.view.effects import Effects
from game.view.floor import Floor
from game.view.kill_trail import KillTrail
from game.view.painter import Painter
from game.view.props import Crates, SentrySprite
from game.view.shots import Shots
from game.view.tank_sprite import TankSprite

if TYPE_CHECKING:
    from typing import Protocol

    from busdisplay import BusDisplay

    from game.assets.pack import Pack
    from game.modes.match import Match
    from game.view.atlas import Sheet
    from game.view.figure import Figure

    class Drawn(Protocol):
        def draw(self, painter: Painter, tick: int) -> None: ...


class Stock:
    """What every round's picture is made from. It is loaded once."""

    def __init__(self, pack: Pack, display: BusDisplay) -> None:
        self.display = display
        atlas = self.atlas = Atlas(pack)
        # The shells, then the kill's trail, then the aim.
        self.dots = Dots(atlas, atlas.glyphs("dots"), MOST_SHELLS + 1 + MOST_PEOPLE + LINE_DOTS)
        self.sparks = atlas.glyphs("spark")
        self.blasts = atlas.frames("blast")
        self._lasting = atlas.used

    def clear(self) -> Atlas:
        """Forgets the last round's pictures."""
        self.atlas.used = self._lasting
        self.dots.lay_over(())
        return self.atlas


class ArenaView:
    def __init__(self, stock: Stock, match: Match, aiming_line: bool) -> None:
        atlas = stock.clear()
        world = self._world = match.world
        self.floor = Floor(atlas, match.theme, world.tiles, world.ground.features)
        self._ground_changes = world.ground.changes
        # Both are filled from the bottom up.
        self._parts: list[Drawn] = []
        self._figures: list[Figure] = []
        # By number.
        self.tanks: list[TankSprite] = []
        self.colours: list[int] = []
        crates = self._add_crates(atlas)
        self._add_tanks(atlas, match)
        self._add_sentries(atlas)
        if crates:
            self._figures.append(crates.parachute)
        self.effects = Effects(atlas, stock.sparks, stock.blasts)
        self._parts.append(self.effects)
        self._figures += [effect.figure for effect in self.effects.all]
        if match.awards:
            self._add_points(atlas, match)
        self._figures.reverse()
        self.painter = Painter(stock.display, self._figures, self.floor.layers)
        stock.dots.lay_over(self.painter.layers)
        self._shots = Shots(stock.dots, world.shells.pool, self.colours)
        self.trail = KillTrail(stock.dots, stock.dots.all[MOST_SHELLS])
        self.aim = Aim(self.painter, stock.dots, match.people, aiming_line)

    def draw(self) -> None:
        world = self._world
        painter = self.painter
        while self._ground_changes < world.ground.changes:
            self.floor.update(painter, world.ground.changed_cell(self._ground_changes))
            self._ground_changes += 1
        tick = world.tick
        for part in self._parts:
            part.draw(painter, tick)
        self._shots.draw(painter)
        self.aim.draw(painter, world)

    def _add_crates(self, atlas: Atlas) -> Crates | None:
        if not self._world.crates:
            return None
        crates = Crates(atlas, atlas.frames("items"), atlas.frames("parachute"), self._world.crates)
        self._parts.append(crates)
        self._figures += crates.boxes
        return crates

    def _add_tanks(self, atlas: Atlas, match: Match) -> None:
        sheets: dict[str, Sheet] = {}
        for tank in self._world.tanks:
            if tank is match.boss:
                continue
            name = tank.build.name
            if name not in sheets:
                sheets[name] = atlas.frames("tanks/" + name)
            sprite = TankSprite(atlas, sheets[name], tank, self.floor)
            self.tanks.append(sprite)
            self.colours.append(sprite.colour)
            self._add(sprite, sprite.figure)
        if match.boss:
            # Imported here, as few rounds have one. It is always the last tank.
            from game.view.boss_sprite import BossSprite

            boss = BossSprite(atlas, match.boss)
            self.colours.append(boss.colour)
            self._add(boss, boss.figure)

    def _add_sentries(self, atlas: Atlas) -> None:
        if self._world.sentries:
            sheet = atlas.frames("sentry")
            for sentry in self._world.sentries:
                sprite = SentrySprite(atlas, sheet, sentry)
                self._add(sprite, sprite.figure)

    def _add_points(self, atlas: Atlas, match: Match) -> None:
        # Imported here, as only the arcade has them.
        from game.view.points import Points

        sheet = atlas.glyphs("points")
        for award in match.awards:
            points = Points(atlas, sheet, award)
            self._add(points, points.figure)

    def _add(self, part: Drawn, figure: Figure) -> None:
        self._parts.append(part)
        self._figures.append(figure)
