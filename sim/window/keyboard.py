"""What the keys are called: by their positions, and on this keyboard."""

import pygame

KEY_NAMES = {
    code: name.removeprefix("KSCAN_")
    for name, code in vars(pygame).items()
    if name.startswith("KSCAN_")
}
# The font has Latin, Greek and Cyrillic. Keyboards for other scripts carry US letters too.
_CHARACTERS = range(0x21, 0x530)
_SCANCODE_COUNT = 512


def layout_caps() -> dict[str, str]:
    """Returns the letter on each key that has one."""
    # This is pygame's only way into the layout. Indexed by a character, the tuple gives its
    # position.
    positions = pygame.key.ScancodeWrapper(range(_SCANCODE_COUNT))  # type: ignore[arg-type]
    letters = {positions[code]: chr(code) for code in _CHARACTERS if chr(code).isprintable()}
    return {name: letters[code].upper() for code, name in KEY_NAMES.items() if code in letters}
