"""Which keys press which buttons, and what those keys are called on this keyboard."""

import pygame

from sim.firmware.boards import BITS

# By position, whatever the layout. Each half of the handheld has keys on both sides of the
# keyboard, so one player can use arrows with Z and X, and two can use WASD, and K and L.
_KEYS = {
    "UP": (pygame.KSCAN_UP, pygame.KSCAN_W),
    "DOWN": (pygame.KSCAN_DOWN, pygame.KSCAN_S),
    "LEFT": (pygame.KSCAN_LEFT, pygame.KSCAN_A),
    "RIGHT": (pygame.KSCAN_RIGHT, pygame.KSCAN_D),
    "A": (pygame.KSCAN_X, pygame.KSCAN_L, pygame.KSCAN_SPACE),
    "B": (pygame.KSCAN_Z, pygame.KSCAN_K),
    "START": (pygame.KSCAN_RETURN, pygame.KSCAN_KP_ENTER),
    "SELECT": (pygame.KSCAN_BACKSPACE, pygame.KSCAN_Q),
}
KEY_BITS = {key: BITS[name] for name, keys in _KEYS.items() for key in keys}
# Latin, Greek and Cyrillic, which the font has. Keyboards for other scripts carry US letters too.
_CHARACTERS = range(0x21, 0x530)
_SCANCODE_COUNT = 512


def legend() -> list[tuple[tuple[str, ...], str]]:
    """The caps of each button's keys, and what the button does."""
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
    # pygame's only way into the layout: this tuple, asked for a character, looks up its position.
    positions = pygame.key.ScancodeWrapper(range(_SCANCODE_COUNT))  # type: ignore[arg-type]
    return {positions[code]: chr(code).upper() for code in _CHARACTERS if chr(code).isprintable()}
