"""What a level's keys do to it."""

from __future__ import annotations

from game.physics.tiles import PIT, base_of
from game.physics.units import COLUMNS, HALF_TILE, ROWS, TILE
from game.rules.level import BOSS_NAMES, BossSpawn, Level
from game.rules.marks import MAX_LETTERS

KEYS = ("name", "theme", "hint", "par", "bounces", "boss", "goal")
# Releases up to 2.2.0 left these keys to the author, so any other value is a note and no error.
SHARED_KEYS = ("boss", "goal")
BANK = "bank"
SURVIVE = "survive"
MAX_SURVIVE_SECONDS = 999
_SECONDS_WORDS = ("", "s", "sec", "secs", "second", "seconds")

# A boss leaves the handheld only the time and the heap for this many sentries.
MAX_BOSS_SENTRIES = 2
# A boss starts as near to this tile as it can, and at least this many tiles from the player.
_BOSS_COLUMN = 15
_BOSS_ROW = 7
_BOSS_DISTANCE = 5


class KeyConflict(Exception):
    """The level cannot be played with this key."""

    def __init__(self, key: str, cause: str) -> None:
        super().__init__(cause)
        self.key = key
        self.cause = cause


def plain_value(key: str, value: str) -> str:
    """Returns a shared key's value as the game writes it, or "" if it is the author's note."""
    value = value.lower()
    if key == "boss":
        return value if value in BOSS_NAMES else ""
    if value.startswith(SURVIVE):
        time = value[len(SURVIVE) :].lstrip(" ")
        unit = time.lstrip("0123456789")
        seconds = int("0" + time[: len(time) - len(unit)])
        if 0 < seconds <= MAX_SURVIVE_SECONDS and unit.lstrip(" ") in _SECONDS_WORDS:
            return f"{SURVIVE} {seconds}"
    return value if value == BANK else ""


def is_fight(keys: dict[str, str]) -> bool:
    """Says whether the keys give a boss or a time to survive. They must hold no author's notes."""
    return "boss" in keys or keys.get("goal", BANK) != BANK


def apply_keys(level: Level, keys: dict[str, str]) -> None:
    """Raises KeyConflict."""
    level.name = keys.get("name", "")[:MAX_LETTERS]
    level.theme = keys.get("theme", level.theme)
    if "par" in keys:
        level.par = int(keys["par"])
    if "bounces" in keys:
        level.bounces = int(keys["bounces"])
    goal = plain_value("goal", keys.get("goal", ""))
    if goal == BANK:
        level.banks_only = True
        level.hint = "Only bank shots hurt"
    elif goal:
        if level.par:
            raise KeyConflict("goal", "a puzzle has no clock: remove the par or goal")
        level.survive_seconds = int(goal[len(SURVIVE) + 1 :])
        level.hint = "Hold out"
    if boss := plain_value("boss", keys.get("boss", "")):
        if cause := _boss_conflict(level):
            raise KeyConflict("boss", cause)
        level.boss = _boss_spawn(level, boss)
    level.hint = keys.get("hint", "")[:MAX_LETTERS] or level.hint


def _boss_conflict(level: Level) -> str:
    if len(level.starts) > 1:
        return "a boss fights alone: remove the other tanks"
    if len(level.sentry_spawns) > MAX_BOSS_SENTRIES:
        return f"too many sentries: at most {MAX_BOSS_SENTRIES} with a boss"
    if level.par:
        return "a puzzle has no boss: remove the par or boss"
    if level.survive_seconds:
        return "a boss must be beaten: remove the goal"
    return ""


def _boss_spawn(level: Level, name: str) -> BossSpawn:
    player = level.starts[0]
    best = None
    minimum = 0
    for row in range(1, ROWS - 1):
        for column in range(1, COLUMNS - 1):
            distance = abs(column - _BOSS_COLUMN) + abs(row - _BOSS_ROW)
            if best is None or distance < minimum:
                x, y = column * TILE + HALF_TILE, row * TILE + HALF_TILE
                is_apart = max(abs(x - player.x), abs(y - player.y)) >= _BOSS_DISTANCE * TILE
                if is_apart and _has_room_for_boss(level, row * COLUMNS + column):
                    best, minimum = BossSpawn(name, x, y), distance
    if not best:
        cause = f"no room for the boss: clear 3 x 3 tiles, {_BOSS_DISTANCE} from the player"
        raise KeyConflict("boss", cause)
    return best


def _has_room_for_boss(level: Level, place: int) -> bool:
    """A boss covers the tiles round its place, and hovers over pits."""
    for middle in (place - COLUMNS, place, place + COLUMNS):
        for beside in range(middle - 1, middle + 2):
            if base_of(level.terrain[beside]) > PIT:
                return False
    return True
