import sys

# The emulator exists only on Linux.
collect_ignore = [] if sys.platform == "linux" else ["test_emulator.py"]
