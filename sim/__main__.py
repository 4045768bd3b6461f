"""`python -m sim` is the `ricochet` command."""

import sys

from sim.cli.main import main

sys.exit(main())
