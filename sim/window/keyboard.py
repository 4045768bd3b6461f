"""Which keys press which buttons, and what those keys are called on this keyboard."""

import pygame

from sim.firmware.boards import BITS
from sim.frontend.bindings import KEYS

KEY_BITS = {
    getattr(pygame, f"KSCAN_{key}"): BITS[name] for name, keys in KEYS.items() for key in keys
}
# The font has Latin, Greek and Cyrillic. Keyboards for other scripts carry US letters too.
_CHARACTERS = range(0x21, 0x530)
_SCANCODE_COUNT = 512


def legend() -> list[tuple[tuple[str, ...], str]]:
    """Returns the caps of each button's keys, and what the button does."""
    caps = _caps_by_scancode()

    def cap(us_letter: str) -> str:
        return caps.get(getattr(pygame, f"KSCAN_{us_letter}"), us_letter)

    return [
        (("Arrows", "".join(map(cap, "WASD"))), "move"),
        ((cap("X"), cap("L"), "Space"), "A, fire"),
        ((cap("Z"), cap("K")), "B, mine"),
        (("Enter",), "start"),
        (("Backspace", cap("Q")), "select"),
    ]


def _caps_by_scancode() -> dict[int, str]:
    # This is pygame's only way into the layout. Indexed by a character, the tuple gives its
    # position.
    positions = pygame.key.ScancodeWrapper(range(_SCANCODE_COUNT))  # type: ignore[arg-type]
    return {positions[code]: chr(code).upper() for code in _CHARACTERS if chr(code).isprintable()}
