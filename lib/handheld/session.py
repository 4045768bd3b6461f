"""What saving must remember from one save to the next. It stays in the heap, so it is small."""

from __future__ import annotations

import time
from typing import TYPE_CHECKING

import supervisor

if TYPE_CHECKING:
    from typing import IO, Any

BACKUP_RAM: Any
try:
    from alarm import sleep_memory as BACKUP_RAM  # noqa: N812
except ImportError:
    BACKUP_RAM = None

# boot.py runs before USB starts. So while a PC is plugged in, this byte fills these places of the
# backup RAM, which outlasts a reset but not the power switch.
PC_MARK = 0xA5
PC_MARK_START = -20
PC_MARK_END = -16


class Session:
    def __init__(self) -> None:
        # Closing a file erases the sector of its folder, so on battery the save file stays open.
        self.open_file: IO[bytes] | None = None
        # A PC that has gone to sleep looks like none, but may still hold the drive.
        self.has_met_pc = False
        # Both times are seconds of `time.monotonic`. `save_due_at` is 0 unless a save is waiting.
        self.nvm_rested_at = 0
        self.save_due_at: float = 0

    def is_plugged_in(self) -> bool:
        """Call this often, since it closes the save file before a PC can change its folder."""
        is_plugged_in = supervisor.runtime.usb_connected
        if BACKUP_RAM:
            for at in range(PC_MARK_START, PC_MARK_END):
                BACKUP_RAM[at] = PC_MARK if is_plugged_in else 0
        if is_plugged_in:
            self.has_met_pc = True
            self.close_file()
        return is_plugged_in

    def close_file(self) -> None:
        if self.open_file:
            self.open_file.close()
            self.open_file = None

    def is_save_due(self) -> bool:
        return self.save_due_at > 0 and time.monotonic() >= self.save_due_at

    def stop_waiting(self) -> None:
        """Lets the next save be written at once. Call this when the game is about to stop."""
        self.nvm_rested_at = 0
        self.save_due_at = min(self.save_due_at, time.monotonic())


SESSION = Session()
