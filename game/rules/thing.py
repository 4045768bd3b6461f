"""Anything in the arena that a shell, a tank or a blast can meet."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.physics.bodies import Body

if TYPE_CHECKING:
    from game.rules.shell import Shell
    from game.rules.tank import Tank
    from game.rules.world import World


class Thing(Body):
    # A shot that has bounced less often than this glances off.
    banks_needed = 0

    def struck(self, world: World, shell: Shell) -> bool:
        """A shell overlaps it. Returns whether that spends the shell."""
        return False

    def touched(self, world: World, tank: Tank) -> None:
        """A tank overlaps it."""

    def blasted(self, world: World, by: Tank) -> None:
        """A mine of this tank's went off beside it."""
