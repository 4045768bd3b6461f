"""Fills the data folder, which in a browser is only in memory, from storage, and copies it back."""

import json
from base64 import b64decode, b64encode
from contextlib import suppress
from typing import Protocol

from sim.firmware.memory import ERASED, NVM_BYTES
from sim.frontend import userdata
from sim.frontend.save_folder import nvm_file, second_copy

_LEVELS = "levels/"
_MAX_NAMES_TOLD = 3


class Shelf(Protocol):
    """The browser's storage: text by name. page/storage.js is the real one."""

    def read(self) -> str:
        """Returns all of it as a JSON object, or `null` if the browser refuses."""

    def write(self, name: str, text: str) -> bool:
        """Says whether the browser took it."""

    def remove(self, name: str) -> None: ...


class Storage:
    def __init__(self, shelf: Shelf) -> None:
        # These files of the data folder did not fit, and last only as long as the tab.
        self.unstored: list[str] = []
        # Another tab has the save now, so this one must write nothing more.
        self.is_superseded = False
        self._shelf = shelf
        folder = userdata.data_folder()
        self._save, self._second_copy = (
            path.relative_to(folder).as_posix() for path in (nvm_file(), second_copy())
        )
        entries = json.loads(shelf.read())
        self._is_refused = entries is None
        self._stored_save = (entries or {}).get(self._save)
        # This has each file in base64, as it was last read or written.
        self._stored: dict[str, str] = {}
        for name, text in (entries or {}).items():
            path = (folder / name).resolve()
            # Any page of the same host can write an entry that is no file of ours.
            with suppress(ValueError, OSError):
                if path.is_relative_to(folder.resolve()):
                    data = b64decode(text, validate=True)
                    path.parent.mkdir(parents=True, exist_ok=True)
                    path.write_bytes(data)
                    self._stored[name] = text

    def keep(self) -> None:
        """Stores what has changed in the data folder: the save, earlier saves, and then levels."""
        if self._is_refused or self.is_superseded:
            return
        save = (json.loads(self._shelf.read()) or {}).get(self._save)
        if save not in (None, self._stored_save):
            # This tab slept while the other asked for it.
            self.is_superseded = True
            return
        files = self._files()
        for name in self._stored.keys() - files.keys():
            self._remove(name)
        self.unstored = []
        spare = files.pop(self._second_copy, None)
        for name in sorted(files, key=lambda one: (one != self._save, one.startswith(_LEVELS))):
            if not self._write(name, files[name]):
                # The save's second copy can be done without, so it gives up its room.
                self._remove(self._second_copy)
                if not self._write(name, files[name]):
                    self.unstored.append(name)
        if spare and (self.unstored or not self._write(self._second_copy, spare)):
            self._remove(self._second_copy)

    @property
    def has_save(self) -> bool:
        """Whether the save in the data folder is the one that is stored."""
        return self._files().get(self._save) == self._stored_save

    @property
    def trouble(self) -> str:
        """What to tell the visitor about all that is not stored, if anything."""
        if self._is_refused:
            return (
                "This browser refuses to store your progress, so it ends with this tab. "
                "Files can download your save."
            )
        if not self.unstored:
            return ""
        levels = [name.removeprefix(_LEVELS) for name in self.unstored if name.startswith(_LEVELS)]
        has_save = self._save in self.unstored
        names = ", ".join(levels[:_MAX_NAMES_TOLD]) + ", …" * (len(levels) > _MAX_NAMES_TOLD)
        parts = [
            "your save" * has_save,
            f"{len(levels)} of your levels ({names})" * bool(levels),
            "an earlier save" * (len(self.unstored) > has_save + len(levels)),
        ]
        return (
            f"This browser's storage has no room for {' or '.join(filter(None, parts))}. "
            "That ends with this tab, unless you download it or make room under Files."
        )

    def _write(self, name: str, text: str) -> bool:
        if text != self._stored.get(name) and not self._shelf.write(name, text):
            return False
        self._stored[name] = text
        if name == self._save:
            self._stored_save = text
        return True

    def _remove(self, name: str) -> None:
        self._shelf.remove(name)
        self._stored.pop(name, None)

    def _files(self) -> dict[str, str]:
        folder = userdata.data_folder()
        files = {
            path.relative_to(folder).as_posix(): path.read_bytes()
            for path in sorted(folder.rglob("[!.]*"))
            if path.is_file()
        }
        if files:
            # A save has one size, so a blank one holds its room against all that comes later.
            files.setdefault(self._save, ERASED * NVM_BYTES)
        return {name: b64encode(data).decode() for name, data in files.items()}
