"""A boss's entrance, warnings and death. This is in the heap only in a round with a boss."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.assets import cues
from game.physics.headings import across, down
from game.physics.units import PIXEL
from game.rules import events
from game.rules.boss_plan import BEAM, CHARGE, FAN, SPIRAL
from game.rules.tank_specs import RECOVERING, TELEGRAPHING
from game.view.boss_sprite import GLOWING, HURT, WRECK, BombRing, BossSprite
from game.view.effects import BLAST, SMOKE
from game.view.floor import FIRE_LOOK, WARNING_LOOK
from game.view.floor_rays import FloorRays, RayPattern

if TYPE_CHECKING:
    from game.rules.boss import Boss
    from game.rules.world import World
    from game.view.announcer import Announcer
    from game.view.arena import ArenaView
    from game.view.atlas import Atlas
    from game.view.sound import Sound

_ALL_ROUND = RayPattern(rays=12, pixels=24, turn=11)
_STARBURST = RayPattern(rays=8, pixels=54, turn=16)
# The floor is striped where each attack will go. Bombs have their rings instead.
_STRIPES = {
    FAN: RayPattern(rays=3, pixels=60, turn=9),
    SPIRAL: _ALL_ROUND,
    CHARGE: RayPattern(rays=3, pixels=126, gap=8 * PIXEL),
    BEAM: RayPattern(rays=1, pixels=126, bounces=True),
}
_WARNINGS = {
    FAN: "Volley! Step aside",
    SPIRAL: "Barrage! Back off",
    CHARGE: "Charge! Leave its lane",
    BEAM: "Beam! Leave its line",
}
_BOMB_WARNING = "Bomb! Keep moving"

# These moments of the entrance and of the death are in ticks before their ends.
_SIREN_AT = 99
_LANDS_AT = 32
_BLOWS_UP_AT = 56
_FIRE_DIES_AT = 30
_FALL_PIXELS_PER_TICK = 5
_TICKS_PER_BLAST = 10
_BLAST_DISTANCE = 9 * PIXEL
# Each blast is this far round from the last, which scatters them over the boss.
_BLAST_TURN = 53
_TICKS_PER_PUFF = 16


class BossView:
    def __init__(self, atlas: Atlas, arena: ArenaView, world: World, boss: Boss) -> None:
        self._arena = arena
        self._world = world
        self._boss = boss
        # The glyphs come first, since their bank must reach 2 KB past them.
        rings = atlas.glyphs("bomb")
        self.sprite = BossSprite(atlas, arena.painter, world, boss)
        self.rings = [BombRing(atlas, rings, arena.painter, world, bomb) for bomb in boss.bombs]
        self.rays = FloorRays(arena.painter, arena.floor, world, boss)
        self._is_warning = False

    def draw(self) -> None:
        boss = self._boss
        if self._is_warning and (boss.state != TELEGRAPHING or not boss.alive):
            self._is_warning = False
            self.rays.wipe()
        if boss.state == RECOVERING and boss.alive and self._world.tick % _TICKS_PER_PUFF == 1:
            self._arena.effects.start(SMOKE, boss.x, boss.y - boss.radius)
        self.rays.draw()
        self.sprite.draw()
        for ring in self.rings:
            ring.draw(boss.alive)

    def warn(self, kind: int, announcer: Announcer) -> None:
        """Answers an event of the kind TELL or LOB."""
        boss = self._boss
        if kind == events.TELL and boss.attack in _STRIPES:
            self._is_warning = True
            self.rays.spread(_STRIPES[boss.attack], WARNING_LOOK)
            announcer.warn(_WARNINGS[boss.attack])
        else:
            announcer.warn(_BOMB_WARNING)

    def enter(self, ticks_left: int, sound: Sound) -> None:
        """Plays one tick of the entrance: a siren, and then the boss drops in. 0 ends it."""
        self.sprite.lift = max(0, ticks_left - _LANDS_AT) * _FALL_PIXELS_PER_TICK
        boss = self._boss
        if ticks_left == _SIREN_AT:
            sound.play(cues.BOSS_SIREN, True)
            self.rays.spread(_ALL_ROUND, WARNING_LOOK)
        elif ticks_left == _LANDS_AT:
            sound.play(cues.BOSS_THUD, True)
            self._arena.effects.start(BLAST, boss.x - boss.radius, boss.y + _BLAST_DISTANCE)
            self._arena.effects.start(BLAST, boss.x + boss.radius, boss.y + _BLAST_DISTANCE)
        if ticks_left <= _LANDS_AT:
            self.rays.wipe()

    def die(self, ticks_left: int, sound: Sound) -> None:
        """Plays one tick of a freeze. Blasts rack a dead boss, which then bursts into flames."""
        boss = self._boss
        if boss.alive:
            return
        beat = ticks_left // _TICKS_PER_BLAST
        self.sprite.dead_image = WRECK
        if ticks_left > _BLOWS_UP_AT:
            self.sprite.dead_image = HURT if beat % 2 else GLOWING
        elif ticks_left == _BLOWS_UP_AT:
            sound.play(cues.BOSS_THUD, True)
            self.rays.spread(_STARBURST, FIRE_LOOK)
        elif ticks_left <= _FIRE_DIES_AT:
            self.rays.wipe()
            return
        if ticks_left % _TICKS_PER_BLAST == 0:
            x = boss.x + across(beat * _BLAST_TURN, _BLAST_DISTANCE)
            self._arena.effects.start(BLAST, x, boss.y + down(beat * _BLAST_TURN, _BLAST_DISTANCE))
            sound.play(cues.BLAST)
