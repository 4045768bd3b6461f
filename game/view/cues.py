"""The sound and the effect that each event gets."""

from __future__ import annotations

from micropython import const

from game.physics.headings import across, down
from game.rules import events
from game.rules.kinds import SHIELD
from game.view.effects import FLASH, SMOKE, SPARK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.rules.world import World
    from game.view.effects import Effects
    from game.view.sound import Sound

_NOTHING = const(-1)
_BLAST = const(-2)
_CUES = {
    events.SHOT: ("", FLASH),
    events.BOUNCE: ("bounce", SPARK),
    events.CLASH: ("clash", SPARK),
    events.HIT: ("hit", FLASH),
    events.KILL: ("blast", _BLAST),
    events.BLAST: ("blast", _BLAST),
    events.CRUMBLE: ("crumble", SMOKE),
    events.LANDING: ("crate", _NOTHING),
    events.PICKUP: ("pickup", SPARK),
    events.SHIELD: ("hit", FLASH),
    events.BURST: ("burst", FLASH),
    events.CHARGE: ("charge", _NOTHING),
    events.LAY: ("mine", _NOTHING),
    events.EMPTY: ("empty", _NOTHING),
    events.TARGET: ("target", FLASH),
    events.ALARM: ("alarm", _NOTHING),
    events.FIZZLE: ("", SMOKE),
}
# By kind of shot.
_SHOT_SOUNDS = ("shot", "frag", "laser", "frag", "gatling", "homing", "steered", "ray")
_BARREL = const(7 * 256)


def cue(world: World, sound: Sound, effects: Effects) -> None:
    """Call after a tick that had events."""
    numbers = world.events.numbers
    at = 0
    bounced = False
    while at < world.events.end:
        kind = numbers[at]
        x = numbers[at + 1]
        y = numbers[at + 2]
        name, effect = _CUES[kind]
        if kind == events.BOUNCE:
            # More than one a tick could be neither heard nor drawn.
            if bounced:
                at += events.SIZE
                continue
            bounced = True
        elif kind == events.SHOT:
            name = _SHOT_SOUNDS[numbers[at + 3]]
            heading = world.tanks[numbers[at + 4]].heading
            x += across(heading, _BARREL)
            y += down(heading, _BARREL)
        elif kind == events.PICKUP and numbers[at + 3] == SHIELD:
            name = "shield"
        if name:
            sound.play(name)
        if effect == _BLAST:
            effects.blast(x, y)
        elif effect != _NOTHING:
            effects.spark(effect, x, y, kind == events.BOUNCE or effect == SMOKE)
        at += events.SIZE
