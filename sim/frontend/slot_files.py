"""An editor's slot as a level file."""

from game.rules.level_file import LevelFile


def slot_file(slot: int, level: LevelFile) -> tuple[str, bytes]:
    """Its name and its text. Slots count from 0 here, and from 1 for the player."""
    keys = {"name": f"Slot {slot + 1}", **level.keys}
    return f"slot-{slot + 1}.txt", LevelFile(level.marks, keys).text().encode()
