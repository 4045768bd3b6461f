"""The save's two copies in the data folder, and the saves that have been set aside there."""

import re
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from game.save.record import MAX_RECORD_BYTES, NEWER, WHOLE, is_later
from game.save.ring import RING_BYTES
from game.save.store import SAVE_FILE
from sim.firmware.memory import ERASED, NVM_BYTES
from sim.frontend import userdata
from sim.machine import Machine
from sim.machine.saves import newest_in_file, record_in

# A save that is set aside has the local time in its name, since a browser keeps no file's date.
_TIME_FORMAT = "%Y%m%d-%H%M%S"
_TIME_IN_NAME = re.compile(r"\d{8}-\d{6}")


class Copies(NamedTuple):
    """The save's two copies. A copy that is missing is empty."""

    nvm: bytes
    file: bytes

    @property
    def newest(self) -> bytes:
        """The copy that the game would load."""
        return self.nvm if is_later(record_in(self.nvm), record_in(self.file)) else self.file


def nvm_file() -> Path:
    return userdata.data_folder() / "nvm.bin"


def second_copy() -> Path:
    return userdata.data_folder() / SAVE_FILE.lstrip("/")


def read_copies() -> Copies:
    """Reads both copies.

    nvm.bin is always written first, so if it is gone or behind, the owner has made it so.
    """
    file = _read_copy(second_copy()) or b""
    nvm = _read_copy(nvm_file())
    if nvm is None:
        return Copies(b"", b"")
    is_overruled = record_in(nvm).state >= WHOLE and not is_later(record_in(nvm), record_in(file))
    is_same = record_in(nvm).sections == record_in(file).sections
    return Copies(nvm, b"" if is_overruled and not is_same else file)


def replace_save(data: bytes) -> bool:
    """Makes this record the save. Returns whether there was another, which is then set aside."""
    stored = read_copies()
    _set_aside_what_is_not_loaded(stored)
    old = record_in(stored.newest)
    differs = old.state == NEWER or bool(old.sections and old.sections != record_in(data).sections)
    if differs:
        _set_aside("other", stored.newest)
    _write_copy(nvm_file(), data, NVM_BYTES)
    _write_copy(second_copy(), data)
    return differs


def change_save(sections: dict[int, bytes]) -> None:
    """Changes these sections as the game would, so no copy is set aside. The game must be off."""
    record = record_in(read_copies().newest).successor()
    record.sections.update(sections)
    data = b"".join(record.pack())
    _write_copy(nvm_file(), data, NVM_BYTES)
    _write_copy(second_copy(), data)


def saves_set_aside() -> list[Path]:
    folder = second_copy().parent
    return [*folder.glob("other-*.sav"), *folder.glob("damaged-*.sav")]


def time_set_aside(path: Path) -> datetime | None:
    """Returns None for a save that 2.2.0 or a handheld has named."""
    found = _TIME_IN_NAME.search(path.name)
    try:
        return datetime.fromisoformat(found[0].replace("-", "T")) if found else None
    except ValueError:
        return None


class SaveFolder:
    def __init__(self, machine: Machine) -> None:
        self._machine = machine
        # This is what the folder held when the game last read or wrote it.
        self._known = _contents(machine.save)

    def keep(self) -> list[str]:
        """Writes what the game has saved to the folder, and returns what the player is told."""
        data, stored = self._machine.save, read_copies()
        notes = _set_aside_what_is_not_loaded(stored)
        record = record_in(data)
        # The empty record of a first power-up has the number 0, and is no save yet.
        if record.state != WHOLE or not (record.sequence or record.sections):
            return notes
        if record_in(stored.newest).state >= WHOLE and _contents(stored.newest) != self._known:
            if _contents(data) == self._known:
                return notes
            path = _set_aside("other", stored.newest)
            notes.append(f"A save that was put in place while the game ran is now {path}")
        _write_copy(nvm_file(), data, NVM_BYTES)
        self._known = _contents(data)
        _write_copy(second_copy(), data)
        return notes


def _contents(data: bytes) -> object:
    record = record_in(data)
    return record.state, record.sections


def _set_aside_what_is_not_loaded(loaded: Copies) -> list[str]:
    notes = []
    for path, used in zip((nvm_file(), second_copy()), loaded, strict=True):
        data = _read_copy(path) or b""
        record = record_in(data)
        if record.state < WHOLE and data.strip(b"\0" + ERASED):
            _set_aside("damaged", data)
        elif record.state >= WHOLE and not used:
            notes.append(f"The save that nvm.bin no longer has is {_set_aside('other', data)}")
            path.unlink()
    return notes


def _set_aside(reason: str, data: bytes) -> Path:
    """Keeps a save that is not loaded, unless it is kept already."""
    for path in saves_set_aside():
        if userdata.read_start(path, len(data) + 1) == data:
            return path
    name = f"{reason}-{datetime.now().strftime(_TIME_FORMAT)}.sav"
    return userdata.add_file(second_copy().with_name(name), data)


def _read_copy(path: Path) -> bytes | None:
    """The owner may have put a handheld's file there, whose latest record can be anywhere in it."""
    data = userdata.read_start(path, RING_BYTES)
    return newest_in_file(data) if data and len(data) > NVM_BYTES else data


def _write_copy(path: Path, data: bytes, min_bytes: int = 0) -> None:
    data = data[:MAX_RECORD_BYTES]
    if (_read_copy(path) or b"")[: len(data)] != data:
        userdata.replace_file(path, data.ljust(min_bytes, ERASED))
