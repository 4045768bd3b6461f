"""Reads the lines of an art or sound file."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator


class AssetError(Exception):
    def __init__(self, name: str) -> None:
        super().__init__(f"game/assets/{name}.txt is missing or damaged. Flash the game again.")


def lines_of(name: str) -> Iterator[bytes]:
    """Without comments and blank lines."""
    with open(f"/game/assets/{name}.txt", "rb") as file:
        for line in file:
            line = line.strip(b" \t\r\n\xef\xbb\xbf")
            if line and not line.startswith(b"#"):
                yield line
