"""Real CircuitPython firmware on an emulated PyBadge. docs/emulator.md says what is modelled."""
