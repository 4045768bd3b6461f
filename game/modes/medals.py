"""What a campaign mission can be won with, a bit for each. They are saved, so never move one."""

NO_LIFE_LOST = 1
UNDER_PAR = 2
ALL_BANKED = 4
MEDALS = 3
