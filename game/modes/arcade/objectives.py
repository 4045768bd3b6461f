"""What an arena asks of the player."""

DESTROY_ALL = 0
# Break the targets, whatever guards them.
TARGETS = 1
# Enemies come back, until the clock runs out.
SURVIVE = 2
# Direct shots glance off the enemies.
BANKS_ONLY = 3
BOSS = 4

# Every so many arenas, it is a boss.
ARENAS_A_BOSS = 5
