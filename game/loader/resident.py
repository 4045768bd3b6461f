"""The code that outlasts a screen. A route names these functions to `Loader.require`.

The comments that start with `compiler:` are directives, which docs/build.md explains.
"""

# ruff: noqa: F401

# These modules stay for good, so that the level list and the editor can use them without play.
from game.physics import circles, flight
from game.rules import tank_specs
from game.ui import box, menu
from game.view import floor, painter


def routes() -> None:
    from game.loader import routes


# compiler: chunk
def play() -> None:
    # Most modes use `mission` and `fire`, which would take more heap in a file of their own.
    from game.modes import mission
    from game.rules import fire
    from game.screens import play


# compiler: chunk after play
def arcade() -> None:
    from game.modes.arcade import arena, run


# compiler: chunk after play
def campaign() -> None:
    from game.modes import campaign


# compiler: chunk after play
def boss() -> None:
    from game.rules import boss, boss_plan
    from game.view import boss_view


# compiler: chunk after play
def duel() -> None:
    from game.modes import duel
    from game.screens import two_buttons


# compiler: chunk after play
def trick() -> None:
    from game.modes import trick


# compiler: chunk after play
def custom() -> None:
    from game.modes import custom


# compiler: chunk
def draft() -> None:
    from game.screens.levels import draft
