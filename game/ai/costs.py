"""How much the drivers may think in a tick, and what each slice of thought counts for.

The unit is about a microsecond of the handheld. It is counted, never timed, so that a match always
replays.
"""

# A tick allows this, less what its tanks and shells take, but never less than the least.
BUDGET = 3500
TANK_SHARE = 400
SHELL_SHARE = 60
MIN_BUDGET = 250
# With so many shells in the air, a tick in which several things happen has no time for thought.
# Each is made up for by this much more in a later one, in which nothing does.
CROWD = 10
CATCH_UP = 450
MAX_DEFERRED_TICKS = 20

# What a task yields when it has finished its job, or has none.
DONE = 0
RESUME = 50
TRACE_SHOT_LEG = 420
TRACE_DANGER_LEG = 330
PASS_SPENT_SHELL = 8
GLANCE_AT_SHELL = 50
TRY_MANOEUVRE = 140
WEIGH_HAZARD = 90
SEARCH_CORNERS = 380
