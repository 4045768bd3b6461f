"""Loads the game behind the title picture, and chooses the first screen."""

from __future__ import annotations

import gc
import os
import sys

from displayio import Group

from game.view.title_picture import progress_bar, title_picture

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.app import App
    from handheld import Handheld

# What play needs stays loaded, since compiling it takes seconds. Each comes before what imports
# it, because nested imports soon fill the board's small Python stack.
_RESIDENT = (
    "game.physics.driving",
    "game.rules.tank",
    "game.rules.shells",
    "game.rules.mine",
    "game.rules.world",
    "game.ai.crew",
    "game.modes.match",
    "game.view.shots",
    "game.view.hud",
    "game.view.scene",
    "game.view.sound",
    "game.screens.play",
    "game.app",
)
_PASSING = (__name__, "game.view.title_picture", "handheld.opening", "handheld.profiles")
_IMPORT_ONLY = ("annotations", "const", "TYPE_CHECKING", "__file__")


def power_on(handheld: Handheld) -> App:
    _load(handheld)
    resident = [name for name in sys.modules if name not in _PASSING]
    _compact(resident)
    from game.app import App
    from game.rules.dice import Dice
    from game.save.store import open_store
    from game.screens.options import apply_options
    from game.view.scores import read_library
    from game.view.sound import Sound
    from game.view.text import Font

    app = App(handheld, resident)
    app.font = Font()
    for code in range(32, 140):
        # The board allocates each one-letter string once. Better now than during play.
        chr(code)
    app.sound = Sound(handheld.speaker, *read_library())
    seed = _seed()
    app.dice = Dice(seed)
    store = open_store()
    app.numbers = store.numbers()
    apply_options(app)
    start = os.getenv("RICOCHET_START")
    app.attended = not start
    if not start:
        app.go("menus.newer_save" if store.from_newer_game else "title")
    elif start == "stress":
        app.go("rounds.stress_scene", seed)
    elif start == "maze":
        drivers = str(os.getenv("RICOCHET_TANKS") or "human,normal").lower().split(",")
        app.go("rounds.endless_duel", seed, [name.strip() for name in drivers])
    else:
        app.go("rounds.level_file", str(start), seed)
    return app


def _load(handheld: Handheld) -> None:
    picture = title_picture()
    bar = progress_bar(len(_RESIDENT))
    picture.append(bar)
    handheld.display.root_group = picture
    for step, name in enumerate(_RESIDENT):
        handheld.display.refresh()
        gc.collect()
        __import__(name)
        bar[step] = 1
    handheld.display.root_group = Group()


def _compact(names: list[str]) -> None:
    """Rebuilds the modules' globals without the names that only importing needs: 3 KB in all."""
    for name in names:
        space = sys.modules[name].__dict__
        kept = [item for item in space.items() if item[0] not in _IMPORT_ONLY]
        # Deleting a name would leave its room in the table.
        space.clear()
        space.update(kept)


def _seed() -> int:
    seed = str(os.getenv("RICOCHET_SEED"))
    return (int(seed) if seed.isdigit() else int.from_bytes(os.urandom(4), "little")) & 0x3FFFFFFF
