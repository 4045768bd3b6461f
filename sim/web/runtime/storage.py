"""Keeps the data folder, which in a browser is only in memory, in step with the browser's storage.

Other tabs write there too. So each change begins by taking in theirs, and ends by giving out ours,
and in between the code that lets windows share a folder does the merging.
"""

import json
from base64 import b64decode, b64encode
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Protocol

from sim.frontend import userdata


class Shelf(Protocol):
    """The browser's storage: text by name. page/storage.js is the real one."""

    def read(self) -> str:
        """All of it as a JSON object, or `null` if the browser refuses."""

    def write(self, name: str, text: str) -> bool:
        """Says whether the browser took it."""

    def remove(self, name: str) -> bool: ...


class Storage:
    def __init__(self, shelf: Shelf) -> None:
        self.is_refused = False
        self._shelf = shelf
        # Each file in base64, as it was when the folder and the shelf last agreed on it.
        self._agreed: dict[str, str] = {}

    @contextmanager
    def in_step(self) -> Iterator[None]:
        """Whatever reads or writes the data folder does so within this."""
        stored = json.loads(self._shelf.read())
        if stored is not None:
            self._take_in(stored)
        try:
            yield
        finally:
            self.is_refused = not self._give_out() or stored is None

    def _take_in(self, stored: dict[str, str]) -> None:
        folder = userdata.data_folder()
        for name in self._agreed.keys() - stored.keys():
            del self._agreed[name]
            (folder / name).unlink(missing_ok=True)
        for name, text in stored.items():
            path = (folder / name).resolve()
            if text != self._agreed.get(name) and path.is_relative_to(folder.resolve()):
                # Any page of the same host can write an entry that is no file of ours.
                with suppress(ValueError, OSError):
                    data = b64decode(text, validate=True)
                    path.parent.mkdir(parents=True, exist_ok=True)
                    path.write_bytes(data)
                    self._agreed[name] = text

    def _give_out(self) -> bool:
        """Stops at a refusal, so that nothing is replaced whose copy could not be kept."""
        folder = userdata.data_folder()
        files = {
            path.relative_to(folder).as_posix(): b64encode(path.read_bytes()).decode()
            for path in folder.rglob("[!.]*")
            if path.is_file()
        }
        for name in self._agreed.keys() - files.keys():
            if self._shelf.remove(name):
                del self._agreed[name]
        for name in sorted(files, key=lambda name: (name in self._agreed, name)):
            if files[name] != self._agreed.get(name):
                if not self._shelf.write(name, files[name]):
                    return False
                self._agreed[name] = files[name]
        return True
