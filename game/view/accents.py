"""Stand-ins for the characters that the font lacks."""

_FIRST_ACCENTED = 0xC0
# These plain letters stand in for the characters from _FIRST_ACCENTED on.
_PLAIN_LETTERS = (
    b"AAAAAAACEEEEIIIIDNOOOOOxOUUUUYPsaaaaaaaceeeeiiiidnooooo/ouuuuypy"
    b"AaAaAaCcCcCcCcDdDdEeEeEeEeEeGgGgGgGgHhHhIiIiIiIiIiJjJjKkkLlLlLlL"
    b"lLlNnNnNnnNnOoOoOoOoRrRrRrSsSsSsSsTtTtTtUuUuUuUuUuUuWwYyYZzZzZzs"
)
_LONE_ACCENTS = range(0x300, 0x370)
_CURLY_APOSTROPHE = 0x2019


def substitute(code: int) -> int:
    """Returns the code that stands in for a character, or 0 if the character is left out."""
    if code in _LONE_ACCENTS:
        return 0
    if 0 <= code - _FIRST_ACCENTED < len(_PLAIN_LETTERS):
        return _PLAIN_LETTERS[code - _FIRST_ACCENTED]
    return ord("'" if code == _CURLY_APOSTROPHE else "?")
