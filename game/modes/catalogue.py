"""How many levels the game comes with."""

MISSIONS = 30
TRICKS = 24
# For each puzzle.
MOST_STARS = 3
