"""Gives each later chunk its own copy of the tables that play never reads, and of their makers.

The resident chunk can then drop its own, once it has loaded.
"""

from collections.abc import Container
from dataclasses import replace

from sim.build.leftovers import defers
from sim.build.model import GLOBAL, Statement, mark

# Nothing changes their items, or tells an item from its copy. Each comes before those it reads.
_COPIED = (
    "game.rules.builds:LEVEL_BUILDS",
    "game.rules.builds:ENEMIES",
    "game.rules.builds:DUELLISTS",
    "handheld.profiles:PROFILES",
    "handheld.profiles:Profile",
    "game.rules.builds:Build",
    "game.rules.weapons:Item",
    "game.rules.weapons:Shot",
)
# A chunk that reads another's copy. The editor's menus load both, and have no room for two.
_LENDERS = {"Editor": "LevelMarks"}


def copy_to_users(
    chunks: dict[str, list[Statement]], resident: str, exported: Container[str]
) -> dict[str, str]:
    """Changes the `chunks`, and returns each copy's chunk. `exported` symbols stay."""
    homes = {}
    for symbol in _COPIED:
        name = mark(GLOBAL, symbol)
        users = {
            chunk: found
            for chunk, statements in chunks.items()
            if (found := [statement for statement in statements if name in statement.text])
        }
        # Such as `index`, which would not find an item of another copy.
        has_method_call = any(f"{name}." in s.text for found in users.values() for s in found)
        at_home = users.pop(resident, [])
        own = [found for found in at_home if symbol in found.defines]
        is_read_later = any(defers(found) for found in at_home if found not in own)
        if symbol in exported or has_method_call or is_read_later or len(own) != 1:
            continue
        if own[0].text.startswith("class "):
            continue
        if at_home == own:
            chunks[resident].remove(own[0])
        for chunk in users:
            home = _LENDERS[chunk] if _LENDERS.get(chunk) in users else chunk
            copy = f"{symbol} in {home}"
            homes[copy] = home
            chunks[chunk] = [
                replace(found, text=found.text.replace(name, mark(GLOBAL, copy)))
                for found in (own if home == chunk else []) + chunks[chunk]
            ]
    return homes
