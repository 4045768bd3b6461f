"""The one exception that the command line turns into a message, and how text is made safe."""

import sys
import unicodedata

# These categories are control codes, marks that reorder or hide text, and the bytes of a name that
# is not Unicode.
_UNSAFE_CATEGORIES = ("Cc", "Cf", "Cs", "Zl", "Zp")
# The two joiners are part of ordinary words and emoji.
_HARMLESS = "\n\u200c\u200d"


class UserError(Exception):
    """Something the user can put right. The text names the cause and what to do."""


def printable(text: object) -> str:
    """Returns the text with control codes spelt out, as `\\x1b`. Line breaks stay."""
    return "".join(
        ascii(letter)[1:-1]
        if letter not in _HARMLESS and unicodedata.category(letter) in _UNSAFE_CATEGORIES
        else letter
        for letter in str(text)
    )


def complain(cause: object) -> None:
    print(f"ricochet: {printable(cause)}", file=sys.stderr, flush=True)
