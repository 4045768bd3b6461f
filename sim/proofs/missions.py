"""Winning recordings of the missions, and how often the pilot wins each."""

from pathlib import Path
from statistics import mean

from game.modes.levels import MISSIONS

from game.modes.campaign import Campaign
from sim.machine.script import Script
from sim.paths import BOARD_ROOT
from sim.proofs.hands import Hands
from sim.proofs.pilot import attempt

RECORDINGS = BOARD_ROOT / "tests" / "levels" / "recordings"
NUMBERS = range(1, MISSIONS + 1)
_RECORDING_SEED = 0
_MOST_TAKES = 2000


def recording_path(number: int) -> Path:
    return RECORDINGS / f"{number:02}.txt"


def record(number: int) -> Script | None:
    """The buttons of the pilot's first win of a mission on one life."""
    for take in range(_MOST_TAKES):
        campaign = Campaign(_RECORDING_SEED, number)
        script = attempt(campaign, take).script
        if campaign.won and campaign.world.tanks[0].alive:
            return script
    return None


def replay(number: int, script: Script) -> Campaign:
    campaign = Campaign(_RECORDING_SEED, number)
    Hands(campaign).follow(script)
    return campaign


def win_rate(number: int, attempts: int, first_seed: int = 0) -> float:
    """The percentage of attempts in which the pilot wins a mission on one life."""
    wins = 0
    for seed in range(first_seed, first_seed + attempts):
        campaign = Campaign(seed, number)
        attempt(campaign, seed)
        wins += campaign.won
    return 100 * wins / attempts


def averages(rates: list[float], missions: int) -> list[float]:
    """The mean of each run of so many missions."""
    return [mean(rates[first : first + missions]) for first in range(0, len(rates), missions)]
