"""The tags of a save's sections. They are part of the format, so never change one."""

OPTIONS = 1
RECORDS = 2
# Up to 2.2.0, the trick shots had another order, and their stars this tag.
EARLIER_STARS = 3
MEDALS = 4
HIGH_SCORES = 5
ARCADE_RUN = 6
LEVEL_RESULTS = 7
# The editor's first slots take the tags from SLOT on. SLOTS counts those, and is not a tag.
SLOT = 8
SLOTS = 4
# These are the tags of all its slots. The later ones serve while no level file can be written.
SLOT_TAGS = (8, 9, 10, 11, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43)
STARS = 16
CAMPAIGN_FOR_TWO = 21
# Each arcade run under way has one of these tags, and the latest has the first.
RUN_TAGS = (ARCADE_RUN, 12, 13, 14)
CAREER = 15
# boot.py sets this section when it mends a damaged or missing file, until the player has been told.
UNTOLD_DAMAGE = 255
