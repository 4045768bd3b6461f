"""The upgrades, by number. A saved run holds a level for each, so they never change places."""

FORK = 0
SLINGSHOT = 1
SKEWER = 2
DASH = 3
TAIL_GUN = 4
TRIDENT = 5
SHRAPNEL = 6
SHOCKWAVE = 7
TURNCOAT = 8
SIGHTS = 9
PLATING = 10
BOUNTY = 11
SPARE_TANK = 12
MAGNUM = 13
ARMOUR = 14
TURBO = 15
PURIST = 16
COUNT = 17
