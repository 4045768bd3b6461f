"""Stand-ins for the characters that the font lacks."""

# What stands in for each letter from U+00C0 to U+017F.
_ACCENTED = (
    b"AAAAAAACEEEEIIIIDNOOOOOxOUUUUYPsaaaaaaaceeeeiiiidnooooo/ouuuuypy"
    b"AaAaAaCcCcCcCcDdDdEeEeEeEeEeGgGgGgGgHhHhIiIiIiIiIiJjJjKkkLlLlLlL"
    b"lLlNnNnNnnNnOoOoOoOoRrRrRrSsSsSsSsTtTtTtUuUuUuUuUuUuWwYyYZzZzZzs"
)


def substitute(code: int) -> int:
    """The code of what stands in for a character that the font lacks, or 0 for a lone accent."""
    if 0x300 <= code < 0x370:
        return 0
    return _ACCENTED[code - 0xC0] if 0xC0 <= code < 0x180 else 39 if code == 0x2019 else 63
