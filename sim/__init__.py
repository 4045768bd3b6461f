"""Everything that runs on the PC only."""

import sys

from sim.paths import BOARD_ROOT

# The paths go last, or the handheld's code.py would hide the standard library's `code` module.
sys.path += [path for path in (str(BOARD_ROOT), str(BOARD_ROOT / "lib")) if path not in sys.path]
