"""What an arena asks of the player."""

DESTROY_ALL = 0
# The player must break the targets, and may leave their guards alive.
TARGETS = 1
# Enemies come back, until the clock runs out.
SURVIVE = 2
# Direct shots glance off the enemies.
BANKS_ONLY = 3
BOSS = 4

# The last of each group of this many arenas is a boss.
ARENAS_PER_BOSS = 5
# A practice run can start in any arena up to this one.
MAX_FIRST_ARENA = 999
