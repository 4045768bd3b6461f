"""Goes from one screen to the next. Play has no need of this, so it is not kept loaded."""

from __future__ import annotations

from displayio import Group
from micropython import const

from game.app import Screen
from game.modes import empty

TYPE_CHECKING = const(0.0)
if TYPE_CHECKING:
    from game.app import App

# What every menu needs stays loaded until play needs the room.
_MENU_PARTS = """
game.screens.change game.screens.menus game.screens.menus.menu game.view.backdrop
game.view.art game.save.progress
"""


def change(app: App, name: str, arguments: tuple[object, ...]) -> None:
    app.sound.hush()
    app.handheld.lights.show()
    empty(app.screen)
    app.screen = Screen(app)
    app.stage = app.handheld.display.root_group = Group()
    app.scene.release(False)
    app.shed(_MENU_PARTS)
    save(app)
    path, _, name = name.rpartition(".")
    module = __import__("game.screens." + path, None, None, (name,))
    app.screen = getattr(module, name)(app, *arguments)
    del module
    app.shed(_MENU_PARTS)


def save(app: App) -> None:
    """Done at each change of screen. Never during play, as a write stops everything."""
    if bytes(app.numbers) != app.saved:
        from game.save.store import open_store

        app.saved = bytes(app.numbers)
        open_store().save(app.numbers)
