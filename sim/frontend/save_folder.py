"""The save's two copies in the data folder, which other windows may be writing too."""

from binascii import crc32
from pathlib import Path
from typing import NamedTuple

from game.save.record import MAX_RECORD_BYTES, NEWER, WHOLE, Record, is_later
from game.save.ring import RING_BYTES
from game.save.store import SAVE_FILE
from sim.firmware.memory import ERASED, NVM_BYTES
from sim.frontend import userdata
from sim.frontend.level_folder import LevelFolder
from sim.frontend.merge import merge
from sim.machine import Machine
from sim.machine.saves import newest_in_file, record_in, slot_file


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
    # The file is read first, so that another window's save in between cannot put nvm.bin behind.
    file = _read_copy(second_copy()) or b""
    nvm = _read_copy(nvm_file())
    if nvm is None:
        return Copies(b"", b"")
    is_overruled = record_in(nvm).state >= WHOLE and not is_later(record_in(nvm), record_in(file))
    is_same = record_in(nvm).sections == record_in(file).sections
    return Copies(nvm, b"" if is_overruled and not is_same else file)


def replace_save(data: bytes) -> None:
    """Makes this record the save. One that was there is kept as `saves/other-*.sav`."""
    with userdata.locked():
        stored = read_copies()
        _set_aside_what_is_not_loaded(stored)
        old = record_in(stored.newest)
        if old.state == NEWER or (old.sections and old.sections != record_in(data).sections):
            _set_aside("other", stored.newest)
        _write_copy(nvm_file(), data, NVM_BYTES)
        _write_copy(second_copy(), data)


class SaveFolder:
    def __init__(self, machine: Machine, levels: LevelFolder) -> None:
        self._machine = machine
        self._levels = levels
        # Whatever changes after this base is this window's own work.
        self._base = record_in(self._machine.save)

    def keep(self) -> list[str]:
        """Adds what the game has saved to the folder's, and returns what the player is told."""
        data = self._machine.save
        with userdata.locked():
            stored = read_copies()
            notes = _set_aside_what_is_not_loaded(stored)
            # The empty record of a first power-up has the number 0, and is no save yet.
            ours = record_in(data)
            if ours.state == WHOLE and (ours.sequence or ours.sections):
                notes += self._add(data, stored.newest)
        return notes

    def _add(self, our_data: bytes, their_data: bytes) -> list[str]:
        base, ours, theirs = self._base, record_in(our_data), record_in(their_data)
        if theirs.state == NEWER and base.state != NEWER:
            path = _set_aside("other", our_data)
            return [f"A newer Ricochet has taken over the save, so this window's is {path}"]
        if theirs.state != WHOLE:
            self._write(our_data, ours)
            return []
        merged = merge(base.sections, ours.sections, theirs.sections)
        notes = []
        for slot, drawing in merged.displaced_drawings.items():
            path = self._levels.add(*slot_file(slot, drawing))
            notes.append(f"Another window drew in the same slot. Its level is now {path}")
        if merged.displaces_more:
            path = _set_aside("other", their_data)
            notes.append(f"Another window's arcade run gave way. The save with it is {path}")
        if merged.sections != theirs.sections:
            record = theirs.successor()
            record.sections = merged.sections
            their_data = b"".join(record.pack())
        self._write(their_data, ours)
        return notes

    def _write(self, data: bytes, ours: Record) -> None:
        _write_copy(nvm_file(), data, NVM_BYTES)
        # The base moves on even if the second copy fails, or a retry would count our wins twice.
        self._base = ours
        _write_copy(second_copy(), data)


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
    """Keeps a save that is not loaded, under the name that a handheld would give it."""
    name = f"{reason}-{crc32(data[:MAX_RECORD_BYTES]):08x}.sav"
    return userdata.add_file(second_copy().with_name(name), data)


def _read_copy(path: Path) -> bytes | None:
    """The owner may have put a handheld's file there, whose latest record can be anywhere in it."""
    data = userdata.read_start(path, RING_BYTES)
    return newest_in_file(data) if data and len(data) > NVM_BYTES else data


def _write_copy(path: Path, data: bytes, min_bytes: int = 0) -> None:
    data = data[:MAX_RECORD_BYTES]
    if (_read_copy(path) or b"")[: len(data)] != data:
        userdata.replace_file(path, data.ljust(min_bytes, ERASED))
