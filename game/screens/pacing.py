"""The states of play, and how long each lasts."""

from game.physics.units import SECOND

# In this state, a box says what the round is.
BANNER = 0
# This state gives time to see what a box covered, while the humans' tanks blink.
READY = 1
FIGHT = 2
# Play stands still after a kill, while the shot's path is shown.
FREEZE = 3
PAUSED = 4

BANNER_TICKS = 80
LESSON_TICKS = 15 * SECOND
READY_TICKS = 16
# After a pause, the player has also to find the shells again.
RESUME_TICKS = 48
DIRECT_KILL_FREEZE_TICKS = 12
BANK_KILL_FREEZE_TICKS = 20
DEATH_FREEZE_TICKS = 36
# A boss's entrance comes before the banner, and its death is a long freeze.
BOSS_ENTRANCE_TICKS = 100
BOSS_DEATH_TICKS = 120
# A press this soon after a banner or a verdict appears was meant as a shot, and skips nothing.
BANNER_INPUT_LOCK_TICKS = 20
VERDICT_INPUT_LOCK_TICKS = 30
# A kill's call-out is left to be read for this long before a verdict takes its place.
CALL_OUT_TICKS = 50
# This bit of the tick makes the humans' tanks blink.
BLINK = 4
