"""How many levels the game comes with, and what can be won on them."""

MISSIONS = 30
TRICKS = 24
# For each puzzle.
MAX_STARS = 3

# A mission's medals, a bit for each. They are saved, so never move one.
NO_LIFE_LOST = 1
UNDER_PAR = 2
ALL_BANKED = 4
MEDALS = 3
