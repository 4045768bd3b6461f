"""Recordings that earn the campaign's medals, and how often the pilot wins each mission."""

from dataclasses import dataclass
from pathlib import Path
from statistics import mean

from game.modes.campaign import CampaignMission
from game.modes.catalogue import ALL_BANKED, MISSIONS, NO_LIFE_LOST, UNDER_PAR
from sim.machine.script import Script, parse_script
from sim.packing.levels import load_mission
from sim.paths import BOARD_ROOT
from sim.proofs.controller import Controller
from sim.proofs.pilot import Rating, attempt, rate

RECORDINGS = BOARD_ROOT / "tests" / "levels" / "recordings"
NUMBERS = range(1, MISSIONS + 1)
MEDAL_NAMES = {NO_LIFE_LOST: "no life lost", UNDER_PAR: "in time", ALL_BANKED: "all banked"}
ALL_MEDALS = sum(MEDAL_NAMES)
_MAX_ATTEMPTS = 600
# After this many attempts, two recordings will do, though one would have been smaller.
_ATTEMPTS_FOR_ONE_RECORDING = 40


@dataclass(frozen=True)
class Take:
    """A recorded win on one life."""

    seed: int
    script: Script
    medals: int


def start(number: int, seed: int) -> CampaignMission:
    return CampaignMission(seed, number, load_mission(number))


def record(number: int) -> list[Take]:
    """Returns wins by the pilot that together earn as many of a mission's medals as it could."""
    level = load_mission(number)
    takes: list[Take] = []
    for seed in range(_MAX_ATTEMPTS):
        earned = medals_of(takes)
        wants_one = seed < _ATTEMPTS_FOR_ONE_RECORDING
        if earned == ALL_MEDALS and (len(takes) == 1 or not wants_one):
            break
        mission = CampaignMission(seed, number, level)
        script = attempt(mission, seed, only_banks=wants_one or not earned & ALL_BANKED).script
        if mission.medals == ALL_MEDALS or mission.medals & ~earned:
            takes = [take for take in takes if take.medals & ~mission.medals]
            takes.append(Take(seed, script, mission.medals))
    return takes


def medals_of(takes: list[Take]) -> int:
    return sum(medal for medal in MEDAL_NAMES if any(take.medals & medal for take in takes))


def recordings_of(number: int) -> list[Path]:
    return sorted(RECORDINGS.glob(f"{number:02}-seed-*.txt"))


def replace_recordings(number: int, takes: list[Take]) -> None:
    for path in recordings_of(number):
        path.unlink()
    for take in takes:
        medals = ", ".join(name for medal, name in MEDAL_NAMES.items() if take.medals & medal)
        text = f"# Mission {number}: {medals}. Written by `ricochet prove`.\n{take.script}"
        (RECORDINGS / f"{number:02}-seed-{take.seed}.txt").write_bytes(text.encode())


def replay(path: Path) -> Take:
    number, seed = map(int, path.stem.split("-seed-"))
    script = parse_script(path.read_text(), str(path))
    mission = start(number, seed)
    Controller(mission).follow(script)
    return Take(seed, script, mission.medals)


def rate_mission(number: int, seeds: range) -> Rating:
    level = load_mission(number)
    return rate(lambda seed: CampaignMission(seed, number, level), seeds)


def averages(rates: list[float], missions: int) -> list[float]:
    """Returns the mean rate of each group of `missions` missions in a row."""
    return [mean(rates[first : first + missions]) for first in range(0, len(rates), missions)]
