"""The tanks that a run can start with."""

from __future__ import annotations

from game.modes.arcade.ranks import TOP_RANK
from game.modes.arcade.run import Run
from game.rules import upgrades
from game.rules.tank_specs import HUMAN, PLAYER


class StartingTank:
    """`sheet` is its picture in art/tanks. `line` says how it plays, in two lines of 26 letters."""

    def __init__(self, name: str, sheet: str, fitted: tuple[int, ...], line: str) -> None:
        self.name = name
        self.sheet = sheet
        # The tank starts with these upgrades, which cost it a life.
        self.fitted = fitted
        self.line = line


HUSTLER = 1
SNIPER = 2
SCOUT = 3
ANVIL = 4
# A saved run holds its tank's index, so a new tank goes at the end.
TANKS = (
    StartingTank("Cadet", PLAYER.name, (), "No tricks, and no flaws.\nIt has a life more."),
    StartingTank(
        "Hustler",
        "hustler",
        (upgrades.SIGHTS, upgrades.PURIST),
        "Only bank shots hurt, but\nthey score double.",
    ),
    StartingTank(
        "Sniper",
        "sniper",
        (upgrades.SKEWER, upgrades.MAGNUM),
        "Just three shells, but\nfast ones that pierce.",
    ),
    StartingTank(
        "Scout",
        "scout",
        (upgrades.DASH, upgrades.TURBO),
        "Quick, and leaps through\nshots. Slow to reload.",
    ),
    StartingTank(
        "Anvil",
        "anvil",
        (upgrades.SHOCKWAVE, upgrades.ARMOUR),
        "Slow, but survives a hit.\nIts bounces freeze foes.",
    ),
)


def new_run(seed: int, tank: int = 0, rank: int = 0, driver: str = HUMAN) -> Run:
    run = Run(seed, driver)
    run.tank = tank
    run.rank = rank
    run.lives -= bool(TANKS[tank].fitted)
    for upgrade in TANKS[tank].fitted:
        run.levels[upgrade] = 1
    return run


def read_kit(text: str) -> tuple[int, int]:
    """Reads the numbers of a tank and a rank, such as "2,1". Raises ValueError for any other."""
    for tank in range(len(TANKS)):
        for rank in range(TOP_RANK + 1):
            if text.replace(" ", "") == f"{tank},{rank}":
                return tank, rank
    raise ValueError(f"a kit is a tank and a rank, from 0,0 to {len(TANKS) - 1},{TOP_RANK}")
