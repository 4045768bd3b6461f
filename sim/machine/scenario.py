"""Everything besides the buttons that decides how a run goes."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from game.modes.arcade.garage import read_kit
from game.modes.arcade.objectives import MAX_FIRST_ARENA
from game.modes.arcade.offers import upgrades_named
from game.save.store import SAVE_FILE
from sim.firmware.boards import BOARDS, MAX_PADS

SEED_LIMIT = 1 << 30
DRIVERS = ("human", "easy", "normal", "hard")
# The game refuses a far smaller level file, so the rest of a huge one need not be carried.
MAX_FILE_BYTES = 16 * 1024
MAX_FILES = 2000
# These starts are not level files. Each may name a certain number of drivers.
TANKS_BY_START = {"": range(0), "stress": range(0), "maze": range(2, 5), "arcade": range(1, 2)}


@dataclass(frozen=True)
class Scenario:
    board: str = "pybadge"
    seed: int = 0
    start: str = ""
    tanks: str = ""
    # The save has two copies: one in nvm, and one in its file.
    save: bytes = b""
    files: Mapping[str, bytes] = field(default_factory=dict)
    save_file: bytes = b""
    # An arcade run starts in this arena, as practice. With 0 it is an ordinary run.
    arena: int = 0
    # That practice starts with the upgrades in this list, such as "Fork,Trident".
    upgrades: str = ""
    # This has the numbers of an arcade run's tank and rank, such as "2,1".
    kit: str = ""
    # This many extra pads are plugged in at power-on.
    pads: int = 0

    @property
    def drive_files(self) -> dict[str, bytes]:
        """Returns all that is on the drive besides the game."""
        return {**self.files, **({SAVE_FILE: self.save_file} if self.save_file else {})}

    @property
    def settings(self) -> dict[str, str]:
        """Returns what settings.toml would hold."""
        values = {"SEED": str(self.seed), "START": self.start, "TANKS": self.tanks}
        values |= {"ARENA": str(self.arena or ""), "UPGRADES": self.upgrades, "KIT": self.kit}
        return {f"RICOCHET_{name}": value for name, value in values.items() if value}

    def in_level(self, name: str, data: bytes) -> "Scenario":
        """Returns a copy of the scenario that starts in this level file."""
        path = f"/levels/{name.lstrip('.') or 'level'}.txt"
        return replace(self, start=path, files={path: data})

    def in_pack(self, name: str, levels: Mapping[str, bytes]) -> "Scenario":
        """Returns a copy that starts in the first of these level files.

        `levels` is keyed by name.
        """
        folder = f"/levels/{name.lstrip('.') or 'pack'}"
        files = {f"{folder}/{file}": data for file, data in levels.items()}
        return replace(self, start=min(files, key=str.lower), files=files)


def parse_number(text: str, low: int, high: int) -> int:
    digits = text.strip()
    if digits.isascii() and digits.isdigit() and len(digits) < 20 and low <= int(digits) <= high:
        return int(digits)
    raise ValueError(f"{text[:24]!r} is not a whole number from {low} to {high}")


def parse_seed(text: str) -> int:
    return parse_number(text, 0, SEED_LIMIT - 1)


def parse_arena(text: str) -> int:
    return parse_number(text, 1, MAX_FIRST_ARENA)


def parse_upgrades(text: str) -> str:
    return ",".join(upgrade.name for upgrade in upgrades_named(text))


def parse_kit(text: str) -> str:
    return ",".join(map(str, read_kit(text)))


def parse_pads(text: str) -> int:
    return parse_number(text, 0, MAX_PADS)


def parse_board(text: str) -> str:
    if text.lower() not in BOARDS:
        raise ValueError(f"{text[:24]!r} is not a board; use {', '.join(BOARDS)}")
    return text.lower()


def parse_tanks(text: str) -> str:
    names = [name.strip().lower() for name in text.split(",")]
    for name in names:
        if name not in DRIVERS:
            raise ValueError(f"{name[:24]!r} is not a driver; use {', '.join(DRIVERS)}")
    return ",".join(names)


def check_tanks(scenario: Scenario) -> None:
    """Raises ValueError if the scenario names the wrong number of drivers for its start."""
    if scenario.start not in TANKS_BY_START:
        if scenario.tanks not in ("", "human,human"):
            raise ValueError("name human,human for a level that two people play")
    elif scenario.tanks and len(scenario.tanks.split(",")) not in TANKS_BY_START[scenario.start]:
        raise ValueError(
            "name 2 to 4 drivers for a maze, such as human,hard, or one for the arcade"
        )
