"""A run's chance."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.rules.dice import Dice

if TYPE_CHECKING:
    from game.modes.arcade.run import Run


def dice_for(run: Run, purpose: int) -> Dice:
    """The same for everyone who reaches this arena of this seed, however they played."""
    return Dice(Dice(run.seed).new_seed() ^ Dice(run.arena).new_seed() ^ purpose)
