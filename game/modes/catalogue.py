"""How many levels the game comes with, and what can be won on them."""

MISSIONS = 30
TRICKS = 36
# This many unsolved puzzles are open, so that one hard puzzle does not bar the way.
OPEN_UNSOLVED = 3
# The built-in pack, Hall of Mirrors, has this many of the missions.
HALL_MISSIONS = 6
# A puzzle earns up to this many stars.
MAX_STARS = 3

# Each medal of a mission is one bit. The bits are saved, so never change them.
NO_LIFE_LOST = 1
UNDER_PAR = 2
ALL_BANKED = 4
MEDALS = 3
