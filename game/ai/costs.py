"""How much the drivers may think in a tick, and what each slice of thought counts for.

The unit is about a microsecond of the handheld. Thought is counted, never timed, so that a match
always replays.
"""

# A tick allows BUDGET, less a share for each tank and shell, but never less than MIN_BUDGET.
BUDGET = 3500
TANK_SHARE = 400
SHELL_SHARE = 60
MIN_BUDGET = 250
# With BUSY_SHELLS in the air, a tick with several events has no time for thought. A later tick
# with no events makes up for it, with CATCH_UP more.
BUSY_SHELLS = 8
CATCH_UP = 450
MAX_DEFERRED_TICKS = 20

# A task yields DONE when it has finished its job, or has none.
DONE = 0
RESUME = 50
TRACE_SHOT_LEG = 420
TRACE_DANGER_LEG = 330
PASS_SPENT_SHELL = 8
GLANCE_AT_SHELL = 50
TRY_MANOEUVRE = 140
WEIGH_HAZARD = 90
SEARCH_CORNERS = 380
