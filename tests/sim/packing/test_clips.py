"""Each upgrade's clip shows what its card promises."""

import pytest

from game.rules import events, upgrades
from game.rules.events import KILL
from sim.packing.clips import play_script

# These events must come in this order.
STORIES = {
    upgrades.FORK: [events.SPLIT, KILL, KILL],
    upgrades.SLINGSHOT: [events.BOUNCE, events.BOUNCE, KILL],
    upgrades.SKEWER: [KILL, KILL],
    upgrades.DASH: [events.DASH, KILL],
    upgrades.TAIL_GUN: [KILL, KILL],
    upgrades.TRIDENT: [KILL, KILL],
    upgrades.SHRAPNEL: [KILL, events.BURST, KILL],
    upgrades.SHOCKWAVE: [events.STUN, events.STUN],
    upgrades.TURNCOAT: [events.CLASH, KILL],
    upgrades.SIGHTS: [events.BOUNCE, KILL],
    upgrades.PLATING: [events.SHIELD, KILL],
    upgrades.BOUNTY: [events.LANDING, events.PICKUP, KILL],
    upgrades.SPARE_TANK: [KILL, events.LANDING, KILL],
    upgrades.MAGNUM: [KILL],
    upgrades.ARMOUR: [events.HIT, KILL],
    upgrades.PURIST: [events.DEFLECT, events.BOUNCE, KILL],
}


def kinds_in(upgrade, level):
    for world in play_script(upgrade, level):
        yield from (event.kind for event in world.events.pool[: world.events.count])


@pytest.mark.parametrize("upgrade", STORIES)
@pytest.mark.parametrize("level", [1, 2])
def test_a_clip_tells_its_story_and_the_player_lives(upgrade, level):
    kinds = kinds_in(upgrade, level)
    assert all(kind in kinds for kind in STORIES[upgrade])
    *_, world = play_script(upgrade, level)
    assert world.tanks[0].alive


def test_turbo_wins_its_race():
    *_, world = play_script(upgrades.TURBO, 1)
    player, foe = world.tanks
    assert player.x > foe.x + 4 * foe.radius
