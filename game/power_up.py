"""What boot.py does while no PC can hold the drive."""

from game.save.filing import file_those_due
from game.save.placing import place_file
from game.save.store import Store
from handheld.drive import reset_if_file_is_open
from handheld.memory import Memory, was_reset_on_pc
from handheld.session import SESSION

__all__ = ["power_up"]


def power_up() -> None:
    memory = Memory()
    memory.may_change_fat = is_on_pc = was_reset_on_pc()
    store = Store(memory)
    # A zip cannot hold the save's file, since it would overwrite one. So that is made here, once.
    if store.awaits_first_file() or (is_on_pc and store.lacks_safe_file()):
        memory.may_change_fat = True
        if store.is_in_file():
            # nvm takes the save first, in case of a cut while the file is replaced.
            store.prepare()
        place_file(memory)
        store = Store(memory)
    store.prepare()
    # A damaged save is left as it is, for the game to report.
    if is_on_pc and not store.is_damaged and (changes := file_those_due(memory, store.sections)):
        Store(memory).write(changes)
    # This cannot repeat, since the next power-up finds nothing to write.
    if SESSION.open_file and not memory.may_change_fat and Store(memory).is_in_file():
        reset_if_file_is_open()
    SESSION.close_file()
