"""Loads and writes the running game's save. This module is never in the heap during play."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.save.sections import LEVEL_RESULTS
from game.save.store import Store
from handheld.memory import Memory
from handheld.session import SESSION

if TYPE_CHECKING:
    from game.app import App


def open_store() -> Store:
    return Store(Memory())


def load_save(app: App, store: Store) -> None:
    from game.save.progress import pack_sections, unpack_sections

    app.options, app.progress = unpack_sections(store.sections)
    app.note_saved(pack_sections(app.options, app.progress))
    app.apply_options()


def save_level_stars(app: App, key: bytes, stars: int) -> None:
    from game.save.level_results import with_result

    results = with_result(open_store().sections.get(LEVEL_RESULTS, b""), key, stars)
    app.save({LEVEL_RESULTS: results})


def write_changes(app: App, more: dict[int, bytes], has_changed: bool) -> None:
    """Writes `more`, and also the options and the progress if `has_changed` says they differ."""
    packed = app.as_saved
    if has_changed:
        from game.save.progress import pack_sections

        packed = pack_sections(app.options, app.progress)
    changes = {tag: packed[tag] for tag in packed if packed[tag] != app.as_saved[tag]}
    changes.update(more)
    if changes or SESSION.is_save_due():
        app.handheld.speaker.pause()
        open_store().write(changes)
        app.handheld.speaker.resume()
    if has_changed:
        app.note_saved(packed)
