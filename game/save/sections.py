"""The tags of a save's sections. They are part of the format, so never change one."""

OPTIONS = 1
RECORDS = 2
STARS = 3
MEDALS = 4
HIGH_SCORES = 5
ARCADE_RUN = 6
LEVEL_RESULTS = 7
# The first of the editor's slots. Each starts with a mark for each place.
SLOT = 8
SLOTS = 4
# Not empty from when boot.py mends a damaged file until the player has been told.
UNTOLD_DAMAGE = 255
