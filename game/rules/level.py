"""What a round starts from: tiles, and where things are."""

# compiler: set-up level

from __future__ import annotations

from typing import TYPE_CHECKING

from game.physics.units import PLACES

if TYPE_CHECKING:
    from game.rules.tank_specs import TankSpec

THEMES = ("yard", "dunes", "frost", "foundry", "neon")
BOSS_NAMES = ("bastion", "ram", "prism", "overlord")
MAX_PAR = 9
MAX_BOUNCES = 9


class Spawn:
    def __init__(self, spec: TankSpec, x: int, y: int) -> None:
        self.spec = spec
        self.x = x
        self.y = y


class SentrySpawn:
    """Where a sentry starts, and in which direction."""

    def __init__(self, cell: int, direction: int) -> None:
        self.cell = cell
        self.direction = direction


class BossSpawn:
    def __init__(self, name: str, x: int, y: int) -> None:
        self.name = name
        self.x = x
        self.y = y


class Level:
    # A level is crowded if computer tanks play it while the pads may be in use.
    is_crowded = False

    def __init__(self) -> None:
        # The terrain has the tile at each place.
        self.terrain = bytearray(PLACES)
        # The player's start comes first.
        self.starts: list[Spawn] = []
        self.sentry_spawns: list[SentrySpawn] = []
        self.boss: BossSpawn | None = None
        # These two lists hold cells.
        self.targets: list[int] = []
        self.crate_spots: list[int] = []
        self.name = self.hint = ""
        self.theme = THEMES[0]
        # A puzzle has a par, the shells that earn three stars, and may limit each shell's bounces.
        self.par: int | None = None
        self.bounces: int | None = None
        # With a time to survive, fallen enemies come back, and the level is won when it is up.
        self.survive_seconds = 0
        # If this is set, direct shots glance off the enemies.
        self.banks_only = False
        # A campaign mission that is won within this time earns a medal.
        self.par_seconds = 0
