"""The `flash` command's work: once, or again at every save."""

from collections.abc import Sequence
from pathlib import Path

from sim.errors import UserError, complain, printable
from sim.flashing.console import show_list, show_progress
from sim.flashing.disk import Disk
from sim.flashing.drives import find_drive
from sim.flashing.firmware import check_firmware, read_firmware, untried_note
from sim.flashing.installer import Progress, install
from sim.flashing.packs import pack_files
from sim.flashing.plan import Levels, Plan
from sim.packing.drive import drive_files
from sim.packing.layout import Files
from sim.paths import source_folders
from sim.watcher import Watcher


class Flasher:
    """Finds the drive and checks its firmware, before anything is built."""

    def __init__(self, named: Path | None, packs: Sequence[Path]) -> None:
        self._drive = find_drive(named)
        self._packs = [pack.expanduser() for pack in packs]
        self._sent_levels: Files = {}
        self._firmware = read_firmware(self._drive)
        if not self._firmware:
            print(f"{printable(self._drive)}: a plain folder, with no board to check")
            return
        check_firmware(self._firmware)
        board = f"{self._firmware.board_name}, CircuitPython {self._firmware.version}"
        print(printable(f"{self._drive}: {board}"))
        if note := untried_note(self._firmware):
            print(printable(note))

    def flash(self) -> None:
        plan = self._install(show_progress)
        if not plan.changes_anything:
            print("Already up to date.")
            return
        print(f"Ricochet is installed. Files written and verified: {len(plan.write)}.")
        if self._firmware:
            print("Eject the drive, then press the board's reset button.")

    def watch(self) -> None:
        """Flashes at every save until Ctrl+C.

        The watch starts first, so that a save during a copy is not missed.
        """
        with Watcher([*source_folders(), *self._packs]) as watcher:
            print("Each save now updates the drive. Press Ctrl+C to stop.", flush=True)
            self._update(show_progress)
            while True:
                watcher.wait()
                self._update(lambda *_: None)

    def _update(self, progress: Progress) -> None:
        """Flashes once. An error is only reported, since the next save may mend it."""
        try:
            # An unplugged drive can leave an empty folder behind, or make way for another board.
            if not self._drive.is_dir() or read_firmware(self._drive) != self._firmware:
                raise UserError(f"the board has left {self._drive}. Plug it in and save again.")
            plan = self._install(progress)
        except (UserError, OSError) as error:
            complain(error)
            return
        if "boot.py" in plan.write and self._firmware:
            print("The new boot.py runs after the next reset.")
        done = f"Updated. Files written and verified: {len(plan.write)}."
        print(done if plan.changes_anything else "Already up to date.", flush=True)

    def _install(self, progress: Progress) -> Plan:
        levels = Levels(pack_files(self._packs), self._sent_levels)
        plan = install(Disk(self._drive), drive_files(), progress, levels)
        self._sent_levels = levels.wanted
        show_list("Backed up:", (f"{path} -> {backup}" for path, backup in plan.backed_up.items()))
        return plan
