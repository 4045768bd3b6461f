"""The firmware's table of names, which keeps every name that it ever loads."""

# The table grows in pieces of 10, 20, 40… names.
_FIRST_PIECE_NAMES = 10
_ENTRY_BYTES = 6
_PIECE_BYTES = 24


def table_bytes(names: int, letters: int) -> int:
    """The heap that so many names take, with so many bytes of text between them."""
    total, room, piece = letters, 0, _FIRST_PIECE_NAMES
    while room < names:
        total += _PIECE_BYTES + _ENTRY_BYTES * piece
        room += piece
        piece *= 2
    return total
