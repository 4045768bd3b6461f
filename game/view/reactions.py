"""The sound and the effect of each kind of event."""

from __future__ import annotations

from game.assets import cues
from game.rules import events
from game.view.effects import BLAST, FLASH, RING, SMOKE, SPARK

NOTHING = 255
# This leaves room for new kinds of event.
_MAX_KINDS = 47


def _by_kind(table: dict[int, int]) -> bytes:
    """Returns the table with a byte for each kind of event, which takes far less heap."""
    return bytes(table.get(kind, NOTHING) for kind in range(_MAX_KINDS))


SOUNDS = _by_kind(
    {
        events.BOUNCE: cues.BOUNCE,
        events.REFLECT: cues.REFLECT,
        events.TURN: cues.TURN,
        events.SKID: cues.SKID,
        events.RUMBLE: cues.RUMBLE,
        events.CLASH: cues.CLASH,
        events.HIT: cues.HIT,
        events.KILL: cues.BLAST,
        events.BLAST: cues.BLAST,
        events.CRUMBLE: cues.CRUMBLE,
        events.LANDING: cues.CRATE,
        events.PICKUP: cues.PICKUP,
        events.SHIELD: cues.HIT,
        events.BURST: cues.BURST,
        events.CHARGE: cues.CHARGE,
        events.LAY: cues.MINE,
        events.EMPTY: cues.EMPTY,
        events.TARGET: cues.TARGET,
        events.ALARM: cues.ALARM,
        events.DEFLECT: cues.DEFLECT,
        events.SPLIT: cues.SPLIT,
        events.DASH: cues.DASH,
        events.STUN: cues.STUN,
        events.TELL: cues.TELL,
        events.WOUND: cues.BOSS_HURT,
        events.LOB: cues.WHISTLE,
        events.OWN_HIT: cues.OWN_GOAL,
    }
)
EFFECTS = _by_kind(
    {
        events.BOUNCE: SPARK,
        events.REFLECT: SPARK,
        events.CLASH: SPARK,
        events.HIT: FLASH,
        events.KILL: BLAST,
        events.BLAST: BLAST,
        events.CRUMBLE: SMOKE,
        events.LANDING: SMOKE,
        events.PICKUP: SPARK,
        events.SHIELD: FLASH,
        events.BURST: FLASH,
        events.TARGET: FLASH,
        events.FIZZLE: SMOKE,
        events.DEFLECT: RING,
        events.DASH: SMOKE,
        events.STUN: RING,
        events.WOUND: BLAST,
        events.OWN_HIT: FLASH,
    }
)
