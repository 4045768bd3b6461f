"""Loads the game behind the title picture, and chooses the first screen."""

from __future__ import annotations

import gc
import os
import sys

from bitmaptools import fill_region
from displayio import Bitmap, Group
from micropython import const

from game.view import sprite
from game.view.art import load

TYPE_CHECKING = const(0.0)
if TYPE_CHECKING:
    from game.app import App
    from handheld import Handheld

# What play needs stays loaded, since compiling it takes seconds. Each comes after all that it
# imports, so that the heap is collected between any two and stays in few pieces.
RESIDENT = """
physics physics.tilemap physics.bodies physics.flight physics.driving rules rules.events
rules.kinds rules.tank rules.shell rules.shells rules.weapons rules.ground rules.props rules.world
ai ai.hazards ai.dodge ai.gunner ai.lookout ai.navigator ai.crew modes view.text view.effects
view.floor view.hud view.shots view.sprites view.scene view.sound app screens screens.play
"""
# No more of these are made after power-on, so the code that makes them can go.
_SINGLE = """
handheld.keys.Buttons handheld.parts.Lights handheld.parts.Speaker handheld.parts.Clock
game.app.App game.view.text.Font game.view.sound.Sound game.view.sound.Voice game.view.scene.Scene
game.view.hud.Hud game.view.effects.Effects game.view.effects.Effect game.view.shots.AimLine
game.view.shots.ShellDots game.rules.kinds.Shot game.ai.crew.Skill
"""
_PASSING = (__name__, "game.view.art", "handheld.opening", "handheld.profiles")
_IMPORT_ONLY = ("annotations", "const", "TYPE_CHECKING", "__file__", "__all__")
# The loading bar.
LEFT = 20
WIDE = 120
# Among the title picture's colours.
GREY = 13
GOLD = 6


def power_on(handheld: Handheld) -> App:
    start = os.getenv("RICOCHET_START")
    _load(handheld)
    for name, module in sys.modules.items():
        if name not in _PASSING:
            _compact(name, module.__dict__)
    from game.app import App
    from game.rules import Dice
    from game.view.scene import Scene
    from game.view.sound import Sound
    from game.view.text import Font

    app = App(handheld)
    app.font = Font()
    app.scene = Scene(app.font, handheld.lights)
    app.attended = not start
    from game.view.scores import read_library

    app.sound = Sound(handheld.speaker, *read_library())
    gc.collect()
    from game.save.store import open_store

    store = open_store()
    app.numbers = store.numbers()
    app.saved = bytes(app.numbers)
    app.apply_options()
    for name in _SINGLE.split():
        path, _, name = name.rpartition(".")
        getattr(sys.modules[path], name).__init__ = None
    seed = _seed()
    app.dice = Dice(seed)
    if not start:
        app.go("menus.notice.NewerSave" if store.from_newer_game else "title.Title")
    elif start == "stress":
        app.go("stress.StressScene", seed)
    elif start == "maze":
        drivers = str(os.getenv("RICOCHET_TANKS") or "human,normal").lower().split(",")
        app.go("matches.maze", seed, [name.strip() for name in drivers])
    else:
        app.go("matches.file", str(start), seed)
    app.anchor = _anchor()
    # On 9.2 a stale pointer keeps these modules for good, so they are left with nothing in them.
    others = [module for module in sys.modules.values() if hasattr(module, "__file__")]
    app.shed()
    while others:
        others.pop().__dict__.clear()
    return app


def _load(handheld: Handheld) -> None:
    names = RESIDENT.split()
    bitmap = Bitmap(160, 128, 16)
    handheld.display.root_group = stage = Group()
    stage.append(sprite(load("title", bitmap), 160, 128))
    fill_region(bitmap, LEFT, 119, LEFT + WIDE, 121, GREY)
    for step, name in enumerate(names):
        handheld.display.refresh()
        gc.collect()
        __import__("game." + name)
        right = LEFT + WIDE * (step + 1) // len(names)
        fill_region(bitmap, LEFT, 119, right, 121, GOLD)
    handheld.display.root_group = Group()
    # At once, whatever may still point to it.
    bitmap.deinit()


def _compact(path: str, names: dict[str, object]) -> None:
    """Rebuilds a module's globals without the names that only importing needs: 2 KB in all."""
    # An import finds a package's modules in `sys.modules`, by the package's name.
    if "__path__" not in names:
        del names["__name__"]
    items = [
        item
        for item in names.items()
        if item[0] not in _IMPORT_ONLY and sys.modules.get(path + "." + item[0]) is not item[1]
    ]
    # Deleting a name would leave its room in the table.
    names.clear()
    names.update(items)


def _anchor() -> list[int]:
    """A few bytes at the far end of the heap, which keep all of the memory in it.

    Were any left to the firmware, the first write to the drive would take 4 KB for good.
    """
    parts = [[0]]
    try:
        for _ in range(64):
            parts.append([0] * 500)
    except MemoryError:
        pass
    last = parts[-1]
    parts.clear()
    # A list shrinks where it lies.
    last.clear()
    return last


def _seed() -> int:
    seed = str(os.getenv("RICOCHET_SEED"))
    return (int(seed) if seed.isdigit() else int.from_bytes(os.urandom(4), "little")) & 0x3FFFFFFF
