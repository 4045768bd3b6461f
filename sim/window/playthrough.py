"""One run of the game in the window, from power-on. It is recorded all the while."""

import sys

from sim.machine import Crash, Machine
from sim.machine.recording import Recording
from sim.window import userdata

# Longer than any tick, even one that loads a screen on a busy PC.
_STUCK_SECONDS = 5.0


class Playthrough:
    def __init__(self, start: Recording, keeps_save: bool) -> None:
        """Plays the buttons of `start` first, and then the player's."""
        self.machine = Machine.of(start.scenario)
        self.machine.echo = sys.stderr
        self.machine.patience = _STUCK_SECONDS
        self.recording = Recording(start.scenario)
        self.fault = ""
        self._replayed = iter(start.script)
        self._replay_ticks = start.script.ticks
        self._keeps_save = keeps_save
        self._nvm_writes = 0

    @property
    def replaying(self) -> bool:
        return self.machine.tick < self._replay_ticks

    def tick(self, buttons: int) -> None:
        """Runs one tick. After a crash, `fault` holds the traceback."""
        buttons = next(self._replayed, buttons)
        self.recording.script.add(1, buttons)
        try:
            self.machine.run(1, buttons)
        except Crash as crash:
            self.fault = str(crash)
        if self.machine.halted and not self.fault:
            self.fault = "code.py has ended."

    def keep_save(self) -> None:
        """Copies nvm to the user's data folder if the game has written to it."""
        writes = self.machine.hardware.nvm_writes
        if self._keeps_save and writes != self._nvm_writes:
            self._nvm_writes = writes
            userdata.write_nvm(self.machine.nvm)
