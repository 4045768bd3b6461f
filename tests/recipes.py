"""Reads the recipes of docs/extending.md, and follows them on a copy of the source."""

import os
import re
import warnings

from sim.paths import BOARD_ROOT

GUIDE = (BOARD_ROOT / "docs/extending.md").read_text(encoding="utf-8")
RECIPES = dict(re.findall(r"^## ([^\n]*)\n.*?```diff\n(.*?)```", GUIDE, re.MULTILINE | re.DOTALL))
# A recipe builds on these.
EARLIER = {"A best score": ("A mode",)}
ARE_ALL_WANTED = bool(os.environ.get("RICOCHET_ALL_RECIPES"))
# These are a constant's number, an option's place, a tile's picture and a mark's letter.
_CLAIM = re.compile(r'^[A-Z]\w+( = \d+)\b|(\b(?:place|picture)=\d+|Mark\(".")', re.MULTILINE)


class Outdated(Exception):
    """The source has taken a recipe's place, or one of its numbers."""


def text_of(path):
    return (BOARD_ROOT / path).read_text(encoding="utf-8")


def edits_of(heading):
    """For each file of a recipe: `---` or `+++`, its path, and its edits."""
    parts = re.split(r"^(---|\+\+\+) (.*)\n", RECIPES[heading], flags=re.MULTILINE)
    return list(zip(parts[1::3], parts[2::3], parts[3::3], strict=True))


def changed_by(*headings):
    """The files that recipes change, in turn. Where one says to draw, a picture is copied."""
    files = {}
    for heading in dict.fromkeys(
        one for last in headings for one in (*EARLIER.get(last, ()), last)
    ):
        for sign, path, edits in edits_of(heading):
            if (BOARD_ROOT / path).exists() == (sign == "+++") and path not in files:
                raise Outdated(path)
            text = _added(edits) if sign == "+++" else files.get(path) or text_of(path)
            for old, new in re.findall(r"^-(.*)\n((?:\+.*\n)+)", edits, re.MULTILINE):
                text = _replaced(text, old, _added(new).removesuffix("\n"))
            if path.startswith("game/assets/art/"):
                text = re.sub(r"^(?:.* )?([.\da-f]{8,})$", _one_more, text, flags=re.MULTILINE)
            files[path] = text
    if "An enemy" in headings:
        files["game/assets/art/tanks/hornet.txt"] = text_of("game/assets/art/tanks/dart.txt")
    return files


def _added(lines):
    return re.sub(r"^\+", "", lines, flags=re.MULTILINE)


def _replaced(text, old, new):
    if text.count(old) != 1 or new in text:
        raise Outdated(old)
    if taken := set(_CLAIM.findall(new)) & set(_CLAIM.findall(text.replace(old, ""))):
        raise Outdated("".join(min(taken)))
    return text.replace(old, new)


def _one_more(row):
    """The new image is a copy of the last, with its blank pixels in colour 1."""
    return f"{row[0]} {row[1].replace('.', '1')}"


def _applies(heading):
    try:
        changed_by(heading)
    except Outdated as outdated:
        if ARE_ALL_WANTED:
            raise
        warnings.warn(f"the recipe {heading!r} no longer applies at: {outdated}", stacklevel=1)
        return False
    return True


APPLICABLE = list(filter(_applies, RECIPES))


def follows(heading):
    """Leaves a test out once its recipe has been followed in the source itself."""
    return lambda test: test if heading in APPLICABLE else None
