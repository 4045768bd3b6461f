"""Gives each event its sound and its effect, and says who killed whom and how."""

# compiler: set-up hud

from __future__ import annotations

from typing import TYPE_CHECKING

from game.assets import cues
from game.physics.headings import across, down
from game.physics.units import PIXEL, SECOND
from game.rules import events
from game.rules.weapons import SHIELD
from game.view.effects import FLASH
from game.view.leds import ALARM_SHOW, BANK_SHOW, DOUBLE_SHOW
from game.view.reactions import EFFECTS, NOTHING, SOUNDS
from game.view.shots import SHOT_STYLES

if TYPE_CHECKING:
    from game.modes.match import Match
    from game.rules.tank import Tank
    from game.view.arena import ArenaView
    from game.view.caption import Caption
    from game.view.leds import Leds
    from game.view.sound import Sound

_BARREL = 7 * PIXEL
# Bounces that came closer together than this could be neither heard nor seen.
_TICKS_BETWEEN_BOUNCES = 4
_MESSAGE_FRAMES = 2 * SECOND
# A kill costs the frame as much time as this many more events.
_KILL_FRAME_LOAD = 4


class Announcer:
    def __init__(
        self, match: Match, view: ArenaView, sound: Sound, caption: Caption, leds: Leds
    ) -> None:
        self._match = match
        self._view = view
        self._sound = sound
        self._caption = caption
        self._leds = leds
        self._next_bounce_at = 0
        self._has_shown_own_hit = False
        self._hint = match.caption
        self._you = match.humans[0] if len(match.humans) == 1 else None

    def announce(self) -> Tank | None:
        """Call this after each tick. It returns the tank whose hit should freeze play, if any."""
        world = self._match.world
        self._view.painter.frame_load += world.events.count
        if self._match.caption is not self._hint:
            self._hint = self._match.caption
            self._caption.come_back_to(self._hint)
        victim = stunned = None
        for number in range(world.events.count):
            event = world.events.pool[number]
            kind = event.kind
            tank = event.tank
            if kind == events.BOUNCE or kind == events.REFLECT:
                if world.tick < self._next_bounce_at:
                    continue
                self._next_bounce_at = world.tick + _TICKS_BETWEEN_BOUNCES
            elif (kind == events.SKID or kind == events.RUMBLE) and tank not in self._match.humans:
                continue
            elif kind == events.SHOT and tank:
                self._shot(tank)
                continue
            if EFFECTS[kind] != NOTHING:
                self._view.effects.start(EFFECTS[kind], event.x, event.y)
            if SOUNDS[kind] != NOTHING:
                self._sound.play(SOUNDS[kind], kind == events.TELL or kind == events.LOB)
            if kind == events.PICKUP and tank:
                self._pickup(tank)
            elif (kind == events.TELL or kind == events.LOB) and self._view.boss:
                self._view.boss.warn(kind, self)
            elif kind == events.OWN_HIT:
                self.warn("Own hit! The boss heals" if world.boss else "Own hit! Points lost")
                # Play stops to show the shot's path just once, as a beginner is hit very often.
                stunned = None if self._has_shown_own_hit else tank
                self._has_shown_own_hit = True
            elif kind == events.ALARM:
                self.warn("Fire! Keep off the stripes")
            elif kind == events.KILL and tank and not (victim and victim in self._match.humans):
                victim = tank
        if victim is None:
            return stunned
        self._view.painter.frame_load += _KILL_FRAME_LOAD
        self._call_out(victim)
        humans = self._match.humans
        matters = victim is self._match.boss or victim in humans or victim.death.by in humans
        return victim if matters else None

    def warn(self, text: str) -> None:
        if not self._match.verdict:
            self._caption.begin(_MESSAGE_FRAMES)
            self._caption.add(text)
            self._leds.celebrate(ALARM_SHOW)

    def _shot(self, tank: Tank) -> None:
        shot = tank.last_shot
        self._sound.play(SHOT_STYLES[shot.name].sound)
        x = tank.x + across(tank.heading, _BARREL)
        self._view.effects.start(FLASH, x, tank.y + down(tank.heading, _BARREL))
        if shot.steps_per_tick > 1:
            for shell in self._match.world.shells.pool:
                if shell.flying and shell.shot is shot:
                    self._view.aim.beam = shell

    def _pickup(self, tank: Tank) -> None:
        item = tank.last_item
        if item is SHIELD:
            self._sound.play(cues.SHIELD)
        if item and not self._match.verdict:
            self._caption.begin(_MESSAGE_FRAMES)
            self._name(tank)
            self._caption.add(" got: ")
            self._caption.add(item.name)

    def _call_out(self, victim: Tank) -> None:
        """Captions a kill, as in "Red: laser, 2 walls"."""
        death = victim.death
        caption = self._caption
        caption.begin(_MESSAGE_FRAMES)
        if death.by is victim:
            caption.add("Own ")
            self._celebrate(cues.OWN_GOAL, ALARM_SHOW)
        elif death.by is None:
            self._name(victim)
            caption.add(" met the ")
        else:
            if death.kills > 1 or death.by is self._you:
                # "You: shell" would read as if you had been hit.
                caption.add("Double" if death.kills > 1 else "Kill")
            else:
                self._name(death.by)
            caption.add(": ")
            if death.kills > 1:
                self._celebrate(cues.DOUBLE, DOUBLE_SHOW)
            elif death.bounces:
                self._celebrate(cues.BANK, BANK_SHOW)
        caption.add(death.cause)
        if death.bounces:
            caption.add(", ")
            caption.add_number(death.bounces)
            caption.add(" wall" if death.bounces == 1 else " walls")

    def _name(self, tank: Tank) -> None:
        self._caption.add("you" if tank is self._you else tank.spec.name)
        self._caption.capitalise()

    def _celebrate(self, sound: int, show: int) -> None:
        self._sound.play(sound, urgent=True)
        self._leds.celebrate(show)
