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

# What play needs stays loaded, since compiling it takes seconds. Each comes after all that it
# imports, so that the heap is collected between any two and stays in few pieces.
RESIDENT = """
physics.tilemap physics.headings physics.circle physics.bodies physics.flight physics.path
physics.driving physics.route rules.events rules.kinds rules.commands rules.thing rules.tank
rules.missiles rules.shell rules.shells rules.weapons rules.ground rules.fire rules.mine
rules.sentry rules.crate rules.world ai.driver ai.hazards ai.dodge ai.gunner ai.lookout
ai.navigator ai.skills ai.crew rules.dice modes.match view.text view.effects view.floor view.hud
view.shots view.sprites view.scene view.sound screens.screen screens.controls screens.play app
"""
_PASSING = (__name__, "game.view.title_picture", "handheld.opening", "handheld.profiles")
_IMPORT_ONLY = ("annotations", "const", "TYPE_CHECKING", "__file__")


def power_on(handheld: Handheld) -> App:
    start = os.getenv("RICOCHET_START")
    _load(handheld)
    resident = [name for name in sys.modules if name not in _PASSING]
    for name in resident:
        _compact(sys.modules[name].__dict__)
    from game.app import App
    from game.rules.dice import Dice
    from game.view.sound import Sound
    from game.view.text import Font

    app = App(handheld, resident)
    app.font = Font()
    app.attended = not start
    for code in range(32, 127):
        # The board allocates each one-letter string once. Better now than during play.
        chr(code)
    gc.collect()
    from game.view.scores import read_library

    app.sound = Sound(handheld.speaker, *read_library())
    gc.collect()
    from game.save.store import open_store

    store = open_store()
    app.numbers = store.numbers()
    app.saved = bytes(app.numbers)
    app.apply_options()
    seed = _seed()
    app.dice = Dice(seed)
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
    names = RESIDENT.split()
    picture = title_picture()
    bar = progress_bar(len(names))
    picture.append(bar)
    handheld.display.root_group = picture
    for step, name in enumerate(names):
        handheld.display.refresh()
        gc.collect()
        __import__("game." + name)
        bar[step] = 1
    handheld.display.root_group = Group()
    while len(picture):
        picture.pop()


def _compact(space: dict[str, object]) -> None:
    """Rebuilds a module's globals without the names that only importing needs: 1 KB in all."""
    kept = [item for item in space.items() if item[0] not in _IMPORT_ONLY]
    # Deleting a name would leave its room in the table.
    space.clear()
    space.update(kept)


def _seed() -> int:
    seed = str(os.getenv("RICOCHET_SEED"))
    return (int(seed) if seed.isdigit() else int.from_bytes(os.urandom(4), "little")) & 0x3FFFFFFF
