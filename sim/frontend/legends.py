"""Says which keys do what: for someone who plays alone, or beside each player's colour."""

from typing import NamedTuple

from game.rules.tank_specs import DUELLISTS
from sim.frontend.key_sets import KeySets
from sim.frontend.seating import Seating

# These are the tanks' colours, made light enough for dark letters.
_SEAT_COLOURS = ("#22d8f8", "#ff6058", "#ffd028", "#c078f0")
_DIRECTIONS = ("UP", "LEFT", "DOWN", "RIGHT")
_ARROWS = [direction.title() for direction in _DIRECTIONS]


class Entry(NamedTuple):
    """Some keys and what they do, or else a player's name in their colour."""

    caps: tuple[str, ...]
    words: str
    colour: str = ""


def player_entry(seat: int) -> Entry:
    return Entry((), DUELLISTS[seat].name.title(), _SEAT_COLOURS[seat])


def solo_legend(keys: KeySets) -> list[Entry]:
    def caps(button: str) -> tuple[str, ...]:
        bound = (key for key, (_, its_button) in keys.bindings.items() if its_button == button)
        return tuple(map(keys.cap_of, bound))

    return [
        Entry(_driving_caps(keys, 1) + _driving_caps(keys, 0), "move"),
        Entry(caps("A"), "A, fire"),
        Entry(caps("B"), "B, mine"),
        Entry(("Enter",), "start"),
        Entry(caps("SELECT"), "select"),
    ]


def player_legends(seating: Seating) -> list[list[Entry]]:
    """Returns a legend for each seat that has keys or a gamepad, and then one for all."""
    keys = seating.keys
    seats: dict[int, list[Entry]] = {}
    for side in range(2 if seating.has_keyboard else 0):
        seats[side] = [
            Entry(_driving_caps(keys, side), "drive"),
            Entry((keys.cap_for(side, "A"),), "fire (A)"),
            Entry((keys.cap_for(side, "B"),), "mine (B)"),
        ]
    for seat in set(seating.gamepads.values()):
        words = "or gamepad" if seat in seats else "gamepad"
        seats.setdefault(seat, []).append(Entry((), words))
    legends = [[player_entry(seat), *seats[seat]] for seat in sorted(seats)]
    return [*legends, [Entry(("Enter",), "pause")]]


def _driving_caps(keys: KeySets, side: int) -> tuple[str, ...]:
    caps = [keys.cap_for(side, direction) for direction in _DIRECTIONS]
    if caps == _ARROWS:
        return ("Arrows",)
    return ("".join(caps),) if all(len(cap) == 1 for cap in caps) else tuple(caps)
