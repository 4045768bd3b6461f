"""Shells that touch destroy each other."""

from __future__ import annotations

from game.physics.circle import overlaps
from game.rules import events
from game.rules.kinds import SHOTS
from game.rules.shell import RADIUS, Shell

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.rules.world import World


class Clashes:
    """Keeps the shells sorted by x, so that each need only be tested against its neighbours."""

    def __init__(self, pool: list[Shell]) -> None:
        self._order = list(pool)
        self._doomed = list(pool)
        self._doomed_count = 0

    def settle(self, world: World) -> None:
        reach = 2 * RADIUS
        rightmost = -reach
        place = 0
        for shell in self._order:
            x = shell.x
            if x - rightmost >= reach:
                rightmost = x
            elif shell.flying:
                self._sort_in(shell, place, reach)
                if x > rightmost:
                    rightmost = x
            place += 1
        # Afterwards, since spending a shell moves it and a frag bursts into more.
        while self._doomed_count:
            self._doomed_count -= 1
            shell = self._doomed[self._doomed_count]
            if shell.flying and shell.expires < 0:
                world.events.add(events.CLASH, shell.x, shell.y)
                world.shells.finish(world, shell)

    def _sort_in(self, shell: Shell, place: int, reach: int) -> None:
        order = self._order
        x = shell.x
        while place:
            place -= 1
            other = order[place]
            dx = x - other.x
            if dx >= reach:
                return
            if dx < 0:
                order[place] = shell
                order[place + 1] = other
            dy = shell.y - other.y
            if -reach < dy < reach and overlaps(dx, dy, reach) and _can_clash(shell, other):
                self._doom(shell)
                self._doom(other)

    def _doom(self, shell: Shell) -> None:
        if shell.expires >= 0:
            shell.expires = -1
            self._doomed[self._doomed_count] = shell
            self._doomed_count += 1


def _can_clash(one: Shell, other: Shell) -> bool:
    """Beams pass through shells, and the fragments of one burst through each other."""
    if SHOTS[one.kind].pace > 1 or SHOTS[other.kind].pace > 1:
        return False
    return one.born != other.born or one.owner is not other.owner
