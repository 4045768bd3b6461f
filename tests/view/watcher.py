"""Compares the screen with the reference after every tick."""

from collections import Counter

from PIL import ImageChops

from game.physics.tilemap import cell_at, left_of, top_of
from game.physics.units import HALF_TILE
from game.rules import events, ground
from game.rules.tank_specs import RECOVERING
from sim.machine.trace import events_of, match_of
from tests.view import reference
from tests.view.pixels import as_shown, cell, contains, where_differ, where_is

# A blast, which is the longest effect, has gone by then.
_MAX_EFFECT_FRAMES = 30
_MAX_TRACKS = 5
_MAX_WIPING_FRAMES = 32


def effect_boxes(play):
    """Asks the view where it chose to put its few effects."""
    drawables = [effect.drawable for effect in play.scene.arena.effects.all]
    return [(one.left, one.top, one.right, one.bottom) for one in drawables if one.bottom > 0]


def box_of(layers):
    """Returns where a banner's or the pause's frame is on the screen."""
    frame = layers[0]
    left, top = layers.x + frame.x, layers.y + frame.y
    return left, top, left + frame.tile_width, top + frame.height


class Watcher:
    """`seen` counts the frames compared, and those that had each thing, so tests can ask for it."""

    def __init__(self, machine):
        self.seen = Counter()
        self._machine = machine
        self._states = machine.load("game.screens.pacing")
        self._world = None
        self._trodden = set()
        self._quiet_frames = self._frozen_frames = self._world_tick = 0
        machine.after_tick = self.check

    def check(self):
        app = self._machine.app
        if match := match_of(app):
            self._note(app.screen, match)
            screen = as_shown(self._machine.picture())
            self._check_arena(app, match, screen)
            hud = screen.crop((0, 0, 160, 7))
            for number, part in enumerate(reference.hud_parts(match)):
                assert contains(hud, part), f"part {number} of the HUD, at tick {match.world.tick}"

    def _note(self, play, match):
        world = match.world
        if world is not self._world:
            self._world, self._trodden = world, set()
        news = events_of(world) if world.tick != self._world_tick else []
        self._frozen_frames = self._frozen_frames + 1 if world.tick == self._world_tick else 0
        self._world_tick = world.tick
        smokes = match.boss and match.boss.state == RECOVERING
        self._quiet_frames = (
            0 if news or smokes else self._quiet_frames + (not self._is_covered(play))
        )
        self.seen.update(["frame", ("state", play.state), *(("event", one.kind) for one in news)])
        self.seen.update({shell.shot.name for shell in world.shells.pool if shell.flying})
        self.seen.update(("feature", feature) for feature in set(world.ground.features))
        self.seen["kills"] += sum(one.kind == events.KILL for one in news)

    def _is_covered(self, play):
        return bool(play.scene.box)

    def _check_arena(self, app, match, screen):
        play = app.screen
        line = list(reference.aiming_line(match, match.aiming_line or app.options.aiming_line))
        self.seen["line"] += bool(line)
        tracks = self._tracks(match, screen) | self._rays(play)
        blinking = play.state == self._states.READY or not match.world.tick
        for marked in (False, True)[: 1 + blinking]:
            wrong = where_differ(screen, reference.arena(match, line, marked, tracks))
            wrong = self._without_decoration(wrong, app, line, screen)
            if not wrong.getbbox():
                return
        raise AssertionError(f"wrong in {wrong.getbbox()} at tick {match.world.tick}")

    def _rays(self, play):
        """The view says which tiles a boss has marked. Only a dead boss's marks are flames."""
        if not play.match.boss:
            return {}
        rays = play.scene.arena.boss.rays
        features = play.match.world.ground.features
        self.seen["rays"] += rays.count > 0
        cells = [at for at in rays.cells[: rays.count] if features[at] <= ground.SCORCH]
        is_fire = not play.match.boss.alive and self._frozen_frames > _MAX_WIPING_FRAMES
        return dict.fromkeys(cells, 30 if is_fire else 29)

    def _tracks(self, match, screen):
        """A few of the tiles that an unseen tank has crossed may show its tracks."""
        world = match.world
        for tank in world.tanks:
            if reference.is_unseen(tank, world.tick):
                self._trodden.add(cell_at(tank.x, tank.y))
        tracks = {}
        for at in self._trodden:
            tile = screen.crop(
                reference.box_round(left_of(at) + HALF_TILE, top_of(at) + HALF_TILE, 8, 8)
            )
            # Part of it may be under something, so it is the look that fits best.
            misfits = {
                look: where_differ(tile, as_shown(cell(f"themes/{match.theme}", look, True)))
                for look in (16, 17, 18, 23, 24)
            }
            look = min(misfits, key=lambda look: misfits[look].histogram()[255])
            if look >= 23 and not world.ground.features[at]:
                tracks[at] = look
        assert len(tracks) <= _MAX_TRACKS
        self.seen["tracks"] += bool(tracks)
        return tracks

    def _without_decoration(self, wrong, app, line, screen):
        play = app.screen
        world = play.match.world
        boxes = effect_boxes(play)
        boss = play.match.boss
        if boss and play.state == (self._states.BANNER if boss.alive else self._states.FREEZE):
            # Its entrance and its death have tests of their own.
            left, top, right, bottom = reference.box_round(boss.x, boss.y, 24, 24)
            boxes.append((left, 0 if boss.alive else top, right, bottom))
        else:
            assert not boxes or self._quiet_frames < _MAX_EFFECT_FRAMES, "an effect has stuck"
        boxes.append((0, 0, 160, reference.HUD_HEIGHT))
        for at in self._rays(play):
            if world.ground.features[at] == ground.SCORCH:
                # The blast may have come before the boss's mark or after it.
                boxes.append(
                    reference.box_round(left_of(at) + HALF_TILE, top_of(at) + HALF_TILE, 8, 8)
                )
        for popup, shown in zip(play.match.popups, play.scene.arena.popups, strict=True):
            if world.tick < popup.until:
                boxes.append((shown.left, shown.top, shown.right, shown.bottom))
        if self._is_covered(play):
            boxes.append(box_of(app.layers[-1]))
        is_frozen = play.state == self._states.FREEZE
        stamps = [reference.dot("trail"), reference.dot("bounce")] if is_frozen else []
        for shell in world.shells.pool:
            if shell.flying and shell.shot.steps_per_tick > 1:
                # The line's dots may be following a beam.
                stamps.append(reference.shot(play.match, shell))
                boxes += [reference.box_round(x, y, *dot.size) for dot, x, y in line]
        for box in boxes:
            wrong.paste(0, box)
        for stamp in stamps:
            for _, colour in as_shown(stamp).getcolors():
                wrong = ImageChops.subtract(wrong, where_is(screen, colour))
        return wrong
