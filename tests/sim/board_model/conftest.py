import sys

# The emulator exists only on Linux. There, a missing tool fails its tests.
collect_ignore = [] if sys.platform == "linux" else ["test_emulator.py"]
