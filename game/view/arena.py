"""The picture of one round. Each frame brings all of it up to date with the world."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.rules.tank_specs import PLAYER
from game.view.aim import Aim
from game.view.dots import Dots
from game.view.effects import Effects
from game.view.floor import Floor, GroundView
from game.view.kill_trail import KillTrail
from game.view.painter import Painter
from game.view.props import CrateSprite, ParachuteSprite, SentrySprite
from game.view.shots import ShellsView
from game.view.tank_sprite import TankSprite

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from busdisplay import BusDisplay

    from game.modes.match import Match
    from game.rules.world import World
    from game.view.atlas import Atlas, Sheet
    from game.view.boss_view import BossView
    from game.view.painter import Drawable
    from game.view.points import Points


class ArenaView:
    """The view's parts are made from the bottom up, and drawn in the same order."""

    # `add_dots` makes these later, since the heap cannot hold the code that makes every part.
    aim: Aim
    trail: KillTrail

    def __init__(self, display: BusDisplay, atlas: Atlas, match: Match) -> None:
        atlas.clear()
        # Glyphs come early, since their bank must reach 2 KB past them.
        self.dots_sheet = atlas.glyphs("dots")
        sparks = atlas.glyphs("spark")
        points = atlas.glyphs("points") if match.popups else None
        world = match.world
        self.floor = Floor(atlas, match.theme, world.tiles, world.specials, world.ground.features)
        painter = self.painter = Painter(display, [], self.floor.layers)
        # Each part's `draw` is bound now, since the board calls a bound method twice as fast.
        self.draws: list[Callable[[], None]] = [GroundView(painter, self.floor, world.ground).draw]
        # These two lists are indexed by a tank's number.
        self.tanks: list[TankSprite] = []
        self.colours: list[int] = []
        self.boss: BossView | None = None
        self._add_crates(atlas, world)
        self._add_tanks(atlas, match)
        self._add_sentries(atlas, world)
        if world.crates:
            parachute = ParachuteSprite(atlas, painter, world.crates)
            self._add(parachute, parachute.draw)
        self.effects = Effects(atlas, painter, sparks, atlas.frames("blast"))
        for effect in reversed(self.effects.all):
            painter.add(effect.drawable)
        self.draws.append(self.effects.draw)
        self.popups: list[Points] = []
        if points:
            # The import is here because only the arcade scores points.
            from game.view.points import Points

            others: list[Drawable] = [self.boss.sprite] if self.boss else []
            for popup in match.popups:
                drawable = Points(atlas, points, painter, world, popup, others)
                others.append(drawable)
                self.popups.append(drawable)
                self._add(drawable, drawable.draw)

    def draw(self) -> None:
        for draw in self.draws:
            draw()

    def _add(self, drawable: Drawable, draw: Callable[[], None]) -> None:
        self.painter.add(drawable)
        self.draws.append(draw)

    def _add_crates(self, atlas: Atlas, world: World) -> None:
        if world.crates:
            sheet = atlas.frames("items")
            for crate in world.crates:
                sprite = CrateSprite(atlas, sheet, self.painter, crate)
                self._add(sprite, sprite.draw)

    def _add_tanks(self, atlas: Atlas, match: Match) -> None:
        sheets: dict[str, Sheet] = {}
        for tank in match.world.tanks:
            if tank is match.boss:
                continue
            # The atlas has no room for a second player's sheet, so a pair shares one.
            name = PLAYER.name if match.pair and not tank.team else tank.spec.name
            if name not in sheets:
                sheets[name] = atlas.frames("tanks/" + name)
            sprite = TankSprite(atlas, sheets[name], self.painter, self.floor, match.world, tank)
            if name != tank.spec.name:
                sprite.repaint(atlas.frame_colours("tanks/" + tank.spec.name))
            self.tanks.append(sprite)
            self.colours.append(sprite.colour)
            self._add(sprite, sprite.draw)
        if match.boss:
            # The import is here because most rounds have no boss.
            from game.view.boss_view import BossView

            boss = self.boss = BossView(atlas, self, match.world, match.boss)
            # A boss is always the last tank.
            self.colours.append(boss.sprite.colour)
            self._add(boss.sprite, boss.draw)
            for ring in boss.rings:
                self.painter.add(ring)

    def _add_sentries(self, atlas: Atlas, world: World) -> None:
        if world.sentries:
            sheet = atlas.frames("sentry")
            for sentry in world.sentries:
                sprite = SentrySprite(atlas, sheet, self.painter, sentry)
                self._add(sprite, sprite.draw)


# compiler: set-up dots
def add_dots(view: ArenaView, atlas: Atlas, match: Match, aiming_line: bool) -> None:
    """Completes the view. The shells lie lowest, then the kill's trail, and then the aim."""
    aim = view.aim = Aim(match.world, match.humans, aiming_line)
    followed: list[Any] = list(match.world.shells.pool)
    trail_dot = len(followed)
    followed += [None] + aim.points()
    dots = Dots(atlas, view.dots_sheet, view.painter, followed)
    view.dots_sheet = None  # type: ignore[assignment]
    view.trail = KillTrail(dots, trail_dot)
    friends = match.humans if aim.you or match.pair else match.world.tanks
    shells = ShellsView(dots, trail_dot, view.colours, friends, aim.you)
    aim.attach(dots, trail_dot + 1, shells.styler)
    view.draws += [shells.draw, aim.draw]
