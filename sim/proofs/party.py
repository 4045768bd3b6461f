"""Trials of a party between beginners, who fire without minding the rebound."""

from collections import Counter
from collections.abc import Callable
from random import Random

from game.modes.match import PLAYING
from game.modes.party import Party, PartyPlan
from game.modes.seats import Seat
from game.save.options import load_options
from game.screens.controls import Controls, Pointing
from game.screens.party.two_buttons import TwoButtons
from handheld import keys

# A beginner changes their mind three times a second, and fires between one and six times.
_TICKS_PER_WHIM = 20
_TICKS_PER_SHOT = (10, 60)
_TURNS = (keys.LEFT, keys.RIGHT)
_WANDERING = (keys.UP, keys.UP, *_TURNS, *(keys.UP | turn for turn in _TURNS))
_POINTING = (keys.UP, keys.DOWN, *_TURNS)
# Each kind of beginner has its controls, and the buttons that it may hold besides fire.
BEGINNERS: dict[str, tuple[Callable[[], Controls], tuple[int, ...]]] = {
    "two buttons": (lambda: TwoButtons(keys.UP, keys.A), (0, keys.UP, keys.UP)),
    "turn": (Controls, _WANDERING),
    "point": (Pointing, _POINTING),
}


def beginners_match(kind: str, people: int, seed: int) -> Counter[str]:
    """Plays a party with the default options, and counts its kills and own goals."""
    options = load_options(b"")
    rules = (options.crates > 0, options.party_sentries > 0, options.own_shells_kill > 0)
    party = Party(PartyPlan(seed, [Seat(one) for one in range(people)], options.goal, *rules))
    chance = Random(seed)
    while not party.finished:
        party.begin_round()
        _play_round(party, kind, chance)
        party.end_round()
    return Counter({"kills": sum(party.kills), "own goals": sum(party.own_goals)})


def _play_round(party: Party, kind: str, chance: Random) -> None:
    make_controls, whims = BEGINNERS[kind]
    players = [(tank, make_controls(), chance.randint(*_TICKS_PER_SHOT)) for tank in party.humans]
    held = [0] * len(players)
    while party.phase == PLAYING:
        for tank, controls, ticks_per_shot in players:
            if not chance.randrange(_TICKS_PER_WHIM):
                held[tank.number] = chance.choice(whims)
            fire = 0 if chance.randrange(ticks_per_shot) else keys.A
            party.commands[tank.number] = controls.command(held[tank.number] | fire, tank.heading)
        party.step()
