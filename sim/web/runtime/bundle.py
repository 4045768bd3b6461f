"""The zip that holds the game for the browser. It is on Python's path too, for its modules."""

import json
import marshal
from functools import cached_property
from pathlib import Path
from zipfile import ZipFile

from sim.machine import Machine
from sim.machine.scenario import Scenario
from sim.machine.threadless import Codes

# Its keys are `sleepers`, and the paths in the zip of the `drive`, the `packs` and the `built_in`.
CONTENTS = "contents.json"
# The cache of a `Codes`, which only the Python that wrote it can read.
COMPILED = "compiled.marshal"


class Bundle:
    def __init__(self, path: Path) -> None:
        self._zip = ZipFile(path)
        self._contents = json.loads(self._zip.read(CONTENTS))
        self.drive = self._files("drive")
        # The levels that the site's publisher added, by path on the drive.
        self.packs = {f"/{name}": data for name, data in self._files("packs").items()}
        is_compiled = COMPILED in self._zip.namelist()
        cache = marshal.loads(self._zip.read(COMPILED)) if is_compiled else {}
        self.codes = Codes(self._contents["sleepers"], cache)

    @cached_property
    def built_in_levels(self) -> dict[str, bytes]:
        """The game's own level files, by their names in its asset file."""
        files = self._files("built_in").items()
        return {path.removeprefix("game/").removesuffix(".txt"): data for path, data in files}

    def switch_on(self, scenario: Scenario) -> Machine:
        return Machine(
            scenario.board,
            settings=scenario.settings,
            nvm=scenario.save,
            files=self.drive | scenario.drive_files,
            with_game=False,
            powered_by_pc=True,
            threadless=self.codes,
        )

    def _files(self, kind: str) -> dict[str, bytes]:
        return {name: self._zip.read(name) for name in self._contents[kind]}
