"""Finds the save among the places where the game keeps it, and the levels in its slots."""

from game.rules.level_file import LevelFile
from game.save.drawing import unpack_drawing
from game.save.record import MAX_RECORD_BYTES, Record, is_later, read_record
from game.save.ring import find_newest
from game.save.sections import SLOT_TAGS
from game.save.store import SAVE_FILE
from sim.machine.hardware import Hardware


def record_in(data: bytes) -> Record:
    return read_record(lambda start, size: data[start : start + size])


def newest_in_file(data: bytes) -> bytes:
    """Returns the record that the game would take from a save's file."""
    _, start = find_newest(lambda start, size: data[start : start + size])
    return data[start : start + MAX_RECORD_BYTES]


def newest_of(nvm: bytes, file: bytes, waiting: bytes = b"") -> bytes:
    """Returns the record that the game would load. In nvm, it gives another handheld the save."""
    newest = nvm[:MAX_RECORD_BYTES]
    for other in (newest_in_file(file), waiting[:MAX_RECORD_BYTES]):
        if is_later(record_in(other), record_in(newest)):
            newest = other
    return newest


def newest_save(hardware: Hardware) -> bytes:
    drive = hardware.drive
    file = drive.read(SAVE_FILE) if drive.is_file(SAVE_FILE) else b""
    return newest_of(bytes(hardware.nvm), file, bytes(hardware.backup_ram))


def unpack_slot(data: bytes) -> LevelFile | None:
    """Returns the level in one of the editor's slots, or None if the slot is empty or invalid."""
    drawing = unpack_drawing(data)
    return LevelFile(drawing.marks, drawing.keys) if drawing else None


def levels_in_slots(record: Record) -> dict[int, LevelFile]:
    """Returns the level in each slot that has one, by the slot's number."""
    slots = (unpack_slot(record.sections.get(tag, b"")) for tag in SLOT_TAGS)
    return {slot: level for slot, level in enumerate(slots) if level}


def slot_file(slot: int, level: LevelFile) -> tuple[str, bytes]:
    """Returns the name and text of a slot's level file. The player counts slots from 1, not 0."""
    keys = {"name": f"Slot {slot + 1}", **level.keys}
    return f"slot-{slot + 1}.txt", LevelFile(level.marks, keys).text().encode()
