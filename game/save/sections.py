"""The tags of a save's sections. They are part of the format, so never change one."""

OPTIONS = 1
RECORDS = 2
STARS = 3
MEDALS = 4
HIGH_SCORES = 5
ARCADE_RUN = 6
LEVEL_RESULTS = 7
# The editor's slots take the tags from SLOT on. SLOTS is how many there are, and is not a tag.
SLOT = 8
SLOTS = 4
# boot.py sets this section when it mends a damaged file. It stays until the player has been told.
UNTOLD_DAMAGE = 255
