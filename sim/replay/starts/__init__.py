"""How a play of each mode begins. A mode that is not listed here is offered no replay."""

from typing import Any

from sim.machine import Machine
from sim.replay.starts.arcade import ArcadeStart
from sim.replay.starts.duels import DuelStart, PartyStart
from sim.replay.starts.missions import CampaignStart, LevelStart, TrickStart
from sim.replay.starts.start import Start

# The first that fits a play describes it.
_KINDS: tuple[type[Start], ...] = (
    ArcadeStart,
    DuelStart,
    PartyStart,
    CampaignStart,
    TrickStart,
    LevelStart,
)
START_BY_MODE = {kind.mode: kind for kind in _KINDS}


def start_of(machine: Machine, play: Any) -> Start | None:
    """Describes the round that this `Play` is about to make."""
    return next((kind.of(machine, play) for kind in _KINDS if kind.fits(play)), None)
