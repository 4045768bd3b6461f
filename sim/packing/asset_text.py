"""The lines of an asset's file, without comments and blank ones."""

import re
from collections import deque
from collections.abc import Iterator
from io import StringIO

from sim.errors import UserError


class AssetText:
    def __init__(self, path: str, data: bytes, words_have_hashes: bool = False) -> None:
        """Where words may hold a `#`, only one that stands alone starts a comment."""
        comment = re.compile(r"(?<!\S)#(?!\S)" if words_have_hashes else "#")
        self._path = path
        self._line = 1
        if b"\0" in data:
            raise self.error("not plain text; save it as UTF-8")
        # Only a comment can hold more than ASCII, so its encoding does not matter.
        lines = enumerate(StringIO(data.decode("utf-8-sig", "replace"), newline=None), 1)
        split = ((number, comment.split(line)[0].split()) for number, line in lines)
        self._waiting = deque((number, words) for number, words in split if words)

    def __iter__(self) -> Iterator[list[str]]:
        """Yields the words of each line that is left."""
        while self._waiting:
            self._line, words = self._waiting.popleft()
            yield words

    def error(self, cause: str) -> UserError:
        """Returns an error about the line that was last read."""
        return UserError(f"{self._path}:{self._line}: {cause}")

    def next_word(self) -> str:
        """Peeks at the first word of the next line, without consuming the line."""
        return self._waiting[0][1][0].lower() if self._waiting else ""

    def words_after(self, keyword: str) -> list[str]:
        first, *rest = next(iter(self), [""])
        if first.lower() != keyword:
            raise self.error(f"expected a line that starts with '{keyword}'")
        return rest

    def numbers(self, keyword: str, count: int, most: int) -> list[int]:
        words = self.words_after(keyword)
        if len(words) != count:
            raise self.error(f"'{keyword}' takes {count} numbers")
        return [self.number(word, 1, most, keyword) for word in words]

    def number(self, word: str, least: int, most: int, what: str) -> int:
        if not (
            word.isascii() and word.isdigit() and len(word) < 10 and least <= int(word) <= most
        ):
            raise self.error(f"{what} must be {least} to {most}, not {word[:20]!r}")
        return int(word)
