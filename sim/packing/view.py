"""The modules of the game's view, for their tables.

They import the firmware's `_stage`, which is not called here. The simulator's stand-in will do.
"""

import sys

from sim.firmware import stage

sys.modules.setdefault("_stage", stage)

from game.view import aim, effects, props, reactions, shots, tank_sprite  # noqa: E402

__all__ = ["aim", "effects", "props", "reactions", "shots", "tank_sprite"]
