"""The code that stays in the heap and belongs to no one mode.

The comments that start with `compiler:` are directives, which docs/build.md explains.
"""

# ruff: noqa: F401

# These modules stay for good, so that the level list and the editor can use them without play.
from game.physics import circles, flight
from game.rules import tank_specs
from game.ui import box, menu
from game.view import floor, painter


# compiler: chunk
def play() -> None:
    # Most modes use `mission` and `fire`, which would take more heap in a file of their own.
    from game.modes import mission
    from game.rules import fire
    from game.screens import play


# compiler: chunk after play
def boss() -> None:
    from game.rules import boss, boss_plan
    from game.view import boss_view


# compiler: chunk
def players() -> None:
    from game.screens.party import players


# compiler: chunk after play
def for_two() -> None:
    from game.screens.party import shared_play
    from game.view import panels
