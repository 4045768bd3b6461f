"""Which of the save's slots a drawing is opened in, and what to do when the save has no room."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.loader import routes
from game.physics.units import PLACES
from game.save import sections
from game.save.drawing import MAX_SLOT_BYTES, pack_drawing, slots_in, unpack_drawing
from game.save.filing import file_drawing, file_is_untouched
from game.saving import open_store
from game.screens.levels.draft import Draft
from game.screens.levels.list_page import Entry, ListPage
from game.screens.page import link, notice
from handheld.memory import Memory, is_drive_full

if TYPE_CHECKING:
    from game.app import App
    from game.screens.screen import Screen

# This is what a record has left for drawings when all its other sections are at their largest.
_ROOM_BYTES = 1230
_NO_FILES = "The save is full of drawings. To move them to files, plug in to a PC and press reset."
_DRIVE_FULL = "The save is full of drawings, and the drive has no room for their files."


def open_drawing(app: App, slot: int | None, copy: bytes) -> Screen | None:
    """Opens the editor on a slot or, if `slot` is None, on `copy` in a free slot."""
    store = open_store()
    if store.from_newer_game:
        # Nothing that was drawn could be kept.
        app.go(routes.save_trouble)
        return None
    slots = slots_in(store.sections)
    chosen = _free_slot(slots) if slot is None else slot
    if chosen is not None and not _make_room(slots, chosen):
        chosen = None
    changes = zip(sections.SLOT_TAGS, slots, slots_in(store.sections))
    app.save({tag: data for tag, data, before in changes if data != before})
    if chosen is None:
        return _no_room(app, slot, copy)
    app.go(routes.editor, Draft(chosen, copy if slot is None else slots[chosen], slots[chosen]))
    return None


def _free_slot(slots: list[bytes]) -> int | None:
    """The later slots are used only while none of the drawings can give way."""
    empty = [slot for slot, data in enumerate(slots) if not unpack_drawing(data)]
    if not empty or empty[0] >= sections.SLOTS:
        filed = _filed_slot(slots, None)
        if filed is not None:
            return filed
    return empty[0] if empty else None


def _make_room(slots: list[bytes], chosen: int) -> bool:
    """Says whether the chosen slot can grow to any size, once drawings with files have left."""
    if _has_room(slots, chosen):
        return True
    for slot, data in enumerate(slots):
        # Earlier versions took a byte for each mark.
        if len(data) >= PLACES and (drawing := unpack_drawing(data)):
            slots[slot] = pack_drawing(drawing)
    while not _has_room(slots, chosen):
        filed = _filed_slot(slots, chosen)
        if filed is None:
            return False
        slots[filed] = b""
    return True


def _has_room(slots: list[bytes], chosen: int) -> bool:
    others = [len(data) for slot, data in enumerate(slots) if data and slot != chosen]
    return len(others) < sections.SLOTS or sum(others) + MAX_SLOT_BYTES <= _ROOM_BYTES


def _filed_slot(slots: list[bytes], but_not: int | None) -> int | None:
    """Returns the slot whose drawing went into a file longest ago.

    If none has a file, one is written now or, failing that, is left due for the next reset.
    """
    memory = Memory()
    ranked = []
    for slot, data in enumerate(slots):
        if slot != but_not and (drawing := unpack_drawing(data)):
            lacks_file = drawing.file_is_due or not file_is_untouched(memory, drawing)
            ranked.append((lacks_file, not drawing.file_is_due, drawing.file_number, slot))
    if not ranked:
        return None
    lacks_file, _, _, slot = min(ranked)
    if lacks_file and (drawing := unpack_drawing(slots[slot])):
        drawing.file_is_due = True
        lacks_file = not file_drawing(memory, drawing)
        slots[slot] = pack_drawing(drawing)
    return None if lacks_file else slot


def _no_room(app: App, slot: int | None, copy: bytes) -> Screen:
    back = link(app, "Back", routes.level_list)
    choices = [back, link(app, "Erase a drawing", _erasing_list, slot, copy)]
    text = _DRIVE_FULL if is_drive_full() else _NO_FILES
    return notice(app, "notice", "No room", text, choices, back.choose)


def _erasing_list(app: App, wanted: int | None, copy: bytes) -> Screen:
    """`wanted` and `copy` are what `open_drawing` is given once there may be room."""
    slots = slots_in(open_store().sections)
    used = [slot for slot, data in enumerate(slots) if data and slot != wanted]

    def entry(index: int) -> Entry:
        slot = used[index]

        def ask() -> None:
            app.go(_ask, slot, row.label, wanted, copy)

        row = Entry(f"Slot {slot + 1}", "A erase   B back", ask)
        drawing = unpack_drawing(slots[slot])
        return row.show(drawing.marks, drawing.keys) if drawing else row

    page = ListPage(app, "Erase which?", lambda _: None)
    return page.fill(len(used), entry, 0, lambda: app.go(routes.level_list))


def _ask(app: App, slot: int, name: str, wanted: int | None, copy: bytes) -> Screen:
    keep = link(app, "Keep it", _erasing_list, wanted, copy)
    choices = [keep, link(app, "Erase it for good", _erase, slot, wanted, copy)]
    return notice(app, "notice", "Erase?", name + "\nhas no other copy.", choices, keep.choose)


def _erase(app: App, slot: int, wanted: int | None, copy: bytes) -> None:
    app.save({sections.SLOT_TAGS[slot]: b""})
    app.go(open_drawing, wanted, copy)
