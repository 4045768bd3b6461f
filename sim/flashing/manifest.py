"""The list on the drive that tells the game's files from the owner's."""

import hashlib
import re
from collections.abc import Mapping

# The file is not hidden, or file managers would leave it behind when the zip's contents are dragged
# across.
NAME = "ricochet-files.txt"
_HEADER = "# Ricochet's files. `ricochet flash` and `ricochet remove` rely on this list."
_DIGEST_LENGTH = 16
# A line may name only a place that the game installs to, so that no damage can point it at a save.
_LINE = re.compile(
    rf"([0-9a-f]{{{_DIGEST_LENGTH}}}) "
    r"(boot\.py|code\.py|ricochet-readme\.txt|ricochet(?:/[^./\\:\0][^/\\:\0]*)+)"
)


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:_DIGEST_LENGTH]


def render(files: Mapping[str, bytes]) -> bytes:
    lines = [f"{digest(files[path])} {path}" for path in sorted(files)]
    return "\n".join([_HEADER, *lines, ""]).encode()


def parse(data: bytes) -> dict[str, str] | None:
    """Returns the digests by path, or None if the data is not a manifest.

    A damaged line is skipped: its file then counts as the owner's, which is the safe mistake.
    """
    lines = data.decode("utf-8-sig", errors="replace").splitlines()
    if lines[:1] != [_HEADER]:
        return None
    return {match[2]: match[1] for line in lines if (match := _LINE.fullmatch(line))}
