"""Gives each event its sound and its effect, and says who killed whom and how."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.assets import cues
from game.physics.headings import across, down
from game.physics.units import PIXEL, SECOND
from game.rules import events
from game.rules.weapons import SHIELD
from game.view.effects import BLAST, FLASH, NO_EFFECT, RING, SMOKE, SPARK
from game.view.lamps import BANK_SHOW, DOUBLE_SHOW, OWN_GOAL_SHOW
from game.view.looks import LOOKS

if TYPE_CHECKING:
    from game.modes.match import Match
    from game.rules.tank import Tank
    from game.view.aim import Aim
    from game.view.arena import ArenaView
    from game.view.caption import Caption
    from game.view.lamps import Lamps
    from game.view.sound import Sound

# The sound and the effect of each kind of event.
_SIGNS = {
    events.BOUNCE: (cues.BOUNCE, SPARK),
    events.CLASH: (cues.CLASH, SPARK),
    events.HIT: (cues.HIT, FLASH),
    events.KILL: (cues.BLAST, BLAST),
    events.BLAST: (cues.BLAST, BLAST),
    events.CRUMBLE: (cues.CRUMBLE, SMOKE),
    events.LANDING: (cues.CRATE, SMOKE),
    events.PICKUP: (cues.PICKUP, SPARK),
    events.SHIELD: (cues.HIT, FLASH),
    events.BURST: (cues.BURST, FLASH),
    events.CHARGE: (cues.CHARGE, NO_EFFECT),
    events.LAY: (cues.MINE, NO_EFFECT),
    events.EMPTY: (cues.EMPTY, NO_EFFECT),
    events.TARGET: (cues.TARGET, FLASH),
    events.ALARM: (cues.ALARM, NO_EFFECT),
    events.FIZZLE: (cues.SILENCE, SMOKE),
    events.DEFLECT: (cues.DEFLECT, RING),
    events.SPLIT: (cues.SPLIT, NO_EFFECT),
    events.CATCH: (cues.CATCH, RING),
    events.DASH: (cues.DASH, SMOKE),
    events.STUN: (cues.STUN, RING),
    events.TELL: (cues.TELL, NO_EFFECT),
    events.WOUND: (cues.BOSS_HURT, BLAST),
}
_BARREL = 7 * PIXEL
# Closer together, bounces could be neither heard nor seen.
_TICKS_BETWEEN_BOUNCES = 4
_MESSAGE_FRAMES = 2 * SECOND
_YOU = "You"
# A kill takes as long as this many events more.
_KILL_BUSTLE = 4


class Announcer:
    def __init__(
        self, match: Match, view: ArenaView, aim: Aim, sound: Sound, caption: Caption, lamps: Lamps
    ) -> None:
        self._match = match
        self._view = view
        self._aim = aim
        self._sound = sound
        self._caption = caption
        self._lamps = lamps
        self._next_bounce_at = 0
        self._names = [_capital(tank.build.name) for tank in match.world.tanks]
        if len(match.people) == 1:
            self._names[match.people[0].number] = _YOU

    def announce(self) -> Tank | None:
        """Call after each tick. Returns the tank whose death most concerns the people, if any."""
        world = self._match.world
        self._view.painter.bustle += world.events.count
        fallen = None
        for number in range(world.events.count):
            event = world.events.pool[number]
            kind = event.kind
            tank = event.tank
            if kind == events.BOUNCE:
                if world.tick < self._next_bounce_at:
                    continue
                self._next_bounce_at = world.tick + _TICKS_BETWEEN_BOUNCES
            elif kind == events.SHOT and tank:
                self._shot(tank)
                continue
            sound, effect = _SIGNS[kind]
            self._view.effects.start(effect, event.x, event.y)
            if sound != cues.SILENCE:
                self._sound.play(sound)
            if kind == events.PICKUP and tank:
                self._pickup(tank)
            elif kind == events.DEFLECT and self._match.boss:
                self._explain_deflection(self._match.boss)
            elif kind == events.KILL and tank and not (fallen and fallen in self._match.people):
                fallen = tank
        if fallen is None:
            return None
        self._view.painter.bustle += _KILL_BUSTLE
        self._call_out(fallen)
        people = self._match.people
        return fallen if fallen in people or fallen.death.by in people else None

    def _shot(self, tank: Tank) -> None:
        shot = tank.last_shot
        self._sound.play(LOOKS[shot.name].sound)
        x = tank.x + across(tank.heading, _BARREL)
        self._view.effects.start(FLASH, x, tank.y + down(tank.heading, _BARREL))
        if shot.pace > 1:
            for shell in self._match.world.shells.pool:
                if shell.flying and shell.shot is shot:
                    self._aim.beam = shell

    def _pickup(self, tank: Tank) -> None:
        item = tank.last_item
        if item is SHIELD:
            self._sound.play(cues.SHIELD)
        if item and not self._match.verdict:
            self._caption.begin(_MESSAGE_FRAMES)
            self._caption.add(self._names[tank.number])
            self._caption.add(" got: ")
            self._caption.add(item.name)

    def _explain_deflection(self, boss: Tank) -> None:
        if boss.banks_needed > 1 and not self._match.verdict:
            self._caption.begin(_MESSAGE_FRAMES)
            self._caption.add("Now it takes ")
            self._caption.add_number(boss.banks_needed)
            self._caption.add(" walls")

    def _call_out(self, victim: Tank) -> None:
        """Such as "Red: laser, 2 walls"."""
        death = victim.death
        caption = self._caption
        caption.begin(_MESSAGE_FRAMES)
        if death.by is victim:
            caption.add("Own ")
            self._celebrate(cues.OWN_GOAL, OWN_GOAL_SHOW)
        elif death.by is None:
            caption.add(self._names[victim.number])
            caption.add(" met the ")
        else:
            killer = self._names[death.by.number]
            # "You: shell" would read as if you had been hit.
            caption.add("Double" if death.kills > 1 else "Kill" if killer == _YOU else killer)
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

    def _celebrate(self, sound: int, show: int) -> None:
        self._sound.play(sound, urgent=True)
        self._lamps.celebrate(show)


def _capital(name: str) -> str:
    return name[:1].upper() + name[1:]
