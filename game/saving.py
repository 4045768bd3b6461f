"""Between the running game and its save. It is never in the heap during play."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.save import sections
from game.save.options import load_options, pack_options
from game.save.progress import load_progress, pack_progress

if TYPE_CHECKING:
    from game.app import App
    from game.save.store import Store


def open_store() -> Store:
    # Imported here, since pages need the rest of this module but seldom this.
    from game.save.store import Store
    from handheld.memory import Memory

    return Store(Memory())


def load_save(app: App, store: Store) -> None:
    app.options = load_options(store.sections.get(sections.OPTIONS, b""))
    app.progress = load_progress(store.sections)
    app.note_saved(_pack(app))
    app.apply_options()


def write_changes(app: App, more: dict[int, bytes]) -> None:
    packed = _pack(app)
    changes = {tag: packed[tag] for tag in packed if packed[tag] != app.as_saved[tag]}
    changes.update(more)
    if changes:
        app.handheld.speaker.pause()
        open_store().write(changes)
        app.handheld.speaker.resume()
    app.note_saved(packed)


def _pack(app: App) -> dict[int, bytes]:
    packed = pack_progress(app.progress)
    packed[sections.OPTIONS] = pack_options(app.options)
    return packed
