"""The game's own levels in the pack, where all is worked out beforehand."""

from __future__ import annotations

import struct
from typing import TYPE_CHECKING

from game.physics.units import PLACES
from game.rules.level import BOSS_NAMES, THEMES, BossSpawn, Level, SentrySpawn, Spawn
from game.rules.tank_specs import LEVEL_SPECS

if TYPE_CHECKING:
    from game.assets.pack import Pack

# With this prefix, a level's name finds its marks and keys, packed as in a slot of the editor's.
DRAWING_OF = "drawing/"

# A level starts with its boss and that boss's position, the seconds to survive, and `banks_only`.
_GOAL = "<b3HB"
# The head has the theme, par, bounces and par seconds. Then it counts what follows it: the bytes of
# the name and of the hint, the starts, sentries, targets and crate spots. The terrain comes last.
_HEAD = "<BbbH6B"
_NAME_BYTES_FIELD = 4
_START = "<BHH"
_SENTRY = "<HB"
_ABSENT = -1
# The built-in pack has these missions of the campaign.
_HALL_OF_MIRRORS = (4, 13, 19, 22, 26, 29)


def mission_name(number: int) -> str:
    return f"levels/campaign/{number:02}"


def trick_name(number: int) -> str:
    return f"levels/tricks/{number:02}"


def hall_name(number: int) -> str:
    return mission_name(_HALL_OF_MIRRORS[number - 1])


def pack_level(level: Level) -> bytes:
    name, hint = level.name.encode(), level.hint.encode()
    cells = level.targets + level.crate_spots
    boss = level.boss
    boss_fields = (BOSS_NAMES.index(boss.name), boss.x, boss.y) if boss else (_ABSENT, 0, 0)
    parts = [
        struct.pack(_GOAL, *boss_fields, level.survive_seconds, level.banks_only),
        struct.pack(
            _HEAD,
            THEMES.index(level.theme),
            _ABSENT if level.par is None else level.par,
            _ABSENT if level.bounces is None else level.bounces,
            level.par_seconds,
            len(name),
            len(hint),
            len(level.starts),
            len(level.sentry_spawns),
            len(level.targets),
            len(level.crate_spots),
        ),
        name,
        hint,
    ]
    parts += [
        struct.pack(_START, LEVEL_SPECS.index(one.spec), one.x, one.y) for one in level.starts
    ]
    parts += [struct.pack(_SENTRY, one.cell, one.direction) for one in level.sentry_spawns]
    return b"".join(parts) + struct.pack(f"<{len(cells)}H", *cells) + level.terrain


def load_name(pack: Pack, name: str) -> str:
    """Returns a level's title, which is quicker to read than the whole level."""
    pack.seek(name)
    pack.unpack(_GOAL)
    return str(pack.file.read(pack.unpack(_HEAD)[_NAME_BYTES_FIELD]), "utf-8")


def has_boss(pack: Pack, name: str) -> bool:
    pack.seek(name)
    return pack.unpack(_GOAL)[0] != _ABSENT


def load_level(pack: Pack, name: str) -> Level:
    level = Level()
    pack.seek(name)
    boss, x, y, level.survive_seconds, banks_only = pack.unpack(_GOAL)
    level.banks_only = bool(banks_only)
    if boss != _ABSENT:
        level.boss = BossSpawn(BOSS_NAMES[boss], x, y)
    theme, par, bounces, seconds, letters, hint_letters, starts, sentry_spawns, targets, spots = (
        pack.unpack(_HEAD)
    )
    level.theme = THEMES[theme]
    level.par = None if par == _ABSENT else par
    level.bounces = None if bounces == _ABSENT else bounces
    level.par_seconds = seconds
    level.name = str(pack.file.read(letters), "utf-8")
    level.hint = str(pack.file.read(hint_letters), "utf-8")
    for _ in range(starts):
        spec, x, y = pack.unpack(_START)
        level.starts.append(Spawn(LEVEL_SPECS[spec], x, y))
    level.sentry_spawns = [SentrySpawn(*pack.unpack(_SENTRY)) for _ in range(sentry_spawns)]
    level.targets = list(pack.unpack(f"<{targets}H"))
    level.crate_spots = list(pack.unpack(f"<{spots}H"))
    level.terrain[:] = pack.file.read(PLACES)
    return level
