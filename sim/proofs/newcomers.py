"""Three models of someone who has just picked the game up. None of them minds the rebound."""

from game.modes.match import Match
from game.physics.headings import heading_of, turn_between
from game.physics.units import SECOND
from game.rules.rng import Rng
from handheld import keys
from sim.proofs.controller import Controller
from sim.proofs.human import Player

_WANDERS = (keys.UP, keys.UP, keys.UP | keys.LEFT, keys.UP | keys.RIGHT, keys.DOWN, keys.RIGHT)
# A newcomer fires, or has a new idea, after this many ticks or up to twice as many.
_WHIM_TICKS = SECOND // 3
# A rough aim is off by up to this many headings, and a turn stops as far short of it.
_ROUGH_AIM = 4


def spin(match: Match, _seed: int) -> None:
    """Holds LEFT, and taps A twice a second."""
    controller = Controller(match)
    while controller.playing:
        controller.fire_while(keys.LEFT, SECOND // 2)


def wander(match: Match, seed: int) -> None:
    """Drives about by chance, and fires at each change of mind."""
    controller = Controller(match)
    rng = Rng(seed)
    while controller.playing:
        controller.fire_while(_WANDERS[rng.below(len(_WANDERS))], _whim(rng))


def aim_roughly(match: Match, seed: int) -> None:
    """Turns towards the nearest enemy, whatever wall is between, then drives at it and fires."""
    controller = Controller(match)
    rng = Rng(seed)
    tank = controller.tank
    while controller.playing:
        foe = match.world.nearest_foe(tank, tank.x, tank.y) or tank
        aim = heading_of(foe.x - tank.x, foe.y - tank.y) + rng.spread(_ROUGH_AIM)
        while controller.playing and abs(turn := turn_between(tank.heading, aim)) > _ROUGH_AIM:
            controller.hold(keys.RIGHT if turn > 0 else keys.LEFT)
        controller.fire_while(keys.UP if rng.percent(50) else 0, _whim(rng))


NEWCOMERS: dict[str, Player] = {
    "spinning": spin,
    "wandering": wander,
    "aiming roughly": aim_roughly,
}


def _whim(rng: Rng) -> int:
    return _WHIM_TICKS + rng.below(_WHIM_TICKS + 1)
