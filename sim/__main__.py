"""`python -m sim` is the `ricochet` command."""

import sys

from sim.cli import main

sys.exit(main())
