"""What boot.py does while no PC can hold the drive."""

from game.save.filing import file_those_due
from game.save.store import Store
from handheld.memory import Memory
from handheld.session import SESSION

__all__ = ["power_up"]


def power_up() -> None:
    memory = Memory()
    store = Store(memory)
    store.prepare()
    # A damaged save is left as it is, for the game to report.
    if not store.is_damaged and (changes := file_those_due(memory, store.sections)):
        Store(memory).write(changes)
    SESSION.close_file()
