"""What the director says between two frames, as numbers that a probe can read."""

# The frame has ended. Until the next number, the time is the director's own.
TURN = 0
# What that frame was: play, the making of a round or of a screen, or none of those.
PLAYED = 1
NEW_ROUND = 2
NEW_SCREEN = 3
IDLE = 4
# The frame opened the pause menu, and the director has just collected the heap.
HEAP_PAUSED = 5
