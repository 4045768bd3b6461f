"""What the world's round things have in common."""

from __future__ import annotations

from game.physics.bodies import Body

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.rules.shell import Shell
    from game.rules.tank import Tank
    from game.rules.world import World


class Thing(Body):
    """A body in the world. One that is out of the index is out of play."""

    def struck(self, world: World, shell: Shell) -> bool:
        """A shell overlaps it. Returns whether that spends the shell."""
        return False

    def touched(self, world: World, tank: Tank) -> None:
        """A tank overlaps it."""

    def blasted(self, world: World, owner: int) -> None:
        """A mine went off beside it."""
