"""All the dots of one round: the shells, then the kill's trail, then the aim."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.rules.shells import MOST_SHELLS
from game.view.aim import Aim
from game.view.dots import Dots
from game.view.kill_trail import KillTrail
from game.view.shots import shell_colour, show_shells

if TYPE_CHECKING:
    from typing import Any

    from game.modes.match import Match
    from game.view.arena import ArenaView
    from game.view.atlas import Atlas

_TRAIL_DOT = MOST_SHELLS
_FIRST_AIM_DOT = _TRAIL_DOT + 1


class Overlay:
    def __init__(self, atlas: Atlas, arena: ArenaView, match: Match, aiming_line: bool) -> None:
        """It becomes the last of the arena's parts."""
        self.aim = Aim(match.people, aiming_line)
        things: list[Any] = list(match.world.shells.pool)
        things += [None] + self.aim.spots
        dots = Dots(atlas, arena.dot_sheet, arena.painter, things)
        self.trail = KillTrail(dots, _TRAIL_DOT)
        arena.parts.append(show_shells(dots, [shell_colour(colour) for colour in arena.colours]))
        arena.parts.append(self.aim.show(dots, _FIRST_AIM_DOT, match.world))
