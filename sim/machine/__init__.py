"""One simulated handheld: its drive, button scripts, recordings and traces."""

from sim.machine.machine import Crash, Machine

__all__ = ["Crash", "Machine"]
